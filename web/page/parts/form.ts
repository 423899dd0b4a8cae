// A job's options, the control that stands for each, and the changes that a message suggests.
import { createContext } from "preact";
import { type Mention, type Message, mentions, type Sentence } from "../core/messages.ts";
import { type Phrase, t } from "../words/words.ts";
import type { Options } from "../work/format.ts";

export interface Control {
  label: Phrase;
  hint?: Phrase;
  /** What to call a break of it, where the label would not do. */
  broken?: Phrase;
  /** A switch has none. "other" is drawn by its job, or is only named in messages. */
  kind?: "menu" | "ticks" | "number" | "text" | "other";
  choices?: Record<string, Phrase>;
  /** What holds while it has no value. */
  unset?: Phrase;
  /** The same, where that is a number. */
  placeholder?: string;
  /** Its value, as a message spells it, would mean nothing to a user of the page. */
  mute?: boolean;
  min?: number;
  max?: number;
  step?: number | "any";
}

export type Controls = Record<string, Control>;

export interface Cure {
  label: string;
  /** The control that it changes. */
  option?: string;
  /** The options that its sentence names are no cure of their own. */
  alone?: boolean;
  apply(): void;
}

export interface Form {
  controls: Controls;
  options: Options;
  change(options: Options): void;
  error?: Message;
  /** The same as `change`, and then the job runs again. */
  retry?(options: Options, once?: string[]): void;
  /** For advice that only this job can follow. */
  cure?(sentence: Sentence): Cure | Cure[] | undefined;
  /** Names a line of one of the job's files, such as by the person who is on it. */
  locate?(message: Message): string | undefined;
}

export const FormContext = createContext<Form>({ controls: {}, options: {}, change() {} });

export function withValues(options: Options, option: string, values: string[]): Options {
  const { [option]: _, ...others } = options;
  return values.length ? { ...others, [option]: values } : others;
}

function without(options: Options, { option, value }: Mention): Options {
  const kept = value === null ? [] : (options[option] ?? []).filter((other) => other !== value);
  return withValues(options, option, kept);
}

/** An option in the words of its control. */
export function nameOf(controls: Controls, { option, value }: Mention): string {
  const control = controls[option];
  if (!control) return t("another setting");
  const choice = value && control.choices?.[value];
  return value && !control.mute
    ? `${t(control.label)}: ${choice ? t(choice) : value}`
    : t(control.label);
}

/** Options that have no control: a message offers them, for one run. */
export const OFFERS: Record<string, { label: Phrase; word: string }> = {
  anyway: { label: "Make the best of it", word: "--anyway" },
  "time-limit": { label: "Search for longer", word: "--time-limit=120" },
};

export const withoutOffers = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !(name in OFFERS)));

/** Sentences that name options under which the job is known to succeed, or without which it is. */
const ADVICE = /^((draws|all-fit|courses-fit)-|plan-with)/;

function advisedCure({ controls, options, retry }: Form, sentence: Sentence): Cure[] {
  const named = mentions(sentence);
  if (!retry || !ADVICE.test(sentence.id) || !named.length) return [];
  if (!named.every(({ option }) => option in controls)) return [];
  const [first, ...others] = named;
  const drops = /(draws|fit|or|plan)-without/.test(sentence.id);
  const next = drops
    ? without(options, first)
    : withValues(options, first.option, [first.value ?? ""]);
  const setting = nameOf(controls, first);
  const label = drops
    ? t("Go on without “{setting}”", { setting })
    : t("Change to “{setting}”", { setting });
  return [{ label, option: first.option, apply: () => retry(others.reduce(without, next)) }];
}

function offeredCures({ options, retry }: Form, sentence: Sentence): Cure[] {
  return mentions(sentence).flatMap(({ option }) => {
    const offer = OFFERS[option];
    return offer && retry
      ? [{ label: t(offer.label), apply: () => retry(options, [offer.word]) }]
      : [];
  });
}

function curesIn(form: Form, sentence: Sentence): Cure[] {
  const own = [form.cure?.(sentence) ?? []].flat();
  if (own.some(({ alone }) => alone)) return own;
  return [...own, ...advisedCure(form, sentence), ...offeredCures(form, sentence)];
}

export function curesOf(form: Form, message: Message): Cure[] {
  return message.sentences.flatMap((sentence) => curesIn(form, sentence));
}

/** The control that an error belongs beside, if any. */
export function homeOf(form: Form, error: Message): string | undefined {
  const cured = curesOf(form, error).map(({ option }) => option);
  const named = error.sentences.flatMap(mentions).map(({ option }) => option);
  return [...cured, ...named].find((option) => option && document.getElementById(idOf(option)));
}

export const idOf = (option: string): string => `setting-${option}`;
