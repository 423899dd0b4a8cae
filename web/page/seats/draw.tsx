// The step in which a class's seats are drawn, changed and printed.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, type Choices, Menu, Tick } from "../parts/basics.tsx";
import { FormContext, withValues } from "../parts/form.ts";
import { isSomebody, titleOf } from "../people/people.ts";
import { Chart, SeatBar, useLayout } from "../plans/chart.tsx";
import { detailsOf } from "../plans/details.ts";
import { seatingForm } from "../plans/form.ts";
import { PlanPaper } from "../plans/paper.tsx";
import { usePlanner } from "../plans/planner.ts";
import { DiscreetStatus, Origin, Status } from "../plans/status.tsx";
import { needsMet } from "../rooms/edits.ts";
import { Bench, type StepProps } from "../shell/job.tsx";
import { t, today } from "../words/words.ts";
import type { Classroom, Place } from "../work/format.ts";
import { toggled } from "../work/lists.ts";
import { Reveal } from "./reveal.tsx";
import { Rules } from "./rules.tsx";
import { controls, roomFor, setupOf, withHistory } from "./setup.ts";

function SeatRules({ job, update, seat }: StepProps<Classroom> & { seat: string }): JSX.Element {
  const { people, options } = job;
  const closed = options.empty ?? [];
  const pupils: Choices = people.rows.flatMap(
    (one, row): Choices => (isSomebody(one) ? [[String(row), titleOf(one)]] : []),
  );
  const fix = (chosen: string): void => {
    const rows = people.rows.map((one, row) => {
      if (String(row) === chosen) return { ...one, fixed: seat };
      return one.fixed === seat ? { ...one, fixed: "" } : one;
    });
    update({ people: { ...people, rows } });
  };
  return (
    <>
      <Menu
        label={t("Always here")}
        value={String(people.rows.findIndex(({ fixed }) => fixed === seat))}
        choices={[["-1", t("Nobody")], ...pupils]}
        onChange={fix}
      />
      <Tick
        label={t("Keep it empty")}
        value={closed.includes(seat)}
        onChange={(on) =>
          update({ options: withValues(options, "empty", toggled(closed, seat, on)) })
        }
      />
    </>
  );
}

export function DrawStep(props: StepProps<Classroom>): JSX.Element {
  const { job, update } = props;
  const { plan, people, options } = job;
  const setup = useMemo(() => setupOf(job), [people, options, job.room, job.history]);
  const planner = usePlanner(setup, plan, (plan) =>
    update((old) => ({ plan, room: roomFor(old) })),
  );
  const layout = useLayout(plan ?? setup, 0);
  const [chosen, setChosen] = useState<string>();
  const [dialog, setDialog] = useState<"paper" | "reveal">();
  // The projector may still be on when the full screen closes.
  const [discreet, setDiscreet] = useState(false);
  const draw = (): Promise<boolean> =>
    planner.make((options.seed ?? []).map((seed) => `--seed=${seed}`));
  useEffect(() => void (props.eager && draw()), []);

  const fixed = people.rows
    .filter((one) => one.fixed)
    .map(({ name, id, fixed }): Place => ({ name, id, room: "", seat: fixed }));
  const places = plan?.places ?? fixed;
  const swap = (one: string, other: string): void => {
    setChosen(undefined);
    if (places.some(({ seat }) => seat === one || seat === other)) planner.swap(one, other);
  };
  const choose = (seat: string): void => {
    if (plan && chosen && chosen !== seat) swap(chosen, seat);
    else setChosen(chosen === seat ? undefined : seat);
  };
  const reveal = async (): Promise<void> => {
    setDiscreet(true);
    setChosen(undefined);
    await document.documentElement.requestFullscreen?.().catch(() => {});
    setDialog("reveal");
  };
  const close = (): void => {
    setDialog(undefined);
    if (document.fullscreenElement) document.exitFullscreen();
  };
  const rules = discreet ? (
    <>
      <p>{t("The rules are hidden, in case the class can still see the screen.")}</p>
      <Button onClick={() => setDiscreet(false)}>{t("Show the rules")}</Button>
    </>
  ) : (
    <Rules {...{ job, update }} onPlan={planner.mend} />
  );
  return (
    <FormContext.Provider
      value={seatingForm(controls, job, update, planner, needsMet([roomFor(job)]))}
    >
      <Bench rules={rules}>
        <div class="row">
          <Button primary={!plan} onClick={draw}>
            {plan ? t("Draw again") : t("Draw the seats")}
          </Button>
          <Button onClick={reveal}>{t("Show the class")}</Button>
          {plan && (
            <Button primary onClick={() => setDialog("paper")}>
              {t("Print or download")}
            </Button>
          )}
        </div>
        {discreet ? <DiscreetStatus {...{ plan, planner }} /> : <Status {...{ plan, planner }} />}
        {layout && (
          <Chart
            {...{ layout, chosen }}
            places={discreet && !plan ? [] : places}
            detail={
              discreet
                ? () => ({})
                : detailsOf(
                    people,
                    places,
                    (options.mix ?? options.match ?? options.spread)?.[0],
                    plan,
                  )
            }
            closed={options.empty}
            onChoose={choose}
            onDrag={swap}
          />
        )}
        {plan ? (
          <Origin plan={plan} />
        ) : (
          <p class="hint">
            {t("Choose a seat to give it to someone for good, or to keep it empty.")}
          </p>
        )}
        {plan && (
          <div class="row">
            <span class="hint grow">
              {t("To swap two pupils, drag one onto the other, or choose both.")}
            </span>
            <Button
              onClick={() => update({ ...withHistory(job, today(), plan.table), plan: undefined })}
            >
              {t("Keep these seats, and begin the next change")}
            </Button>
          </div>
        )}
        {chosen && (
          <SeatBar
            seat={chosen}
            place={places.find(({ seat }) => seat === chosen)}
            swaps={Boolean(plan)}
            onClose={() => setChosen(undefined)}
          >
            {!discreet && <SeatRules {...props} seat={chosen} />}
          </SeatBar>
        )}
      </Bench>
      {dialog === "reveal" && <Reveal {...{ setup, plan, planner }} onClose={close} />}
      {dialog === "paper" && plan && (
        <PlanPaper
          {...{ plan, job }}
          stale={planner.stale}
          name={job.name}
          onChange={(paper) => update({ paper })}
          onClose={close}
        />
      )}
    </FormContext.Provider>
  );
}
