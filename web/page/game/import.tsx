// Getting a team, or one of its earlier games, in.
import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { asChoices, Button, Dialog, Menu, Notice } from "../parts/basics.tsx";
import { FormContext, withValues } from "../parts/form.ts";
import { Importer } from "../parts/importer.tsx";
import { Glimpse } from "../parts/tables.tsx";
import { listOf, t } from "../words/words.ts";
import type { Player } from "../work/format.ts";
import { COUNTS, countsOf } from "./players.ts";
import { GROUPS, type Squad, squadKind } from "./reading.ts";
import { updated } from "./updating.ts";

/** A table of more is no longer quick to edit, and no team. */
const MOST_PLAYERS = 100;

function Groups({ groups }: Squad): JSX.Element {
  const { options, change } = useContext(FormContext);
  const where = options.where ?? [];
  return (
    <div class="row">
      {Object.entries(GROUPS)
        .filter(([title]) => groups[title].length > 1)
        .map(([title, label]) => {
          const own = where.find((condition) => condition.startsWith(`${title}=`));
          const others = where.filter((condition) => condition !== own);
          const choose = (value: string): void =>
            change(withValues(options, "where", value ? [...others, `${title}=${value}`] : others));
          return (
            <Menu
              key={title}
              label={t(label)}
              value={own?.slice(title.length + 1) ?? ""}
              choices={[["", t("All")], ...asChoices(groups[title])]}
              onChange={choose}
            />
          );
        })}
    </div>
  );
}

function SquadGlimpse({ players }: Squad): JSX.Element {
  const counts = countsOf(players);
  return (
    <Glimpse
      titles={[t("Name"), t("Jersey"), ...counts.map((title) => t(COUNTS[title][0]))]}
      rows={players.map((one) => [one.name, one.number, ...counts.map((c) => one.counts[c])])}
    />
  );
}

export function TeamImport(props: {
  players: Player[];
  onImport(players: Player[], replaces?: boolean): void;
}): JSX.Element {
  const { players, onImport } = props;
  return (
    <Importer kind={squadKind}>
      {(squad) => {
        const count = squad.players.length;
        const all = count <= MOST_PLAYERS ? updated(players, squad.players) : players;
        const added = all.slice(players.length).map(({ name }) => name);
        return (
          <>
            <Groups {...squad} />
            {count > 0 && <SquadGlimpse {...squad} />}
            {count > MOST_PLAYERS && (
              <Notice kind="warning">
                ⚠ {t("{count} players are too many for one team. Choose a team.", { count })}
              </Notice>
            )}
            {players.length > 0 && added.length > 0 && (
              <Notice>{t("New to the team: {names}", { names: listOf(added) })}</Notice>
            )}
            {count > 0 && count <= MOST_PLAYERS && (
              <div class="row">
                <Button primary onClick={() => onImport(all)}>
                  {players.length
                    ? t("Add or update {count} player[|s]", { count })
                    : t("Add {count} player[|s]", { count })}
                </Button>
                {players.length > 0 && (
                  <Button onClick={() => onImport(updated([], squad.players), true)}>
                    {t("Replace the present list")}
                  </Button>
                )}
              </div>
            )}
          </>
        );
      }}
    </Importer>
  );
}

const gameKind: typeof squadKind = {
  ...squadKind,
  prompt: "Paste a game's positions, as jari saved them",
  example: "name\t1\t2\t3\nAda Brook\tP\tP\tbench",
  joins: false,
};

export function GameImport(props: { onImport(table: string, file?: string): void }): JSX.Element {
  const [open, setOpen] = useState(false);
  const label = t("Open an earlier game");
  const accept = (table: string, file?: string): void => {
    props.onImport(table, file);
    setOpen(false);
  };
  return (
    <div class="row">
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {open && (
        <Dialog title={label} look="wide" onClose={() => setOpen(false)}>
          <Importer kind={gameKind}>
            {(squad, file) =>
              squad.isPlan ? (
                <>
                  <SquadGlimpse {...squad} />
                  <div class="row">
                    <Button primary onClick={() => accept(squad.table, file)}>
                      {t("Add this game")}
                    </Button>
                  </div>
                </>
              ) : (
                <Notice kind="error">
                  {t("This has no positions under innings. Open a game that jari saved.")}
                </Notice>
              )
            }
          </Importer>
        </Dialog>
      )}
    </div>
  );
}
