// Has the core read a team's stats or names.
import { type Answer, ask, jsonOf, textOf } from "../core/engine.ts";
import type { Message } from "../core/messages.ts";
import { wordsOf } from "../core/request.ts";
import type { Source } from "../parts/files.tsx";
import type { Kind, Outcome } from "../parts/importer.tsx";
import type { Options, Player } from "../work/format.ts";
import { unique } from "../work/lists.ts";
import { blankPlayer, COUNTS, INFIELD, POSITIONS } from "./players.ts";

/** The columns by which a league's file is cut down to one team. */
export const GROUPS = { Team: "Team", Year: "Season" } as const;

export interface Squad {
  players: Player[];
  /** All that the file has in each of the GROUPS, whichever was chosen. */
  groups: Record<string, string[]>;
  /** The same as a clean table, with the innings if it is a game's plan. */
  table: string;
  isPlan: boolean;
}

interface Json {
  columns: string[];
  counts: string[];
  players: { name: string; number: string | null; values: string[]; counts: (number | null)[] }[];
}

const ALL = Object.keys(POSITIONS);
const ZONES = new Map([
  ["all", ALL],
  ["infield", INFIELD],
  ["CF", ["CF", "LC", "RC"]],
  ["LC", ["LC", "CF"]],
  ["RC", ["RC", "CF"]],
  ["outfield", ALL.filter((position) => !INFIELD.includes(position))],
]);

const listed = (cell: string): string[] =>
  cell ? cell.split(", ").flatMap((item) => ZONES.get(item) ?? item) : [];

function playersOf(json: Json): Player[] {
  const slotted = json.players.map(({ name, number, values, counts }) => {
    const cell = (title: string): string => values[json.columns.indexOf(title)] ?? "";
    const [can, cannot] = [listed(cell("can") || "all"), listed(cell("cannot"))];
    const player: Player = {
      ...blankPlayer,
      name,
      number: number ?? "",
      gender: cell("Gender"),
      bats: cell("Bats"),
      counts: Object.fromEntries(json.counts.map((title, i) => [title, String(counts[i] ?? "")])),
      cannot: ALL.filter((position) => cannot.includes(position) || !can.includes(position)),
      prefers: listed(cell("prefers")),
      from: cell("from"),
      until: cell("until"),
    };
    return { player, slot: Number(cell("slot")) || Number.MAX_VALUE };
  });
  return slotted.sort((a, b) => a.slot - b.slot).map(({ player }) => player);
}

/** The page has menus in place of what these say. */
const OF_GROUPS = ["several-teams", "several-years", "stats-filtered"];
const isNews = ({ sentences }: Message): boolean => !OF_GROUPS.includes(sentences[0].id);

async function readWith(sources: Source[], options: Options, drop?: AbortSignal): Promise<Answer> {
  const names = sources.map(({ name }) => name);
  const words = ["read", "players", ...names, ...wordsOf(options), "--json", "--output=.out.csv"];
  const files = Object.fromEntries(sources.map(({ name, bytes }) => [name, bytes]));
  const answer = await ask({ words, files }, { drop });
  const readings = answer.readings.map((reading) => ({
    ...reading,
    skipped: reading.skipped.filter(({ reason }) => isNews(reason)),
  }));
  return { ...answer, readings, notes: answer.notes.filter(isNews) };
}

export async function readPlayers(
  source: Source,
  options: Options,
  drop?: AbortSignal,
  others: Source[] = [],
): Promise<Outcome<Squad>> {
  const sources = [source, ...others];
  const whole = await readWith(sources, { ...options, where: [] }, drop);
  const answer = options.where ? await readWith(sources, options, drop) : whole;
  const groups: Squad["groups"] = {};
  const league = whole.error ? undefined : jsonOf<Json>(whole);
  for (const title of Object.keys(GROUPS)) {
    const cells = league?.players.map(({ values }) => values[league.columns.indexOf(title)]);
    groups[title] = unique(cells ?? [])
      .filter(Boolean)
      .sort();
  }
  // A team and a season that do not go together must leave their menus in view.
  if (answer.error)
    return { answer, value: league && { players: [], groups, table: "", isPlan: false } };
  const json = jsonOf<Json>(answer);
  const table = textOf(answer.files.get(".out.csv"));
  const isPlan = json.columns.includes("inning 1");
  return { answer, value: { players: playersOf(json), groups, table, isPlan } };
}

/** A row for each player: the name, the jersey, and then a cell for each inning. */
export async function readGame(table: string, drop?: AbortSignal): Promise<string[][]> {
  const answer = await readWith([{ name: "game", bytes: table }], {}, drop);
  if (answer.error) return [];
  const { columns, players } = jsonOf<Json>(answer);
  const first = columns.indexOf("inning 1");
  return players.map(({ name, number, values }) => [name, number ?? "", ...values.slice(first)]);
}

export const squadKind: Kind<Squad> = {
  prompt: "Type the names, one to a line, or paste the batting stats from your scoring app",
  example: "Ada Brook\nBen Ito\nCleo Marsh",
  meanings: {
    name: "Name",
    "first name": "First name",
    "last name": "Family name",
    number: "Jersey",
    gender: "Gender",
    bats: "Bats",
    PA: "Plate appearances",
    "1B": "Singles",
    ...Object.fromEntries(Object.entries(COUNTS).map(([title, [, name]]) => [title, name])),
    game: "Game",
    team: "Team",
    year: "Season",
    can: "Can play",
    cannot: "Cannot play",
    prefers: "Would like to play",
  },
  joins: true,
  withoutCounts: ["name", "first name", "last name", "number", "gender", "bats", "team", "year"],
  read: readPlayers,
};
