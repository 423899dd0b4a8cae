// The step in which the batting order is found, or arranged by hand.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Task, useTask } from "../core/hooks.ts";
import { extend } from "../core/request.ts";
import { Button, Notice, Segments, Working } from "../parts/basics.tsx";
import { type Form, FormContext, withValues } from "../parts/form.ts";
import { Notes, Trouble } from "../parts/message.tsx";
import { PaperDialog } from "../parts/paper.tsx";
import { Bench, type StepProps } from "../shell/job.tsx";
import { listOf, t } from "../words/words.ts";
import type { Player, Team } from "../work/format.ts";
import {
  arranged,
  basisOf,
  bestOf,
  bestOrder,
  isStale,
  latecomers,
  type Order,
  ownOrder,
  type Slots,
  scoringOf,
  searchOf,
  usedBest,
  useOrder,
} from "./batting.ts";
import { gameForm, plain } from "./form.ts";
import { hasStats, named, present, ROSTER, slottedTable } from "./players.ts";
import { BattingRules } from "./rules.tsx";
import { SlotList } from "./slots.tsx";
import { isAmiss, Standing } from "./standing.tsx";
import { runsText, Verdict } from "./verdict.tsx";

function OrderCard(props: StepProps<Team> & { order: Order; onClose(): void }): JSX.Element {
  const { job, update, order } = props;
  const { slots } = order;
  const files = { [ROSTER]: slottedTable(slots, slots.length, {}) };
  const source = hasStats(job)
    ? { request: scoringOf(job, slots) }
    : {
        request: { words: ["field", ROSTER, "--no-grid"], files },
        table: { words: ["read", "players", ROSTER], files },
      };
  return (
    <PaperDialog
      {...source}
      name={job.name}
      notice={<Standing {...{ job, order }} />}
      controls={{}}
      options={withValues(job.paper, "no-grid", [])}
      onChange={(paper) => update({ paper })}
      onClose={props.onClose}
    />
  );
}

/** `beside` is the runs of the best order, which on a phone is out of sight. */
function Side(props: {
  title: string;
  runs?: number;
  beside?: number;
  children: ComponentChildren;
}): JSX.Element {
  const { title, runs, beside } = props;
  return (
    <section class="stack order" aria-label={title}>
      <div class="row">
        <h2 class="grow">{title}</h2>
        {runs !== undefined && !Number.isNaN(runs) && (
          <output>
            <span class="figure">{runsText(runs)}</span> {t("runs a game")}
            {beside !== undefined && (
              <span class="faint phone">{t("The best: {runs}", { runs: runsText(beside) })}</span>
            )}
          </output>
        )}
      </div>
      {props.children}
    </section>
  );
}

const ESTIMATES = ["proof-takes", "proof-takes-ages"];
const PROOF_NOTES = [...ESTIMATES, "proof-unfinished"];
/** The core gives up at once on a proof that would take longer than this. */
const LONG_SEARCH = "--time-limit=172800";

function Proof({ task, onProve }: { task: Task; onProve(): void }): JSX.Element {
  const note = task.notes.find(({ sentences }) => ESTIMATES.includes(sentences[0].id));
  const { unit, amount } = note?.sentences[0].arguments ?? {};
  if (note && !["seconds", "minutes", "hours"].includes(String(unit)))
    return <p class="hint">{t("A proof would take days, with so many batters.")}</p>;
  const isGuess = note?.sentences.some(({ id }) => id === "proof-time-is-a-guess");
  const count = Math.ceil(Number(amount) / (unit === "seconds" ? 60 : 1));
  const time = t(unit === "hours" ? "About {count} hour[|s]" : "About {count} minute[|s]", {
    count,
  });
  return (
    <div class="row">
      <Button onClick={onProve}>{t("Search until it is proven")}</Button>
      {note && !isGuess && <span class="hint">{time}</span>}
    </div>
  );
}

function useSearch({ job, update, eager }: StepProps<Team>) {
  const task = useTask();
  const [wanted, setWanted] = useState(eager && !job.best ? { words: [] as string[] } : undefined);
  useEffect(task.clear, [basisOf(job)]);
  useEffect(() => {
    if (!wanted) return;
    task.run(extend(searchOf(job), [...wanted.words, "--json"])).then((answer) => {
      if (!answer) return;
      const best = bestOf(job, answer);
      if (hasStats(job)) update({ best, uses: "best" });
      else update({ players: arranged(job.players, bestOrder({ ...job, best }, best)) });
    });
  }, [wanted]);
  // It starts once a change that was made along with it has reached the job.
  return { task, find: (words: string[] = []) => setWanted({ words }) };
}

export function OrderStep(props: StepProps<Team>): JSX.Element {
  const { job, update } = props;
  const { task, find } = useSearch(props);
  const [printing, setPrinting] = useState(false);
  const stats = hasStats(job);
  const best = stats ? job.best : undefined;
  const current = best && !isStale(job) ? best : undefined;
  const own = useOrder(job, ownOrder(job));
  const found = useOrder(job, best && bestOrder(job, best));
  const used = usedBest(job) ? found : own;
  const late = latecomers(job).map(({ name }) => name);
  const sparesOf = (slots: Slots): Player[] =>
    present(job.players).filter((player) => !slots.includes(player));
  const arrange = (order: Slots): void =>
    update({ players: arranged(job.players, order), uses: "own" });

  const fault = task.error ?? own.score?.error;
  const base = gameForm(job, update, named(job.players));
  const takeOuts = (): void => {
    base.change(withValues(base.options, "auto-out", [""]));
    find(stats ? [] : ["--quick"]);
  };
  const form: Form = {
    ...base,
    error: useMemo(() => fault && plain(fault), [fault]),
    retry: (_, once) => find(once),
    cure: ({ id }) =>
      id === "try-auto-out"
        ? { label: t("Take automatic outs"), option: "auto-out", apply: takeOuts }
        : undefined,
  };
  const notes = task.notes.filter(({ sentences }) => !PROOF_NOTES.includes(sentences[0].id));
  return (
    <FormContext.Provider value={form}>
      <Bench rules={<BattingRules {...props} />}>
        <div class="row">
          {stats && !current && (
            <Button primary onClick={() => find()}>
              {t("Find the best order")}
            </Button>
          )}
          {!stats && job.options["max-in-a-row"] && (
            <Button primary={isAmiss(own)} onClick={() => find(["--quick"])}>
              {t("Fit the order to the rules")}
            </Button>
          )}
          <Button disabled={!used.fresh} onClick={() => setPrinting(true)}>
            {t("Print or download")}
          </Button>
        </div>
        <Working task={task} />
        <Trouble />
        {best && !current && (
          <Notice>
            {t("The players or the rules have changed since the best order was found.")}
          </Notice>
        )}
        {current && <Verdict job={job} best={current} />}
        {current && !current.proven && <Proof task={task} onProve={() => find([LONG_SEARCH])} />}
        <Notes notes={notes.map(plain)} />
        {best && (
          <Segments
            label={t("For the card and the field, use")}
            value={job.uses}
            choices={[
              ["best", t("The best order")],
              ["own", t("Your order")],
            ]}
            onChange={(uses) => update({ uses })}
          />
        )}
        {late.length > 0 && (
          <p class="hint">{t("Arriving late, so at the end: {names}", { names: listOf(late) })}</p>
        )}
        <div class="orders">
          {best && (
            <Side title={t("The best order")} runs={current?.runs}>
              <SlotList
                label={t("The best order")}
                slots={found.slots}
                spares={sparesOf(found.slots)}
              />
              <div class="row">
                <Button onClick={() => arrange(found.slots)}>{t("Copy it to your order")}</Button>
              </div>
            </Side>
          )}
          <Side title={t("Your order")} runs={own.score?.runs} beside={current?.runs}>
            <SlotList
              label={t("Your order")}
              slots={own.slots}
              spares={sparesOf(own.slots)}
              onArrange={arrange}
            />
            {own.score?.allowed === false && (
              <Notice kind="warning">⚠ {t("Your order breaks the rules.")}</Notice>
            )}
            <p class="hint">{t("Drag a batter by the dots, or use the arrows.")}</p>
          </Side>
        </div>
      </Bench>
      {printing && <OrderCard {...props} order={used} onClose={() => setPrinting(false)} />}
    </FormContext.Provider>
  );
}
