// The step in which the field is planned, and the card printed.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Mention, Sentence } from "../core/messages.ts";
import { Button, Working } from "../parts/basics.tsx";
import {
  type Cure,
  type Form,
  FormContext,
  homeOf,
  withoutOffers,
  withValues,
} from "../parts/form.ts";
import { Notes, Trouble } from "../parts/message.tsx";
import { PaperDialog } from "../parts/paper.tsx";
import { Setting } from "../parts/setting.tsx";
import { BreakList } from "../plans/status.tsx";
import { Bench, type StepProps } from "../shell/job.tsx";
import { listOf, t } from "../words/words.ts";
import type { Options, Player, Team } from "../work/format.ts";
import { toggled } from "../work/lists.ts";
import { bestOrder, ownOrder, usedBest, useOrder } from "./batting.ts";
import { emptyPositions, fieldOf, rowsOf, useField, withLock } from "./fielding.ts";
import { gameForm, lockIn, plain, plainBreak } from "./form.ts";
import { Grid } from "./grid.tsx";
import { inningsOf, POSITIONS, playedOf, present, withPlayer } from "./players.ts";
import { FieldRules, Locks, Played } from "./rules.tsx";
import { nextGame } from "./season.tsx";
import { isAmiss, Standing } from "./standing.tsx";

/** Advice that changes a player, and not an option. */
function playerCure({ job, update }: StepProps<Team>, sentence: Sentence): Cure | undefined {
  const { id, arguments: given } = sentence;
  const lock = id === "plan-without" && lockIn(given.option as Mention);
  const player = present(job.players).find(({ name }) => name === (lock ? lock[0] : given.name));
  if (!player) return;
  const { name } = player;
  const cure = (label: string, players: Player[]): Cure => ({
    label,
    alone: true,
    apply: () => update({ players }),
  });
  const barred = (cannot: string[]): Player[] => withPlayer(job.players, player, { cannot });
  const position = String(given.position);
  if (lock)
    return cure(
      t("Unlock {name} in inning {inning}", { name, inning: lock[1] }),
      withLock(job.players, player, lock[1], ""),
    );
  if (id === "plan-if-able") return cure(t("Let {name} play anywhere", { name }), barred([]));
  if (id === "plan-if-able-at")
    return cure(
      t("Let {name} play: {position}", { name, position: t(POSITIONS[position]) }),
      barred(toggled(player.cannot, position, false)),
    );
}

/** The plan is made afresh each time, so what a message offered for one run is kept as an option. */
function withOffers(options: Options, words: string[]): Options {
  const offers = words.map((word) => word.slice(2).split("="));
  return { ...options, ...Object.fromEntries(offers.map(([name, value = ""]) => [name, [value]])) };
}

export function FieldStep(props: StepProps<Team>): JSX.Element {
  const { job, update } = props;
  const [printing, setPrinting] = useState(false);
  const best = usedBest(job);
  const order = useOrder(job, best ? bestOrder(job, best) : ownOrder(job));
  const { slots } = order;
  const rows = rowsOf(job, slots).filter((player) => !player?.away);
  const wanted = fieldOf(job, slots);
  const { task, field, fresh } = useField(
    job.options["auto-out"] && !order.fresh ? undefined : wanted,
    rows.filter((player) => player !== null),
    (field) => update({ field }, true),
  );
  const empty = field ? emptyPositions(field).map((position) => t(POSITIONS[position])) : [];
  const base = gameForm(job, update, rowsOf(job, slots));
  const change = (options: Options): void =>
    base.change(options.played ? options : withoutOffers(options));
  const form: Form = {
    ...base,
    error: useMemo(() => task.error && plain(task.error), [task.error]),
    change,
    retry: (options, once) => (once ? base.change(withOffers(options, once)) : change(options)),
    cure: (sentence) => playerCure(props, sentence),
  };
  const another = (): void => {
    const seed = Math.trunc(Number(job.options.seed?.[0]) || 0) + 1;
    update({ options: withValues(job.options, "seed", [String(seed)]) });
  };
  const [innings, played] = [inningsOf(job), playedOf(job)];
  const keep = async (innings: number): Promise<void> => {
    if (job.field) update(await nextGame(job, job.field.table, innings));
    props.restart();
  };
  return (
    <FormContext.Provider value={form}>
      <Bench rules={<FieldRules {...props} />}>
        <div class="row">
          <Button primary disabled={!fresh} onClick={() => setPrinting(true)}>
            {t("Print or download")}
          </Button>
          {!played && <Button onClick={another}>{t("Another plan")}</Button>}
        </div>
        <Played job={job} />
        <Working task={task} />
        <Trouble />
        {form.error && homeOf(form, form.error) && (
          <p>{t("No plan yet. The message beside the rule says what to change.")}</p>
        )}
        <Standing {...{ job, order }} onMend={props.back} />
        {field && <BreakList breaks={field.breaks.map(plainBreak)} fewest={field.fewest_breaks} />}
        {!field?.breaks.length && <Notes notes={(field ?? task).notes.map(plain)} />}
        <Grid
          {...{ job, rows, field }}
          batting={slots.length}
          busy={!fresh && !task.error}
          onChange={(players) => update({ players })}
        />
        <Locks {...props} />
        <output class="hint">
          {field?.breaks.length === 0 && !isAmiss(order) && t("Every rule is met.")}{" "}
          {empty.length > 0 &&
            t("With too few players, these stay empty: {positions}", { positions: listOf(empty) })}
        </output>
        <p class="hint">{t("A dash is the bench. Choose a cell to lock a player there.")}</p>
        <div class="row">
          <Button disabled={!fresh} onClick={() => keep(innings)}>
            {t("Keep this game, and begin the next")}
          </Button>
          {played > 0 && played < innings && (
            <Button onClick={() => keep(played)}>
              {t("It ended early: keep only {count} inning[|s]", { count: played })}
            </Button>
          )}
        </div>
      </Bench>
      {printing && (
        <PaperDialog
          name={job.name}
          request={wanted.request}
          notice={<Standing {...{ job, order }} />}
          controls={{ "no-grid": { label: "Only the batting order" } }}
          options={job.paper}
          onChange={(paper) => update({ paper })}
          onClose={() => setPrinting(false)}
        >
          <Setting option="no-grid" />
        </PaperDialog>
      )}
    </FormContext.Provider>
  );
}
