// A class as a job of `jari reseat`.

import type { Controls } from "../parts/form.ts";
import { historyRequest, withEarlier } from "../parts/history.tsx";
import { headcount, rosterOf } from "../people/people.ts";
import { ROSTER, ruleWords, seatingControls } from "../plans/form.ts";
import type { Setup } from "../plans/planner.ts";
import { fileOf } from "../rooms/files.ts";
import { roomOf, shapeFor } from "../rooms/shapes.ts";
import { t } from "../words/words.ts";
import type { Classroom, Room } from "../work/format.ts";

export const controls: Controls = {
  ...seatingControls,
  together: { label: "Keep together", kind: "other" },
  mix: {
    label: "Neighbours differ in",
    hint: "Such as boys beside girls.",
    kind: "menu",
    unset: "No rule",
  },
  match: { label: "Neighbours are alike in", kind: "menu", unset: "No rule" },
  spread: {
    label: "Share out evenly among the tables",
    hint: "Such as a leader at every table.",
    kind: "ticks",
  },
  empty: {
    label: "Spare seats",
    kind: "menu",
    unset: "Anywhere",
    choices: { back: "At the back", tables: "Even out the tables" },
  },
  gap: {
    label: "How far apart",
    kind: "menu",
    choices: {
      1: "Not in the next seat",
      2: "Not across an aisle either",
      3: "More than three seats",
    },
  },
  history: {
    label: "Earlier seatings to look back over",
    broken: "Has had this seat before",
    kind: "number",
    unset: "All",
    min: 0,
  },
  "must-move": { label: "Everyone moves" },
  reach: { label: "Nobody moves more steps than", kind: "number", unset: "No limit", min: 1 },
  "new-neighbours": {
    label: "New neighbours",
    kind: "menu",
    unset: "No rule",
    choices: {
      1: "Not the same as last time",
      2: "Nobody from the last two",
      3: "Nobody from the last three",
      6: "Nobody from the last six",
      12: "Nobody from the last twelve",
    },
  },
  "new-tables": {
    label: "New table mates",
    kind: "menu",
    unset: "No rule",
    choices: {
      1: "Not the same as last time",
      2: "Nobody from the last two",
      3: "Nobody from the last three",
    },
  },
  "take-turns": { label: "Not twice running", kind: "ticks" },
  seed: {
    label: "Draw number",
    hint: "The same number, class and rules always give the same seats.",
    kind: "text",
    unset: "By chance",
  },
};

/** Until the teacher shapes one, the room grows with the class. */
export function roomFor({ room, people }: Classroom): Room {
  return room ?? roomOf(t("Classroom"), shapeFor("pairs", headcount(people)));
}

const LOOKING_BACK = ["new-neighbours", "new-tables", "take-turns"];
const FROM_PRESENT_SEATS = ["must-move", "reach"];

export const knowsPresentSeats = ({ people }: Classroom): boolean =>
  people.rows.some(({ seat }) => seat);

export function setupOf(job: Classroom): Setup {
  const { history: [depth] = [], seed, ...rules } = job.options;
  const history = job.history.slice(depth ? Math.max(0, job.history.length - Number(depth)) : 0);
  const idle = history.length
    ? []
    : [...LOOKING_BACK, ...(knowsPresentSeats(job) ? [] : FROM_PRESENT_SEATS)];
  for (const option of [...idle, ...(rules.apart ? [] : ["gap"])]) delete rules[option];
  const room = fileOf(roomFor(job));
  const earlier = historyRequest(history);
  const words = [
    "reseat",
    room.name,
    `--roster=${ROSTER}`,
    ...earlier.words,
    ...ruleWords(rules, job.people),
  ];
  const files = {
    [room.name]: room.text,
    [ROSTER]: rosterOf(job.people),
    ...earlier.files,
  };
  return { request: { words, files }, rooms: [room.name] };
}

/** The seats become the last history, which also tells where everybody sits now. */
export function withHistory(job: Classroom, title: string, table: string): Partial<Classroom> {
  const rows = job.people.rows.map((person) => ({ ...person, seat: "" }));
  return {
    history: withEarlier(job.history, title, table),
    people: { ...job.people, rows },
  };
}
