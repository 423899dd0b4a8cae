// The league's rules on batting, and on playing time.

import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { asChoices, type Choices, Menu, More, Remove } from "../parts/basics.tsx";
import { FormContext } from "../parts/form.ts";
import { withEarlier } from "../parts/history.tsx";
import { Setting, Spot } from "../parts/setting.tsx";
import type { StepProps } from "../shell/job.tsx";
import { t, today } from "../words/words.ts";
import type { Player, Team } from "../work/format.ts";
import { range, unique } from "../work/lists.ts";
import { battersOf } from "./batting.ts";
import { locksOf, withLock } from "./fielding.ts";
import { lockName, MOST_INNINGS, OTHER_LIMITS } from "./form.ts";
import { GameImport } from "./import.tsx";
import { hasStats, inningsOf, playedOf, present, USUAL_INNINGS, withPlayer } from "./players.ts";
import { EarlierGames } from "./season.tsx";

const upTo = (last: number): string[] => range(last).map((i) => String(i + 1));

function Innings({ job }: { job: Team }): JSX.Element {
  const counts = upTo(MOST_INNINGS).filter((count) => Number(count) >= playedOf(job));
  return <Setting option="innings" choices={asChoices(counts)} usual={[USUAL_INNINGS]} />;
}

/** It shows before there is a plan too, so that the grid below does not move when one arrives. */
export function Played({ job }: { job: Team }): JSX.Element {
  return (
    <fieldset disabled={!job.field}>
      <Setting option="played" choices={asChoices(upTo(inningsOf(job)))} />
    </fieldset>
  );
}

function placesFor(job: Team, pin: string): Choices {
  const places: Choices = [
    ...upTo(battersOf(job)).map((slot): Choices[0] => [slot, t("Bats in slot {slot}", { slot })]),
    ["last", t("Bats last")],
    ["1-3", t("In the first three")],
    ["4-last", t("After the first three")],
    ["1-last", t("Bats, in any slot")],
  ];
  const isOffered = places.some(([value]) => value === pin);
  return isOffered ? places : [...places, [pin, t("Bats in slot {slot}", { slot: pin })]];
}

function Pins({ job, update }: StepProps<Team>): JSX.Element {
  const here = present(job.players);
  const pin = (player: Player, pin: string): void =>
    update({ players: withPlayer(job.players, player, { pin }) });
  const free = upTo(battersOf(job)).find((slot) => here.every(({ pin }) => pin !== slot));
  const others = here.flatMap((one, i): Choices => (one.pin ? [] : [[String(i), one.name]]));
  return (
    <Spot option="pin">
      <Menu
        label={t("Keep a batter in place")}
        value=""
        choices={[["", t("Choose a batter")], ...others]}
        onChange={(chosen) => pin(here[Number(chosen)], free ?? "1-last")}
      />
      {here
        .filter((player) => player.pin)
        .map((player) => (
          <div key={player.name} class="pin">
            <Menu
              label={player.name}
              value={player.pin}
              choices={placesFor(job, player.pin)}
              onChange={(place) => pin(player, place)}
            />
            <Remove
              label={t("Let {name} bat anywhere", { name: player.name })}
              onClick={() => pin(player, "")}
            />
          </div>
        ))}
    </Spot>
  );
}

export function BattingRules(props: StepProps<Team>): JSX.Element {
  const { players, options } = props.job;
  const sizes = unique([...upTo(present(players).length - 1).reverse(), ...(options.choose ?? [])]);
  const size = <Setting option="choose" choices={asChoices(sizes)} />;
  const streaks = (
    <>
      <Setting option="men-in-a-row" />
      <Setting option="women-in-a-row" />
      <Setting option="lefties-in-a-row" />
      {options["max-in-a-row"] && <Setting option="auto-out" />}
    </>
  );
  if (!hasStats(props.job))
    return (
      <>
        {size}
        <More label={t("Co-ed and other rules")}>{streaks}</More>
        <p class="hint">
          {t("With batting stats in the team's list, jari can find the order that scores most.")}
        </p>
      </>
    );
  return (
    <>
      <Innings job={props.job} />
      <Setting option="run-cap" />
      {options["run-cap"] && <Setting option="open-last-inning" />}
      {size}
      <Pins {...props} />
      <Setting option="model" />
      <More label={t("Co-ed and other rules")}>
        {streaks}
        <Setting option="two-base-walk" />
        <Setting option="regress" />
      </More>
    </>
  );
}

export function Locks({ job, update }: StepProps<Team>): JSX.Element | null {
  const locks = locksOf(job);
  if (locks.length === 0) return null;
  return (
    <Spot option="lock">
      <h2 class="minor">{t("Locked")}</h2>
      <ul class="chips">
        {locks.map(({ player, inning, spot }) => {
          const name = lockName(player.name, inning, spot);
          return (
            <li key={name} class="chip">
              <span>{name}</span>
              <Remove
                label={t("Remove {name}", { name })}
                onClick={() => update({ players: withLock(job.players, player, inning, "") })}
              />
            </li>
          );
        })}
      </ul>
    </Spot>
  );
}

export function FieldRules(props: StepProps<Team>): JSX.Element {
  const { job, update } = props;
  const { options } = useContext(FormContext);
  return (
    <>
      <Innings job={job} />
      {!playedOf(job) && <Setting option="positions" />}
      <Setting option="bench" />
      <Setting option="min-infield" />
      <Setting option="max-at" />
      <Setting option="most-pitched" />
      {OTHER_LIMITS.filter((option) => options[option]).map((option) => (
        <Setting key={option} option={option} />
      ))}
      <EarlierGames {...props} />
      <More label={t("Co-ed and other rules")}>
        <Setting option="least-women" />
        <Setting option="least-men" />
        <Setting option="min-outfield" />
        <Setting option="infield-by" />
        <Setting option="most-caught" />
        <Setting option="seed" />
        <GameImport
          onImport={(table, title = today()) =>
            update({ history: withEarlier(job.history, title, table) })
          }
        />
      </More>
    </>
  );
}
