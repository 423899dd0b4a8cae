// What there is to say about a plan: how it came about, what it breaks, and what has changed.
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Button, Notice, Working } from "../parts/basics.tsx";
import { FormContext, nameOf } from "../parts/form.ts";
import { Notes, Trouble } from "../parts/message.tsx";
import { titleOf } from "../people/people.ts";
import { listOf, t } from "../words/words.ts";
import type { Breaks, Plan } from "../work/format.ts";
import type { Changes, Planner } from "./planner.ts";

const LISTED = 12;

function Few({ lines }: { lines: string[] }): JSX.Element {
  const items = (some: string[]): JSX.Element => (
    <ul>
      {some.map((line, i) => (
        <li key={i}>{line}</li>
      ))}
    </ul>
  );
  return (
    <>
      {items(lines.slice(0, LISTED))}
      {lines.length > LISTED && (
        <details class="minor">
          <summary>{t("and {more} more", { more: lines.length - LISTED })}</summary>
          {items(lines.slice(LISTED))}
        </details>
      )}
    </>
  );
}

export function BreakList({
  breaks,
  fewest,
}: {
  breaks: Breaks;
  fewest: boolean;
}): JSX.Element | null {
  const { controls } = useContext(FormContext);
  if (breaks.length === 0) return null;
  const count = breaks.length;
  const called = (option: string): string => {
    const phrase = controls[option]?.broken;
    return phrase ? t(phrase) : nameOf(controls, { option, value: null });
  };
  return (
    <Notice kind="warning">
      <strong>
        ⚠ {t("This breaks the rules in {count} place[|s].", { count })}{" "}
        {fewest && t("It cannot be done with fewer.")}
      </strong>
      <Few lines={breaks.map(({ rule, people }) => `${called(rule)} — ${listOf(people)}`)} />
    </Notice>
  );
}

function ChangeList({ changes, rooms }: { changes: Changes; rooms: boolean }): JSX.Element {
  const { moved, added, dropped } = changes;
  const where = (room: string, seat: string): string => (rooms ? `${room} ${seat}` : seat);
  const lines = [
    ...added.map((one) =>
      t("{name} joins at {seat}", { name: titleOf(one), seat: where(one.room, one.seat) }),
    ),
    ...dropped.map((one) => t("{name} has left", { name: titleOf(one) })),
    ...moved.map(
      (one) =>
        `${titleOf(one)}: ${where(one.from_room, one.from_seat)} → ${where(one.room, one.seat)}`,
    ),
  ];
  return (
    <Notice kind="good">
      <strong>
        {moved.length
          ? t("{count} [person|people] had to move.", { count: moved.length })
          : t("Nobody had to move.")}{" "}
        {moved.length > 0 && changes.fewest_moves && t("It cannot be done with fewer.")}
      </strong>
      <Few {...{ lines }} />
    </Notice>
  );
}

export function Origin({ plan }: { plan: Plan }): JSX.Element {
  const { origin, seed } = plan;
  const fair = plan.request.words[0] === "reseat";
  const sentences = {
    chance: fair
      ? t("A fair draw: every seating that meets the rules had the same chance.")
      : t("Chance decided who sits where."),
    order: t("Seated in order."),
    search: t("Found by a search, so this is not a fair draw."),
    changed: t("Changed since it was first made."),
  };
  return (
    <output class="hint">
      {sentences[origin]} {origin === "chance" && seed && t("Draw number: {seed}", { seed })}
    </output>
  );
}

export function Status({ plan, planner }: { plan?: Plan; planner: Planner }): JSX.Element {
  const { task, stale, changes } = planner;
  return (
    <>
      <Working task={task} />
      <Trouble />
      {plan && stale && (
        <Notice>
          <p>{t("The people, the room or the rules have changed since these seats were given.")}</p>
          <div class="row">
            <Button onClick={planner.refit}>
              {t("Fit the changes in, moving as few as possible")}
            </Button>
          </div>
        </Notice>
      )}
      {changes && <ChangeList changes={changes} rooms={(plan?.rooms.length ?? 0) > 1} />}
      {plan && (
        <BreakList breaks={plan.breaks} fewest={plan.fewestBreaks && plan.origin !== "changed"} />
      )}
      {!plan?.breaks.length && <Notes notes={task.notes} />}
    </>
  );
}

/** For a screen that the class can see: that something is wrong, but not what or with whom. */
export function DiscreetStatus({ plan, planner }: { plan?: Plan; planner: Planner }): JSX.Element {
  const { task, stale } = planner;
  return (
    <>
      <Working task={task} />
      {(task.error || stale || Boolean(plan?.breaks.length)) && (
        <Notice kind="warning">
          ⚠ {t("There is a message for the teacher. Show the rules to read it.")}
        </Notice>
      )}
    </>
  );
}
