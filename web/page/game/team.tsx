// The step in which a team is listed, and today's players are ticked.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask, type Request } from "../core/engine.ts";
import { useLatest } from "../core/hooks.ts";
import { Button, type Choices, Dialog, Menu, Notice, Remove, Tick } from "../parts/basics.tsx";
import { Download } from "../parts/download.tsx";
import { Said } from "../parts/message.tsx";
import { stepDown } from "../parts/tables.tsx";
import type { StepProps } from "../shell/job.tsx";
import { type Phrase, t } from "../words/words.ts";
import type { Player, Team } from "../work/format.ts";
import { freeName, removed, replaced } from "../work/lists.ts";
import { TeamImport } from "./import.tsx";
import { PlayerDialog, wishesOf } from "./player.tsx";
import {
  attendance,
  battingColumns,
  blankPlayer,
  COUNTS,
  countsOf,
  fieldingColumns,
  GENDERS,
  hasPlayed,
  hasStats,
  isHere,
  named,
  namesake,
  ROSTER,
  SIDES,
  tableOf,
} from "./players.ts";
import { renaming, withoutPlan } from "./season.tsx";

const arriving = (job: Team, player: Player): Player => ({
  ...player,
  ...attendance(job, { ...player, away: true }, true),
});

/** A file may have had a value that the menu does not offer. */
function choicesFor(known: Record<string, Phrase>, value: string): Choices {
  const usual = Object.entries(known).map(([code, name]): Choices[0] => [code, t(name)]);
  return [["", "–"], ...usual, ...(value && !known[value] ? [[value, value] as Choices[0]] : [])];
}

function Row(props: {
  job: Team;
  row: number;
  counts: string[];
  onChange(change: Partial<Player>): void;
  onName(typing: boolean): void;
  onWishes(): void;
  onRemove(): void;
}): JSX.Element {
  const { job, row, onChange } = props;
  const player = job.players[row];
  const { name } = player;
  const labelOf = (title: Phrase): string =>
    t("{title}, row {row}", { title: t(title), row: row + 1 });
  const box = (title: Phrase, value: string, set: (value: string) => Partial<Player>) => (
    <td key={title} class={title === "Name" ? "name" : "digits"}>
      <input
        aria-label={labelOf(title)}
        autocomplete="off"
        spellcheck={false}
        inputMode={title === "Name" ? "text" : "decimal"}
        value={value}
        onInput={(event) => onChange(set(event.currentTarget.value))}
        onKeyDown={stepDown}
        onFocus={() => title === "Name" && props.onName(true)}
        onBlur={() => title === "Name" && props.onName(false)}
      />
    </td>
  );
  const menu = (title: Phrase, key: "gender" | "bats", known: Record<string, Phrase>) => (
    <td>
      <Menu
        bare
        label={labelOf(title)}
        value={player[key]}
        choices={choicesFor(known, player[key])}
        onChange={(value) => onChange({ [key]: value })}
      />
    </td>
  );
  return (
    <tr class={player.away ? "away" : undefined}>
      <td>
        <Tick
          bare
          label={t("{name} is here today", { name })}
          value={isHere(job, player)}
          onChange={(here) => onChange(attendance(job, player, here))}
        />
      </td>
      {box("Name", name, (name) => ({ name }))}
      <td>
        <Button quiet onClick={props.onWishes}>
          <span class="unseen">{t("Positions and innings of {name}", { name })} </span>
          {wishesOf(job, player) || <span class="faint">{t("Anywhere")}</span>}
        </Button>
      </td>
      {box("Jersey", player.number, (number) => ({ number }))}
      {menu("Gender", "gender", GENDERS)}
      {menu("Bats", "bats", SIDES)}
      {props.counts.map((title) =>
        box(COUNTS[title][1], player.counts[title] ?? "", (value) => ({
          counts: { ...player.counts, [title]: value },
        })),
      )}
      <td class="narrow">
        {!hasPlayed(job, player) && (
          <Remove label={t("Remove {name}", { name })} onClick={props.onRemove} />
        )}
      </td>
    </tr>
  );
}

function TeamTable({ job, update }: StepProps<Team>): JSX.Element {
  const { players } = job;
  const [wishing, setWishing] = useState(-1);
  const [allCounts, setAllCounts] = useState(false);
  const body = useRef<HTMLTableSectionElement>(null);
  const counts = allCounts ? Object.keys(COUNTS) : countsOf(players);
  const change = (row: number, how: Partial<Player>): void =>
    update({ players: replaced(players, row, { ...players[row], ...how }) });
  // By row, for as long as what is typed there is no name to go by.
  const oldNames = useRef(new Map<number, string>()).current;
  const onName = async (row: number, typing: boolean): Promise<void> => {
    const { name } = players[row];
    const old = oldNames.get(row) ?? name;
    oldNames.set(row, old);
    if (typing || !name.trim() || namesake(players)) return;
    oldNames.delete(row);
    if (old && old !== name) update(await renaming(job, row, old), true);
  };
  const remove = (row: number): void => {
    oldNames.clear();
    update({ players: removed(players, row) });
  };
  const add = (name: string): void => {
    update({ players: [...players, arriving(job, { ...blankPlayer, name, guest: name !== "" })] });
    setTimeout(() => {
      const box = body.current?.lastElementChild?.querySelector<HTMLInputElement>(".name input");
      box?.focus();
      box?.select();
    });
  };
  const names = players.map(({ name }) => name);
  return (
    <>
      <div class="scroller">
        <table class="sheet team">
          <thead>
            <tr>
              <th>{t("Here")}</th>
              <th class="name">{t("Name")}</th>
              <th>{t("Positions")}</th>
              <th>{t("Jersey")}</th>
              <th>{t("Gender")}</th>
              <th>{t("Bats")}</th>
              {counts.map((title) => (
                <th key={title} title={t(COUNTS[title][1])}>
                  {t(COUNTS[title][0])}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody ref={body}>
            {players.map((_, row) => (
              <Row
                key={row}
                {...{ job, row, counts }}
                onChange={(how) => change(row, how)}
                onName={(typing) => onName(row, typing)}
                onWishes={() => setWishing(row)}
                onRemove={() => remove(row)}
              />
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint phone">{t("Slide the table sideways for jerseys and stats.")}</p>
      <div class="row">
        <Button onClick={() => add("")}>{t("Add a player")}</Button>
        <Button onClick={() => add(freeName(names, (n) => t("Guest {n}", { n })))}>
          {t("Add a guest")}
        </Button>
        <Tick label={t("Show every batting count")} value={allCounts} onChange={setAllCounts} />
      </div>
      {players[wishing] && (
        <PlayerDialog
          job={job}
          player={players[wishing]}
          onChange={(how) => change(wishing, how)}
          onClose={() => setWishing(-1)}
        />
      )}
    </>
  );
}

const TYPING_MS = 600;

/** A line that cannot be, such as more hits than at-bats, shows here, where it can be mended. */
function Faults({ job, request }: { job: Team; request: Request }): JSX.Element | null {
  const { value: error } = useLatest(
    async (drop) => (named(job.players).length ? (await ask(request, { drop })).error : undefined),
    [request.files[ROSTER]],
    TYPING_MS,
  );
  const name = namesake(job.players)?.name;
  if (!error && !name) return null;
  return (
    <Notice kind="error">
      {error && <Said message={error} />}
      {name && t("Two players are called {name}. Add an initial to one.", { name })}
    </Notice>
  );
}

export function TeamStep(props: StepProps<Team>): JSX.Element {
  const { job, update } = props;
  const { name, players } = job;
  const [importing, setImporting] = useState(false);
  const onImport = (all: Player[], replaces?: boolean): void => {
    const joined = all.map((one, row) => (row < players.length ? one : arriving(job, one)));
    update(replaces ? { players: all, ...withoutPlan(job) } : { players: joined });
    setImporting(false);
  };
  if (players.length === 0) return <TeamImport {...{ players, onImport }} />;
  const table = tableOf(named(players), { ...battingColumns(job), ...fieldingColumns(job) });
  const request = { words: ["read", "players", ROSTER], files: { [ROSTER]: table } };
  const last = job.history.at(-1);
  const count = {
    here: named(players).filter((one) => isHere(job, one)).length,
    all: named(players).length,
  };
  return (
    <>
      {last && !job.field && (
        <Notice kind="good">
          {t("The game “{title}” is kept. Tick who is here for the next.", { title: last.title })}
        </Notice>
      )}
      <h2>{t("Here today: {here} of {all}", count)}</h2>
      <Faults {...{ job, request }} />
      <TeamTable {...props} />
      {hasStats(job) && (
        <p class="hint">{t("A guest, or anyone without stats, hits as the team's average.")}</p>
      )}
      <div class="row">
        <Button onClick={() => setImporting(true)}>{t("Paste or open stats")}</Button>
        <Download {...{ request, name }} label={t("Download for Excel")} extension="xlsx" />
        <Download {...{ request, name }} label={t("Download as CSV")} extension="csv" />
      </div>
      {importing && (
        <Dialog title={t("Paste or open stats")} look="wide" onClose={() => setImporting(false)}>
          <TeamImport {...{ players, onImport }} />
        </Dialog>
      )}
    </>
  );
}
