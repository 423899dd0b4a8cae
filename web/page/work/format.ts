// The work file, which docs/formats/work.md describes. Every later version must open it, so a new
// member has a default, and any other change needs a new version and a migration.
import * as v from "valibot";

export const FORMAT = "jari work";
export const VERSION = 1;

const text = v.optional(v.string(), "");
const flag = v.optional(v.boolean(), false);
const list = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), () => []);
const size = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100));

/** By the command's names for them. A switch that is on has the one value "". */
const options = v.optional(v.record(v.string(), v.array(v.string())), () => ({}));

const person = v.object({
  name: text,
  id: text,
  family: text,
  needs: text,
  fixed: text,
  seat: text,
  values: list(v.string()),
});
const people = v.object({ columns: list(v.string()), rows: list(person) });

const seat = v.object({
  x: v.number(),
  y: v.number(),
  row: v.optional(v.number()),
  label: v.optional(v.string()),
  tags: list(v.string()),
  broken: flag,
});
const shape = v.object({
  kind: v.picklist(["rows", "pairs", "fours", "sixes", "horseshoe", "benches", "gym"]),
  rows: size,
  columns: size,
});
const room = v.object({ name: text, seats: list(seat), measured: flag, shape: v.optional(shape) });

const request = v.object({ words: v.array(v.string()), files: v.record(v.string(), v.string()) });
const breaks = list(v.object({ rule: v.string(), people: v.array(v.string()) }));
const place = v.object({
  name: text,
  id: text,
  room: text,
  seat: text,
  version: v.nullish(v.number()),
});
const plan = v.object({
  request,
  rooms: list(v.string()),
  table: v.string(),
  places: list(place),
  seed: text,
  origin: v.picklist(["chance", "order", "search", "changed"]),
  breaks,
  fewestBreaks: flag,
  sameVersion: v.optional(v.number(), 0),
  notParted: v.optional(v.number(), 0),
});
const earlier = v.object({ title: text, table: v.string() });

const classroom = v.object({
  name: text,
  people,
  room: v.optional(room),
  options,
  paper: options,
  history: list(earlier),
  plan: v.optional(plan),
});
const exam = v.object({
  name: text,
  people,
  rooms: list(room),
  options,
  paper: options,
  plan: v.optional(plan),
});

const player = v.object({
  name: text,
  number: text,
  gender: text,
  bats: text,
  counts: v.optional(v.record(v.string(), v.string()), () => ({})),
  away: flag,
  guest: flag,
  cannot: list(v.string()),
  prefers: list(v.string()),
  from: text,
  until: text,
  pin: text,
  locks: list(v.string()),
});
const best = v.object({
  basis: v.string(),
  order: v.array(v.nullable(v.string())),
  runs: v.number(),
  proven: flag,
  bound: v.optional(v.number()),
});
const field = v.object({ basis: text, setting: text, kept: text, table: v.string() });
const team = v.object({
  name: text,
  players: list(player),
  options,
  best: v.optional(best),
  uses: v.optional(v.picklist(["best", "own"]), "best"),
  field: v.optional(field),
  paper: options,
  history: list(earlier),
});

export const workFile = v.object({
  classes: list(classroom),
  exams: list(exam),
  teams: list(team),
  puzzles: v.optional(v.record(v.string(), v.string()), () => ({})),
});

export type Options = v.InferOutput<typeof options>;
export type Person = v.InferOutput<typeof person>;
export type People = v.InferOutput<typeof people>;
export type Seat = v.InferOutput<typeof seat>;
export type Shape = v.InferOutput<typeof shape>;
export type Room = v.InferOutput<typeof room>;
export type StoredRequest = v.InferOutput<typeof request>;
export type Breaks = v.InferOutput<typeof breaks>;
export type Place = v.InferOutput<typeof place>;
export type Plan = v.InferOutput<typeof plan>;
export type Earlier = v.InferOutput<typeof earlier>;
export type Classroom = v.InferOutput<typeof classroom>;
export type Exam = v.InferOutput<typeof exam>;
export type Player = v.InferOutput<typeof player>;
export type Best = v.InferOutput<typeof best>;
export type StoredField = v.InferOutput<typeof field>;
export type Team = v.InferOutput<typeof team>;
export type Work = v.InferOutput<typeof workFile>;
