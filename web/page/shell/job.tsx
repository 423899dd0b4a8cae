// The frame that every job shares: which class, exam or team, and its steps.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Menu, Notice, TextField } from "../parts/basics.tsx";
import { type Phrase, t } from "../words/words.ts";
import type { Work } from "../work/format.ts";
import { freeName, removed, replaced } from "../work/lists.ts";
import { changed, type Update, update, waiveUntilTouched } from "../work/store.ts";
import { addressOf, go, type Route } from "./route.ts";

export type JobKey = Exclude<keyof Work, "puzzles">;
type Item<K extends JobKey> = Work[K][number];

export interface StepProps<T> {
  job: T;
  update: Update<T>;
  next(): void;
  back(): void;
  /** To the first step. */
  restart(): void;
  /** An example was just opened, and its result should show without a click. */
  eager: boolean;
}

export interface Job<K extends JobKey> {
  key: K;
  title: Phrase;
  who: Phrase;
  pitch: Phrase;
  noun: Record<"name" | "numbered" | "add" | "remove", Phrase>;
  steps: {
    label: Phrase;
    Step(props: StepProps<Item<K>>): JSX.Element;
    /** What must be done before this step. */
    lacks?(item: Item<K>): Phrase | false;
  }[];
  /** The step that an example opens at. Default: the last. */
  showcase?: number;
  blank(name: string): Item<K>;
  example(): Promise<Item<K>>;
}

let freshExample: unknown;

function setItems<K extends JobKey>(
  { key }: Job<K>,
  change: (items: Item<K>[]) => Item<K>[],
  follows?: boolean,
): void {
  update((work) => ({ [key]: change(work[key]) }), follows);
}

export async function openExample<K extends JobKey>(job: Job<K>): Promise<void> {
  const example = await job.example();
  freshExample = example;
  waiveUntilTouched();
  setItems(job, (items) => {
    go({ screen: job.key, item: items.length, step: job.showcase ?? job.steps.length - 1 });
    return [...items, example];
  });
}

/** The rules beside the result. On a phone they come after it, unless they are `first`. */
export function Bench(props: {
  rules: ComponentChildren;
  heading?: string;
  first?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const heading = props.heading ?? t("Rules");
  const side = (
    <section class="card stack side" aria-label={heading}>
      <h2>{heading}</h2>
      {props.rules}
    </section>
  );
  return (
    <div class="bench">
      {props.first && side}
      <div class="card stack">{props.children}</div>
      {!props.first && side}
    </div>
  );
}

function Manage<K extends JobKey>(props: {
  job: Job<K>;
  item: Item<K>;
  onName(name: string): void;
  onRemove(): void;
  onClose(): void;
}): JSX.Element {
  const { noun } = props.job;
  return (
    <Dialog title={t(noun.name)} onClose={props.onClose}>
      <TextField label={t("Name")} value={props.item.name} onChange={props.onName} />
      <div class="row">
        <Button primary onClick={props.onClose}>
          {t("Done")}
        </Button>
        <Button onClick={props.onRemove}>{t(noun.remove)}</Button>
      </div>
    </Dialog>
  );
}

export function JobScreen<K extends JobKey>({
  job,
  work,
  route,
}: {
  job: Job<K>;
  work: Work;
  route: Route;
}): JSX.Element {
  const [managing, setManaging] = useState(false);
  const items: Item<K>[] = work[job.key];
  const names = items.map(({ name }) => name);
  // One past the last is a new one, which joins the work with its first change.
  const index = Math.min(route.item, items.length);
  const item = items[index] ?? job.blank(freeName(names, (n) => t(job.noun.numbered, { n })));
  const change: Update<Item<K>> = (how, follows) =>
    setItems(job, (all) => replaced(all, index, changed(all[index] ?? item, how)), follows);
  const step = Math.min(route.step, job.steps.length - 1);
  const { Step, lacks } = job.steps[step];
  const lacking = lacks?.(item);
  // With nobody listed yet, the way on is the button that takes the list.
  const following = (step > 0 || !job.steps.at(-1)?.lacks?.(item)) && job.steps[step + 1];
  const at = (place: Partial<Route>): Route => ({ screen: job.key, item: index, step, ...place });
  const next = (): void => go(at({ step: step + 1 }));
  const remove = (): void => {
    setItems(job, (all) => removed(all, index));
    setManaging(false);
    go(at({ item: 0, step: 0 }));
  };
  return (
    <>
      <div class="row">
        <h1 class="grow">{t(job.title)}</h1>
        <div class="row switcher">
          <Menu
            bare
            label={t(job.noun.name)}
            value={String(index)}
            choices={[
              ...replaced(names, index, item.name),
              ...(index < items.length ? [`+ ${t(job.noun.add)}`] : []),
            ].map((name, i) => [String(i), name])}
            onChange={(chosen) =>
              go(at({ item: Number(chosen), ...(Number(chosen) === items.length && { step: 0 }) }))
            }
          />
          <Button quiet onClick={() => setManaging(true)}>
            {t("Rename or delete")}
          </Button>
        </div>
      </div>
      <nav class="steps" aria-label={t("Steps")}>
        {job.steps.map(({ label }, i) => (
          <a
            key={label}
            href={addressOf(at({ step: i }))}
            aria-current={i === step ? "step" : undefined}
          >
            <span>{i + 1}</span> {t(label)}
          </a>
        ))}
      </nav>
      <div class="step stack">
        {lacking ? (
          <Notice>
            <a href={addressOf(at({ step: 0 }))}>{t(lacking)}</a>
          </Notice>
        ) : (
          <Step
            key={`${index} ${step}`}
            job={item}
            update={change}
            next={next}
            back={() => go(at({ step: step - 1 }))}
            restart={() => go(at({ step: 0 }))}
            eager={item === freshExample}
          />
        )}
      </div>
      {following && (
        <div class="row onward">
          <Button primary onClick={next}>
            {t("Next: {step}", { step: t(following.label) })} <span aria-hidden="true">→</span>
          </Button>
        </div>
      )}
      {managing && (
        <Manage
          {...{ job, item }}
          onName={(name) => change({ name } as Partial<Item<K>>)}
          onRemove={remove}
          onClose={() => setManaging(false)}
        />
      )}
    </>
  );
}
