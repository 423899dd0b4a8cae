// A team's earlier games, and the step from one game to the next.
import type { JSX } from "preact";
import { useLatest } from "../core/hooks.ts";
import { csvOf } from "../core/request.ts";
import { withoutOffers, withValues } from "../parts/form.ts";
import { History, withEarlier } from "../parts/history.tsx";
import { Glimpse } from "../parts/tables.tsx";
import type { StepProps } from "../shell/job.tsx";
import { t, today } from "../words/words.ts";
import type { Team } from "../work/format.ts";
import { range, replaced } from "../work/lists.ts";
import type { Change } from "../work/store.ts";
import { basisOf, isStale } from "./batting.ts";
import { MOST_INNINGS } from "./form.ts";
import { readGame } from "./reading.ts";

const INNINGS = range(MOST_INNINGS).map((i) => String(i + 1));

const gameTable = (rows: string[][], innings = MOST_INNINGS): string =>
  csvOf([["name", "jersey", ...INNINGS], ...rows].map((row) => row.slice(0, 2 + innings)));

export function withoutPlan({ options }: Team): Partial<Team> {
  return { field: undefined, options: withValues(withoutOffers(options), "played", []) };
}

/** Keeps the first so many innings of a plan. Who was away, late or locked is forgotten, since that
 * was for this game. So was a guest. */
export async function nextGame(job: Team, table: string, innings: number): Promise<Partial<Team>> {
  return {
    ...withoutPlan(job),
    history: withEarlier(job.history, today(), gameTable(await readGame(table), innings)),
    players: job.players.map((one) => ({
      ...one,
      away: one.guest,
      from: "",
      until: "",
      locks: [],
    })),
  };
}

/** The best order and the plans know a player by name, so a new name must reach them too. */
export async function renaming(job: Team, row: number, old: string): Promise<Change<Team>> {
  const { name } = job.players[row];
  const before = {
    ...job,
    players: replaced(job.players, row, { ...job.players[row], name: old }),
  };
  const tables = [...job.history, ...(job.field ? [job.field] : [])];
  const renamed = new Map<string, string>();
  for (const { table } of tables) {
    const rows = await readGame(table);
    if (!rows.some(([one]) => one === old.trim())) continue;
    const cells = rows.map(([one, ...rest]) => [one === old.trim() ? name : one, ...rest]);
    renamed.set(table, gameTable(cells));
  }
  const withName = <T extends { table: string }>(plan: T): T => ({
    ...plan,
    table: renamed.get(plan.table) ?? plan.table,
  });
  const best = job.best && {
    ...job.best,
    order: job.best.order.map((one) => (one === old ? name : one)),
    basis: isStale(before) ? job.best.basis : basisOf(job),
  };
  return ({ history, field }) => ({
    best,
    history: history.map(withName),
    field: field && withName(field),
  });
}

function Game({ table }: { table: string }): JSX.Element {
  const { value: rows = [] } = useLatest((drop) => readGame(table, drop), [table]);
  return (
    <Glimpse
      titles={[t("Name"), t("Jersey"), ...INNINGS]}
      rows={rows.map((row) => row.map((cell, i) => (i > 1 && cell === "bench" ? "–" : cell)))}
      most={rows.length}
    />
  );
}

export function EarlierGames({ job, update }: StepProps<Team>): JSX.Element {
  const { history } = job;
  return (
    <>
      <h3>{t("Earlier games")}</h3>
      <p class="hint">
        {history.length
          ? t("Those who sat more in these, or had less of the infield, now make it up.")
          : t("Keep each game, and later ones even out the bench and the infield.")}
      </p>
      <History history={history} onChange={(history) => update({ history })}>
        {(table) => <Game table={table} />}
      </History>
    </>
  );
}
