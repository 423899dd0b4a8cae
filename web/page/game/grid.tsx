// Who plays where in each inning. Choosing a cell locks it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../parts/basics.tsx";
import { t } from "../words/words.ts";
import type { Player, Team } from "../work/format.ts";
import { range } from "../work/lists.ts";
import type { Slots } from "./batting.ts";
import { type Field, isThere, locksOf, usePlayedSpots, withLock } from "./fielding.ts";
import { SPOTS } from "./form.ts";
import { PlayerDialog } from "./player.tsx";
import { INFIELD, inningsOf, POSITIONS, playedOf, positionsOf, withPlayer } from "./players.ts";

const ZONES = ["infield", "outfield", "bench"];

function zoneOf(spot: string): string {
  if (ZONES.includes(spot)) return spot;
  return INFIELD.includes(spot) ? "infield" : "outfield";
}

function LockDialog(props: {
  job: Team;
  player: Player;
  inning: number;
  onLock(spot: string): void;
  onMore(): void;
  onClose(): void;
}): JSX.Element {
  const { job, player, inning, onLock } = props;
  const locked = player.locks[inning - 1];
  const title = t("{name}, inning {inning}", { name: player.name, inning });
  return (
    <Dialog title={title} onClose={props.onClose}>
      <p>{t("Lock this player to one of these. jari plans the rest around it.")}</p>
      <div class="spots">
        {[...positionsOf(job), ...ZONES].map((spot) => (
          <Button
            key={spot}
            primary={spot === locked}
            aria-pressed={spot === locked}
            onClick={() => onLock(spot)}
          >
            {t(SPOTS[spot])}
            {player.cannot.includes(spot) && <small> {t("Cannot")}</small>}
          </Button>
        ))}
      </div>
      <div class="row">
        {locked && <Button onClick={() => onLock("")}>{t("Unlock")}</Button>}
        <Button onClick={props.onMore}>{t("Arrives late or leaves early")}</Button>
      </div>
    </Dialog>
  );
}

export function Grid(props: {
  job: Team;
  /** Today's players, of whom the first `batting` are the order. */
  rows: Slots;
  batting: number;
  field?: Field;
  busy: boolean;
  onChange(players: Player[]): void;
}): JSX.Element {
  const { job, rows, field } = props;
  const [chosen, setChosen] = useState<{ name: string; inning?: number }>();
  const chosenPlayer = rows.find((player) => player && player.name === chosen?.name);
  const inning = chosen?.inning;
  const innings = range(inningsOf(job)).map((i) => i + 1);
  const locks = locksOf(job);
  const playedSpots = usePlayedSpots(job);
  const spotsOf = ({ name }: Player): (string | null)[] =>
    (field?.spots ?? playedSpots)?.get(name) ?? [];
  const cell = (player: Player, inning: number): JSX.Element => {
    const isOver = inning <= playedOf(job);
    if (isOver ? !spotsOf(player)[inning - 1] : !isThere(player, inning))
      return (
        <td key={inning}>
          <span class="unseen">{t("Away")}</span>
        </td>
      );
    const lock = locks.find((one) => one.player === player && one.inning === inning);
    const spot = spotsOf(player)[inning - 1] ?? lock?.spot ?? "";
    const name = player.name;
    const code = POSITIONS[spot] ? spot : "";
    const said = [
      t("{name}, inning {inning}", { name, inning }),
      code,
      spot && t(SPOTS[spot]),
      lock && t("Locked"),
    ];
    return (
      <td key={inning}>
        <button
          type="button"
          class={`${spot && `at-${zoneOf(spot)}`} ${lock ? "locked" : ""}`}
          aria-label={said.filter(Boolean).join(", ")}
          disabled={isOver}
          onClick={() => setChosen({ name, inning })}
        >
          {spot === "bench" ? "–" : code || (spot && <small>{t(SPOTS[spot])}</small>)}
        </button>
      </td>
    );
  };
  const tally = (player: Player | null, zone: string): number | undefined =>
    player && field
      ? spotsOf(player).filter((spot) => spot && zoneOf(spot) === zone).length
      : undefined;
  return (
    <div class="scroller">
      <table class="innings" aria-label={t("Positions by inning")} aria-busy={props.busy}>
        <thead>
          <tr>
            <th scope="col">{t("Inning")}</th>
            {innings.map((inning) => (
              <th key={inning} scope="col">
                {inning}
              </th>
            ))}
            {ZONES.map((zone) => (
              <th key={zone} scope="col" class="roomy tally">
                {t(SPOTS[zone])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((player, row) => (
            <tr key={player?.name ?? row}>
              <th scope="row">
                <span class="slot">{row < props.batting && row + 1}</span>
                <span class={player ? "batter" : "batter faint"}>
                  {player?.name ?? t("Automatic out")}
                </span>
              </th>
              {player ? innings.map((i) => cell(player, i)) : <td colSpan={innings.length} />}
              {ZONES.map((zone) => (
                <td key={zone} class="roomy tally">
                  {tally(player, zone)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {chosenPlayer && !inning && (
        <PlayerDialog
          job={job}
          player={chosenPlayer}
          onChange={(change) => props.onChange(withPlayer(job.players, chosenPlayer, change))}
          onClose={() => setChosen(undefined)}
        />
      )}
      {chosenPlayer && inning && (
        <LockDialog
          job={job}
          player={chosenPlayer}
          inning={inning}
          onMore={() => setChosen({ name: chosenPlayer.name })}
          onLock={(spot) => {
            props.onChange(withLock(job.players, chosenPlayer, inning, spot));
            setChosen(undefined);
          }}
          onClose={() => setChosen(undefined)}
        />
      )}
    </div>
  );
}
