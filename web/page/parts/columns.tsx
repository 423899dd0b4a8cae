// What each column of a file was taken for, and the menus that change it.
import type { JSX } from "preact";
import type { Reading } from "../core/messages.ts";
import { type Phrase, t } from "../words/words.ts";
import type { Options } from "../work/format.ts";
import { toggled } from "../work/lists.ts";
import { type Choices, Menu } from "./basics.tsx";
import { type Form, withValues } from "./form.ts";
import { Spot } from "./setting.tsx";

export function withMeaning(
  options: Options,
  shown: string[],
  title: string,
  meaning: string,
): Options {
  const others = (options.column ?? []).filter((mapping) => !mapping.startsWith(`${title}=`));
  const mapping = meaning === "keep" ? [] : [`${title}=${meaning}`];
  return {
    ...withValues(options, "column", [...others, ...mapping]),
    show: toggled(shown, title, meaning === "keep"),
  };
}

function meaningOf(
  { title, meaning }: Reading["columns"][0],
  options: Options,
  shown: string[],
): string {
  const mapping = options.column?.find((one) => one.startsWith(`${title}=`));
  return (
    mapping?.slice(title.length + 1) ?? (shown.includes(title) ? "keep" : (meaning ?? "ignore"))
  );
}

const TITLES_SHOWN = 6;

export function LeftOut(props: {
  reading: Reading;
  options: Options;
  shown: string[];
}): JSX.Element | null {
  const titlesOf = (ignored: boolean): string[] =>
    props.reading.columns
      .filter((column) => (meaningOf(column, props.options, props.shown) === "ignore") === ignored)
      .map(({ title }) => title);
  // An export may have H for batting and again for pitching.
  const used = titlesOf(false);
  const titles = titlesOf(true).filter((title) => title && !used.includes(title));
  if (titles.length === 0) return null;
  const more = titles.length - TITLES_SHOWN;
  const columns = [
    ...titles.slice(0, TITLES_SHOWN),
    ...(more > 0 ? [t("and {more} more", { more })] : []),
  ];
  return (
    <p class="hint">
      {t("Columns left out, as not needed: {columns}", { columns: columns.join(", ") })}
    </p>
  );
}

export function Columns(props: {
  reading: Reading;
  meanings: Record<string, Phrase>;
  shown: string[];
  form: Form;
}): JSX.Element {
  const { reading, meanings, shown, form } = props;
  const choices: Choices = Object.entries(meanings).map(([value, name]) => [value, t(name)]);
  return (
    <Spot option="column">
      <fieldset class="columns">
        <legend>{t("What each column holds")}</legend>
        {reading.columns
          .filter(({ title }) => title)
          .map((column) => {
            const { number, title } = column;
            const value = meaningOf(column, form.options, shown);
            const known = value === "ignore" || value in meanings;
            return (
              <Menu
                key={number}
                label={title}
                value={value}
                choices={[
                  ["ignore", t("Not used")],
                  ...choices,
                  ...(known ? [] : [[value, t("Used")] as Choices[0]]),
                ]}
                onChange={(next) => form.change(withMeaning(form.options, shown, title, next))}
              />
            );
          })}
      </fieldset>
    </Spot>
  );
}
