// A team as a job of `jari lineup`. The coach's own order is that of the team's list.
import { type Answer, ask, jsonOf } from "../core/engine.ts";
import { type Latest, useLatest } from "../core/hooks.ts";
import type { Message } from "../core/messages.ts";
import { csvLine, extend } from "../core/request.ts";
import type { Best, Player, StoredRequest, Team } from "../work/format.ts";
import { unique } from "../work/lists.ts";
import { ruleWords } from "./form.ts";
import {
  absentWords,
  battingColumns,
  type Columns,
  hasBatted,
  hasStats,
  inningsOf,
  named,
  present,
  ROSTER,
  tableOf,
} from "./players.ts";

/** An automatic out is null. */
export type Slots = (Player | null)[];

interface Json {
  proven: boolean;
  best: { order: (string | null)[]; runs: number };
  given: { order: (string | null)[]; runs: number };
  given_allowed: boolean;
  small_samples: boolean;
  upper_bound?: number | null;
}

export const battersOf = ({ players, options }: Team): number =>
  Math.min(present(players).length, Number(options.choose?.[0] ?? Infinity));

/** The inning by which a player's turn is sorted, unless they have a place of their own. */
const arrivalOf = ({ from, pin }: Player): number => (pin ? 1 : Number(from) || 1);

export const ownOrder = (job: Team): Player[] =>
  present(job.players)
    .sort((a, b) => arrivalOf(a) - arrivalOf(b))
    .slice(0, battersOf(job));

const RULES = ["run-cap", "max-in-a-row", "two-base-walk", "model", "regress"];

/** Without stats all hit alike, so that the core can still see to the rules. */
const ALIKE: Columns = {
  Bats: ({ bats }) => bats,
  ...Object.fromEntries(["H", "2B", "3B", "HR", "BB"].map((title) => [title, () => 0])),
  AB: () => 1,
};

function requestFor(job: Team, slots: Slots): StoredRequest {
  const { players, options } = job;
  const stats = hasStats(job);
  const batters = slots.filter((slot) => slot !== null);
  const words = [
    "lineup",
    ROSTER,
    `--players=${csvLine(slots.map((slot) => slot?.name ?? "-"))}`,
    ...absentWords(players),
    ...batters.flatMap((one) => (!stats || hasBatted(one) ? [] : [`--guest=${one.name}`])),
    ...batters.flatMap(({ name, pin }) => (stats && pin ? [`--pin=${name}=${pin}`] : [])),
    `--innings=${inningsOf(job)}`,
    ...ruleWords(options, RULES),
    ...ruleWords(options, options["run-cap"] ? ["open-last-inning"] : []),
    ...ruleWords(options, options["max-in-a-row"] ? ["auto-out"] : []),
  ];
  const columns = stats ? battingColumns(job) : ALIKE;
  return { words, files: { [ROSTER]: tableOf(named(players), columns) } };
}

/** Where everyone bats, they come last in the best order too. */
export const latecomers = (job: Team): Player[] =>
  battersOf(job) < present(job.players).length
    ? []
    : present(job.players).filter((player) => arrivalOf(player) > 1);

export function searchOf(job: Team): StoredRequest {
  const [here, batters, late] = [present(job.players), battersOf(job), latecomers(job)];
  const pinnedLast = here.filter(({ pin }) => pin === "last" || pin === String(batters));
  const first = batters + 1 - late.length - pinnedLast.length;
  return extend(requestFor(job, here), [
    ...(batters < here.length ? [`--choose=${batters}`] : []),
    ...late.map(({ name }) => `--pin=${name}=${first}-last`),
  ]);
}

export const scoringOf = (job: Team, slots: Slots): StoredRequest =>
  extend(requestFor(job, slots), ["--evaluate"]);

/** All that the best order depends on, which the coach's own order is not. */
export function basisOf(job: Team): string {
  const players = [...job.players].sort((a, b) => (a.name < b.name ? -1 : 1));
  return JSON.stringify(searchOf({ ...job, players }));
}

export const isStale = (job: Team): boolean => job.best?.basis !== basisOf(job);

/** The core tidies names, so its own are matched with the page's by their place. */
function slotsOf(order: (string | null)[], json: Json, given: Player[]): Slots {
  const names = json.given.order.filter((name) => name !== null);
  return order.map((name) => (name === null ? null : given[names.indexOf(name)]));
}

export function bestOf(job: Team, answer: Answer): Best {
  const json = jsonOf<Json>(answer);
  return {
    basis: basisOf(job),
    order: slotsOf(json.best.order, json, present(job.players)).map((slot) => slot?.name ?? null),
    runs: json.best.runs,
    proven: json.proven,
    bound: json.upper_bound ?? undefined,
  };
}

/** If the team has changed since, those who are away drop out and the newcomers bat last. */
export function bestOrder(job: Team, { order }: Best): Slots {
  const here = present(job.players);
  const slots = order.map((name) => here.find((player) => player.name === name) ?? null);
  if (!isStale(job)) return slots;
  const kept = slots.filter((slot) => slot !== null);
  return unique([...kept, ...ownOrder(job), ...here]).slice(0, battersOf(job));
}

export interface Score {
  error?: Message;
  /** The places in the order, from 0, at which it is charged an automatic out. */
  outs: number[];
  runs: number;
  allowed: boolean;
  smallSamples: boolean;
}

async function score(job: Team, slots: Slots, drop: AbortSignal): Promise<Score> {
  const answer = await ask(extend(scoringOf(job, slots), ["--json"]), { drop });
  const { error } = answer;
  if (error) return { error, outs: [], runs: NaN, allowed: true, smallSamples: false };
  const { given, given_allowed, small_samples } = jsonOf<Json>(answer);
  const pinned = hasStats(job) ? present(job.players).filter(({ pin }) => pin) : [];
  return {
    outs: given.order.flatMap((name, slot) => (name === null ? [slot] : [])),
    runs: hasStats(job) ? given.runs : NaN,
    allowed: given_allowed && pinned.every((one) => slots.includes(one)),
    smallSamples: small_samples,
  };
}

/** Follows an order as it changes. With neither stats nor a rule, there is nothing to score. */
export function useScore(job: Team, slots: Slots | undefined): Latest<Score> {
  const scored = hasStats(job) || job.options["max-in-a-row"] ? slots : undefined;
  const pins = job.players.map(({ pin }) => pin).join();
  const signature = scored && JSON.stringify(scoringOf(job, scored));
  return useLatest((drop) => scored && score(job, scored, drop), [signature, pins]);
}

export const withoutLuck = (job: Team): Team => ({
  ...job,
  options: { ...job.options, regress: ["auto"] },
});

export interface Order {
  /** With the automatic outs that an umpire would charge. */
  slots: Slots;
  score?: Score;
  fresh: boolean;
}

export function useOrder(job: Team, order: Slots | undefined): Order {
  const { value: score, fresh } = useScore(job, order);
  const slots: Slots = (order ?? []).filter((slot) => slot !== null);
  for (const slot of score?.outs ?? []) slots.splice(slot, 0, null);
  return { slots, score, fresh };
}

export const usedBest = (job: Team): Best | undefined =>
  hasStats(job) && job.uses === "best" ? job.best : undefined;

/** The team's list with today's players in this order, and everyone else where they were. */
export function arranged(players: Player[], order: Slots): Player[] {
  const here = present(players);
  const queue = unique([...order.filter((slot) => slot !== null), ...here]);
  return players.map((player) => queue[here.indexOf(player)] ?? player);
}
