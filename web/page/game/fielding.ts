// A team as a job of `jari field`. A small change starts from the last plan, and moves few.

import { useEffect, useState } from "preact/hooks";
import { jsonOf, textOf } from "../core/engine.ts";
import { type Task, useLatest, useTask } from "../core/hooks.ts";
import type { Message } from "../core/messages.ts";
import { extend } from "../core/request.ts";
import { OFFERS } from "../parts/form.ts";
import { historyRequest } from "../parts/history.tsx";
import { language } from "../words/words.ts";
import type { Breaks, Player, StoredField, StoredRequest, Team } from "../work/format.ts";
import { range } from "../work/lists.ts";
import type { Slots } from "./batting.ts";
import { ruleWords } from "./form.ts";
import {
  absentWords,
  fieldingColumns,
  inningsOf,
  named,
  POSITIONS,
  playedOf,
  positionsOf,
  present,
  ROSTER,
  slottedTable,
} from "./players.ts";
import { readGame } from "./reading.ts";

export const isThere = ({ from, until }: Player, inning: number): boolean =>
  inning >= (Number(from) || 1) && inning <= (Number(until) || Infinity);

export interface Lock {
  player: Player;
  inning: number;
  spot: string;
}

/** Those that make sense in today's game. */
export function locksOf(job: Team): Lock[] {
  const exists = (spot: string): boolean => !POSITIONS[spot] || positionsOf(job).includes(spot);
  return present(job.players).flatMap((player) =>
    player.locks
      .slice(0, inningsOf(job))
      .map((spot, i) => ({ player, inning: i + 1, spot }))
      .filter(({ inning, spot }) => spot && exists(spot) && isThere(player, inning)),
  );
}

/** A blank `spot` unlocks. Whoever was locked to the same position then is freed. */
export function withLock(players: Player[], who: Player, inning: number, spot: string): Player[] {
  return players.map((player) => {
    if (player !== who && !(POSITIONS[spot] && player.locks[inning - 1] === spot)) return player;
    const locks = range(Math.max(inning, player.locks.length)).map((i) => player.locks[i] ?? "");
    locks[inning - 1] = player === who ? spot : "";
    return { ...player, locks };
  });
}

/** The order, and then those who do not bat or are away. */
export const rowsOf = (job: Team, slots: Slots): Slots => [
  ...slots,
  ...named(job.players).filter((player) => !slots.includes(player)),
];

const RULES = [
  "positions",
  "bench",
  "min-infield",
  "min-outfield",
  "infield-by",
  "max-at",
  "min-on-field",
  "seed",
];
const KEPT = "plan";

export interface FieldJob extends Omit<StoredField, "table"> {
  request: StoredRequest;
}

export function fieldOf(job: Team, slots: Slots): FieldJob {
  const table = slottedTable(rowsOf(job, slots), slots.length, fieldingColumns(job));
  const rules = [`--innings=${inningsOf(job)}`, ...ruleWords(job.options, RULES)];
  const earlier = historyRequest(job.history);
  const played = playedOf(job);
  const words = [
    "field",
    ROSTER,
    ...absentWords(job.players),
    ...rules,
    ...ruleWords(job.options, Object.keys(OFFERS)),
    ...locksOf(job)
      .map(({ player, inning, spot }) => `--lock=${player.name}:${inning}=${spot}`)
      .sort(),
    ...earlier.words,
    ...(played ? [`--played=${played}`] : []),
  ];
  const request = { words, files: { [ROSTER]: table, ...earlier.files } };
  const basis = JSON.stringify([words, table]);
  // Before the game, other rules or other numbers are worth a plan of their own.
  const setting = JSON.stringify([rules, job.history.length, present(job.players).length]);
  const last = job.field;
  const carried = played || last?.setting === setting ? last?.table : "";
  const kept = (last?.basis === basis ? last.kept : carried) ?? "";
  const keeping = kept ? extend(request, [`--keep=${KEPT}`], { [KEPT]: kept }) : request;
  return { basis, setting, kept, request: keeping };
}

interface Json {
  positions: string[];
  players: { positions: (string | null)[] }[];
  breaks: Breaks;
  fewest_breaks: boolean;
}

export interface Field extends Omit<Json, "players"> {
  request: StoredRequest;
  /** By name: for each inning a position, "bench", or null when away. */
  spots: Map<string, (string | null)[]>;
  table: string;
  notes: Message[];
}

const TYPING_MS = 120;

/** `field` is the last plan, which is for an earlier request unless it is `fresh`. */
export function useField(
  wanted: FieldJob | undefined,
  fielders: Player[],
  onPlan: (stored: StoredField) => void,
): { task: Task; field?: Field; fresh: boolean } {
  const task = useTask();
  const [field, setField] = useState<Field>();
  const signature = JSON.stringify(wanted?.request);
  useEffect(() => {
    task.clear();
    if (!wanted) return;
    const { request, ...stored } = wanted;
    const timer = setTimeout(
      async () => {
        const answer = await task.run(extend(request, ["--json", "--output=.out.csv"]));
        if (!answer) return;
        const { players, ...json } = jsonOf<Json>(answer);
        const spots = new Map(fielders.map(({ name }, i) => [name, players[i]?.positions ?? []]));
        const table = textOf(answer.files.get(".out.csv"));
        setField({ ...json, request, spots, table, notes: answer.notes });
        onPlan({ ...stored, table });
      },
      field ? TYPING_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [signature, language()]);
  const fresh = field !== undefined && JSON.stringify(field.request) === signature;
  return { task, field: task.error ? undefined : field, fresh: fresh && !task.error };
}

/** While the rules allow no plan for the rest, the innings that are played can still be shown. */
export function usePlayedSpots(job: Team): Field["spots"] | undefined {
  const played = playedOf(job);
  const table = played ? job.field?.table : undefined;
  const { value } = useLatest((drop) => (table ? readGame(table, drop) : undefined), [table]);
  return value && new Map(value.map(([name, , ...cells]) => [name, cells.slice(0, played)]));
}

/** Those that nobody plays in some inning. */
export function emptyPositions({ positions, spots }: Field): string[] {
  const rows = [...spots.values()];
  const isEmpty = (position: string, inning: number): boolean =>
    rows.every((row) => row[inning] !== position);
  return positions.filter((position) => rows[0].some((_, inning) => isEmpty(position, inning)));
}
