// A team's players, and the table in which the core gets them.
import { csvOf } from "../core/request.ts";
import type { Phrase } from "../words/words.ts";
import type { Player, Team } from "../work/format.ts";

export const blankPlayer: Player = {
  name: "",
  number: "",
  gender: "",
  bats: "",
  counts: {},
  away: false,
  guest: false,
  cannot: [],
  prefers: [],
  from: "",
  until: "",
  pin: "",
  locks: [],
};

export const GENDERS: Record<string, Phrase> = { F: "Female", M: "Male" };
export const SIDES: Record<string, Phrase> = { R: "Right", L: "Left", S: "Switch" };

/** By the core's titles: a column's heading, and the same in full. */
export const COUNTS: Record<string, [Phrase, Phrase]> = {
  AB: ["AB", "At-bats"],
  H: ["H", "Hits"],
  "2B": ["2B", "Doubles"],
  "3B": ["3B", "Triples"],
  HR: ["HR", "Home runs"],
  BB: ["BB", "Walks"],
  HBP: ["HBP", "Hit by pitch"],
  SO: ["SO", "Strikeouts"],
  SF: ["SF", "Sacrifice flies"],
  SH: ["SH", "Sacrifice bunts"],
  ROE: ["ROE", "Reached on error"],
  SB: ["SB", "Stolen bases"],
  CS: ["CS", "Caught stealing"],
};
const NEEDED_COUNTS = ["AB", "H", "2B", "3B", "HR", "BB"];

export const POSITIONS: Record<string, Phrase> = {
  P: "Pitcher",
  C: "Catcher",
  "1B": "First base",
  "2B": "Second base",
  "3B": "Third base",
  SS: "Shortstop",
  LF: "Left field",
  LC: "Left centre",
  CF: "Centre field",
  RC: "Right centre",
  RF: "Right field",
};

export const INFIELD = ["P", "C", "1B", "2B", "3B", "SS"];

export function positionsOf({ options }: Team): string[] {
  const unused = options.positions?.[0] === "10" ? ["CF"] : ["LC", "RC"];
  return Object.keys(POSITIONS).filter((position) => !unused.includes(position));
}

export const USUAL_INNINGS = "6";
export const inningsOf = ({ options }: Team): number =>
  Number(options.innings?.[0] ?? USUAL_INNINGS);

export const playedOf = (job: Team): number =>
  job.field ? Math.min(Number(job.options.played?.[0] ?? 0), inningsOf(job)) : 0;

export const named = (players: Player[]): Player[] => players.filter(({ name }) => name.trim());
export const present = (players: Player[]): Player[] => named(players).filter(({ away }) => !away);

/** During the game, they have not yet left. */
export const isHere = (job: Team, { away, until }: Player): boolean =>
  !away && !(until && Number(until) <= playedOf(job));

/** During the game, to be ticked or unticked is to come or to leave now. */
export function attendance(job: Team, player: Player, here: boolean): Partial<Player> {
  const played = playedOf(job);
  if (!played) return { away: !here };
  if (here)
    return player.away ? { away: false, from: String(played + 1), until: "" } : { until: "" };
  return hasPlayed(job, player) ? { until: String(played) } : { away: true, from: "" };
}

export const hasPlayed = (job: Team, { away, from }: Player): boolean =>
  !away && (Number(from) || 1) <= playedOf(job);

export const hasBatted = ({ counts }: Player): boolean =>
  ["AB", "BB", "HBP", "SF", "SH"].some((count) => Number(counts[count]) > 0);
export const hasStats = ({ players }: Team): boolean => present(players).some(hasBatted);

/** The same for names that the core would not tell apart. */
export const keyOf = ({ name }: Player): string =>
  name
    .normalize("NFKD")
    .replace(/\p{M}|\s/gu, "")
    .toLowerCase();

export function namesake(players: Player[]): Player | undefined {
  const keys = named(players).map(keyOf);
  return named(players).find((_, i) => keys.indexOf(keys[i]) < i);
}

/** None for a team of names alone. A count that nobody has stays unknown. */
export function countsOf(players: Player[]): string[] {
  const given = Object.keys(COUNTS).filter((title) => players.some(({ counts }) => counts[title]));
  const isNeeded = (title: string): boolean => given.length > 0 && NEEDED_COUNTS.includes(title);
  return Object.keys(COUNTS).filter((title) => given.includes(title) || isNeeded(title));
}

export type Columns = Record<string, (player: Player) => string | number>;

export function battingColumns({ players }: Team): Columns {
  const counts = countsOf(players).map((title) => [
    title,
    (player: Player) => player.counts[title] || "0",
  ]);
  return { Bats: ({ bats }) => bats, ...Object.fromEntries(counts) };
}

export function fieldingColumns(job: Team): Columns {
  const today = (list: string[]): string =>
    positionsOf(job)
      .filter((position) => list.includes(position))
      .join(" ");
  return {
    cannot: ({ cannot }) => today(cannot),
    prefers: ({ prefers }) => today(prefers),
    from: ({ from }) => from,
    until: ({ until }) => until,
  };
}

export const ROSTER = "team";

export function tableOf(players: Player[], columns: Columns): string {
  const cells = Object.values(columns);
  return csvOf([
    ["name", "jersey", "Gender", ...Object.keys(columns)],
    ...players.map((one) => [one.name, one.number, one.gender, ...cells.map((cell) => cell(one))]),
  ]);
}

/** The first `batting` rows are the order. As in the table of `jari lineup`, an automatic out is a
 * slot with no name, beside expected_pa. */
export function slottedTable(rows: (Player | null)[], batting: number, columns: Columns): string {
  const players = rows.map((player) => player ?? { ...blankPlayer });
  const slot = (player: Player): number | "" =>
    players.indexOf(player) < batting ? players.indexOf(player) + 1 : "";
  return tableOf(players, { slot, expected_pa: () => "", ...columns });
}

export const absentWords = (players: Player[]): string[] =>
  named(players).flatMap(({ name, away }) => (away ? [`--without=${name}`] : []));

export const withPlayer = (players: Player[], who: Player, change: Partial<Player>): Player[] =>
  players.map((player) => (player === who ? { ...player, ...change } : player));
