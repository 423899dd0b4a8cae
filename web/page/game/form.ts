// The league's rules as controls, and the core's messages in the words of those controls.
import type { Mention, Message, Sentence } from "../core/messages.ts";
import { wordsOf } from "../core/request.ts";
import type { Control, Controls, Form } from "../parts/form.ts";
import { type Phrase, t } from "../words/words.ts";
import type { Breaks, Options, Player, Team } from "../work/format.ts";
import type { Update } from "../work/store.ts";
import { POSITIONS, ROSTER } from "./players.ts";

const limit = (label: Phrase, max: number): Control => ({
  label,
  kind: "number",
  unset: "No limit",
  min: 1,
  max,
});
const least = (label: Phrase, max: number): Control => ({ ...limit(label, max), unset: "No rule" });

export const MOST_INNINGS = 12;

/** These show only once advice has set them. */
const LIMITS_AT: Record<string, Phrase> = {
  "1B": "Most innings at first base",
  "2B": "Most innings at second base",
  "3B": "Most innings at third base",
  SS: "Most innings at shortstop",
  LF: "Most innings in left field",
  LC: "Most innings in left centre",
  CF: "Most innings in centre field",
  RC: "Most innings in right centre",
  RF: "Most innings in right field",
};
export const OTHER_LIMITS = Object.keys(LIMITS_AT);

const controls: Controls = {
  ...Object.fromEntries(OTHER_LIMITS.map((at) => [at, limit(LIMITS_AT[at], MOST_INNINGS)])),
  played: {
    label: "Innings played so far",
    hint: "They stay as they are, whoever comes or goes.",
    kind: "menu",
    unset: "None yet",
  },
  innings: { label: "Innings", kind: "menu" },
  "run-cap": limit("Most runs in an inning", 99),
  "open-last-inning": { label: "No limit in the last inning" },
  choose: { label: "How many bat", kind: "menu", unset: "Everyone" },
  pin: { label: "Keep a batter in place", kind: "other" },
  "men-in-a-row": limit("Most male batters in a row", 30),
  "women-in-a-row": limit("Most female batters in a row", 30),
  "lefties-in-a-row": limit("Most left-handed batters in a row", 30),
  "auto-out": { label: "Automatic outs where needed" },
  "two-base-walk": {
    label: "A walk is two bases for",
    kind: "menu",
    unset: "Nobody",
    choices: { "Gender=M": "Male batters", "Gender=F": "Female batters" },
  },
  model: {
    label: "Base running",
    kind: "menu",
    hint: "Amateurs steal more, and make more errors and wild pitches.",
    choices: { amateur: "Amateur", mlb: "Professional" },
  },
  regress: {
    label: "Luck in the stats",
    hint: "A few dozen at-bats make equal players look different.",
    kind: "menu",
    unset: "Take them at face value",
    choices: { auto: "Allow for it" },
  },
  positions: {
    label: "In the field",
    kind: "menu",
    choices: { 9: "Nine players", 10: "Ten, with four outfielders" },
  },
  bench: {
    label: "The bench",
    kind: "menu",
    choices: { even: "Everyone sits in turn", free: "Some may sit more" },
  },
  "min-infield": least("Infield innings for each, at least", MOST_INNINGS),
  "min-outfield": least("Outfield innings for each, at least", MOST_INNINGS),
  "infield-by": least("Everyone has played infield by inning", MOST_INNINGS),
  "max-at": limit("Most innings at one position", MOST_INNINGS),
  "most-pitched": limit("Most innings as pitcher", MOST_INNINGS),
  "most-caught": limit("Most innings as catcher", MOST_INNINGS),
  "least-women": least("Female players in the field, at least", 10),
  "least-men": least("Male players in the field, at least", 10),
  lock: { label: "Locked", kind: "other" },
  seed: {
    label: "Plan number",
    hint: "A new number starts afresh. The same number, team and rules give the same start.",
    kind: "number",
    placeholder: "0",
    min: 0,
  },
  "max-in-a-row": { label: "Batters in a row", kind: "other" },
  "min-on-field": { label: "Female and male players in the field", kind: "other" },
  "position-limits": { label: "Too many innings at a position", kind: "other" },
  needs: { label: "Positions that a player cannot play", kind: "other" },
  pitcher: { label: "A pitcher never returns to the mound", kind: "other" },
};

/** Controls that each stand for one value of an option: its name, and how the value begins. */
const PARTS: Record<string, [option: string, start: string]> = {
  "men-in-a-row": ["max-in-a-row", "Gender=M:"],
  "women-in-a-row": ["max-in-a-row", "Gender=F:"],
  "lefties-in-a-row": ["max-in-a-row", "Bats=L:"],
  "most-pitched": ["max-at", "P="],
  "most-caught": ["max-at", "C="],
  ...Object.fromEntries(OTHER_LIMITS.map((at) => [at, ["max-at", `${at}=`]])),
  "least-women": ["min-on-field", "Gender=F:"],
  "least-men": ["min-on-field", "Gender=M:"],
};

function asControl({ option, value }: Mention): Mention {
  for (const [control, [whole, start]] of Object.entries(PARTS))
    if (option === whole && value?.startsWith(start))
      return { option: control, value: value.slice(start.length) };
  return { option, value };
}

function asOption({ option, value }: Mention): Mention {
  const [whole, start] = PARTS[option] ?? [option, ""];
  return { option: whole, value: start + value };
}

function converted(options: Options, convert: (mention: Mention) => Mention): Options {
  const result: Options = {};
  for (const [name, values] of Object.entries(options))
    for (const { option, value } of values.map((value) => convert({ option: name, value })))
      result[option] = [...(result[option] ?? []), value ?? ""];
  return result;
}

/** In a fixed order, so that switching a rule off and on again is no change. */
export const ruleWords = (options: Options, names: string[]): string[] =>
  wordsOf(Object.fromEntries(names.map((name) => [name, [...(options[name] ?? [])].sort()])));

export const SPOTS: Record<string, Phrase> = {
  ...POSITIONS,
  infield: "Infield",
  outfield: "Outfield",
  bench: "Bench",
};

export const lockName = (name: string, inning: number, spot: string): string =>
  t("{name}, inning {inning}, {spot}", { name, inning, spot: SPOTS[spot] ? t(SPOTS[spot]) : spot });

/** Takes apart what the page itself wrote. */
export function lockIn({ option, value }: Mention): [string, number, string] | undefined {
  const parts = option === "lock" && /^(.*):(\d+)=(\w+)$/.exec(value ?? "");
  return parts ? [parts[1], Number(parts[2]), parts[3]] : undefined;
}

const GROUP_NAMES: Record<string, [Phrase, Phrase]> = {
  "Gender=M": ["Gender", "Male"],
  "Gender=F": ["Gender", "Female"],
  "Bats=L": ["Bats", "Left"],
};

function plainPiece(piece: Sentence["pieces"][number]): Sentence["pieces"][number] {
  if (typeof piece === "string")
    return piece.replace(/Gender=[MF]|Bats=L/g, (group) => {
      const [column, value] = GROUP_NAMES[group];
      return `“${t(column)}: ${t(value)}”`;
    });
  const lock = lockIn(piece);
  return lock ? { ...piece, value: lockName(...lock) } : asControl(piece);
}

function plainSentence(sentence: Sentence): Sentence {
  const [first, ...others] = sentence.pieces.map(plainPiece);
  const column = sentence.id === "blank-rule-value" && (sentence.arguments.column as Phrase);
  const start = column && typeof first === "string" ? first.replace(column, t(column)) : first;
  return { ...sentence, pieces: [start, ...others] };
}

export const plain = (message: Message): Message => ({
  ...message,
  sentences: message.sentences.map(plainSentence),
});

/** A break does not say which of the limits on positions it is of. */
export const plainBreak = (broken: Breaks[0]): Breaks[0] =>
  broken.rule === "max-at" ? { ...broken, rule: "position-limits" } : broken;

/** `rows` are those of the table that the core was given. */
export function gameForm(job: Team, update: Update<Team>, rows: (Player | null)[]): Form {
  return {
    controls,
    options: converted(job.options, asControl),
    change: (options) => update({ options: converted(options, asOption) }),
    locate: ({ file, line }) => (file === ROSTER ? rows[(line ?? 0) - 2]?.name : (file ?? "")),
  };
}
