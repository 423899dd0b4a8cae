// Takes text or a file, shows what the core made of it, and lets the user put that right.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer } from "../core/engine.ts";
import { useLatest } from "../core/hooks.ts";
import { type Message, mentions, type Reading } from "../core/messages.ts";
import { type Phrase, t } from "../words/words.ts";
import type { Options } from "../work/format.ts";
import { toggled } from "../work/lists.ts";
import { useDraft } from "../work/store.ts";
import { asChoices, Button, More, Notice, Remove, TextBox, TextField } from "./basics.tsx";
import { Columns, LeftOut, withMeaning } from "./columns.tsx";
import { DropZone, FileButton, type Source } from "./files.tsx";
import { type Controls, type Form, FormContext } from "./form.ts";
import { Notes, Said, Trouble } from "./message.tsx";
import { Setting, Spot } from "./setting.tsx";

export interface Outcome<T> {
  answer: Answer;
  value?: T;
  /** The columns that were kept without being asked for. */
  show?: string[];
}

const controls: Controls = {
  column: { label: "What each column holds", kind: "other", mute: true },
  sheet: { label: "Sheet", kind: "menu", unset: "Automatic" },
  names: { label: "This is a seating chart, with a name at each desk" },
  encoding: {
    label: "If letters look wrong, read them as",
    kind: "menu",
    unset: "Automatic",
    choices: {
      "UTF-8": "Unicode",
      CP949: "Korean",
      CP932: "Japanese",
      GBK: "Simplified Chinese",
      BIG5: "Traditional Chinese",
      "WINDOWS-1252": "Western European",
      MACINTOSH: "Western European, from an old Mac",
      "WINDOWS-1250": "Central European",
      "WINDOWS-1251": "Cyrillic",
      "WINDOWS-1253": "Greek",
      "WINDOWS-1254": "Turkish",
      "WINDOWS-1256": "Arabic",
      "WINDOWS-1257": "Baltic",
      "WINDOWS-874": "Thai",
    },
  },
};

export interface Kind<T> {
  prompt: Phrase;
  example: Phrase;
  /** What a column may hold, by the core's word for it. "keep" is for one that is only carried. */
  meanings: Record<string, Phrase>;
  /** Whether it may be a sheet of names. */
  charts?: boolean;
  /** Whether a further file is read along with the first, as one of `others`. */
  joins?: boolean;
  /** What a column may hold in a table whose counts are passed over. */
  withoutCounts?: string[];
  read(source: Source, options: Options, drop: AbortSignal, others: Source[]): Promise<Outcome<T>>;
}

/** For a header in which the core knows no title, so that it has no columns to offer. */
function TitleOfNames({ onDone }: { onDone(title: string): void }): JSX.Element {
  const [title, setTitle] = useState("");
  return (
    <Spot option="column">
      <TextField
        label={t("If the first row has titles, type the one above the names")}
        value={title}
        onChange={setTitle}
      />
      <div class="row">
        <Button disabled={!title.trim()} onClick={() => onDone(title.trim())}>
          {t("Read it again")}
        </Button>
      </div>
    </Spot>
  );
}

/** Those that the notes have not told of. */
function Skipped({ reading, notes }: { reading: Reading; notes: Message[] }): JSX.Element {
  const told = notes.map(({ sentences }) => sentences[0].id);
  return (
    <>
      {reading.skipped
        .filter(({ reason }) => !told.includes(reason.sentences[0].id))
        .map(({ reason }) => (
          <Notice key={reason.sentences[0].id}>
            <Said message={reason} label={t("Skipped")} />
          </Notice>
        ))}
    </>
  );
}

/** The note that a bare list has no header, which the glimpse of it shows better. */
const EXPECTED = "bare-list";
const TYPING_MS = 200;
/** More lines than this without a pause were pasted. A phone's keyboard does not say so. */
const MOST_TYPED = 3;

/** The box asks for one name to a line, which settles the core's doubt about a lone "Ada Brook". */
async function readTyped<T>(
  kind: Kind<T>,
  text: string,
  options: Options,
  drop: AbortSignal,
): Promise<Outcome<T>> {
  const read = (bytes: string): Promise<Outcome<T>> =>
    kind.read({ name: t("the text"), bytes }, options, drop, []);
  const outcome = await read(text);
  const isLone =
    outcome.answer.error?.sentences[0].id === "one-or-several" && !/[\n\t,;]/.test(text.trim());
  return isLone ? read(`name\n${text}`) : outcome;
}

/** `children` shows a result and the buttons that accept it. `name` is a file's, if it was one. */
export function Importer<T>(props: {
  kind: Kind<T>;
  children(value: T, name: string | undefined): ComponentChildren;
}): JSX.Element {
  const { kind } = props;
  const [text, setText] = useDraft(kind.prompt);
  const [files, setFiles] = useState<Source[]>([]);
  const file = files.at(0);
  const [refusal, setRefusal] = useState("");
  const [options, setOptions] = useState<Options>({});
  const { value: outcome, fresh } = useLatest(
    (drop) => {
      if (file) return kind.read(file, options, drop, files.slice(1));
      return text.trim() ? readTyped(kind, text, options, drop) : undefined;
    },
    [text, files, options],
    file ? 0 : TYPING_MS,
  );
  // What came in one piece is finished, and the button that takes it may be below the screen's edge.
  const result = useRef<HTMLFieldSetElement>(null);
  const lines = text.split("\n").length;
  const before = useRef({ lines, files });
  useEffect(() => {
    if (files !== before.current.files || lines > before.current.lines + MOST_TYPED)
      result.current?.scrollIntoView({ block: "nearest" });
    before.current = { lines, files };
  }, [outcome]);
  const start = (change: (old: Source[]) => Source[]): void => {
    setFiles(change);
    setRefusal("");
    setOptions({});
  };
  const onTaken = ({ target }: Event): void => {
    if (!file && (target as Element).closest("button")) setText("");
  };
  const onFile = (source: Source): void =>
    start((old) => [...old.filter(({ name }) => kind.joins && name !== source.name), source]);
  const takers = { onFile, onRefusal: setRefusal };
  const reading = outcome?.answer.readings[0];
  const shown = options.show ?? outcome?.show ?? [];
  const form: Form = {
    controls,
    options,
    change: setOptions,
    error: outcome?.answer.error,
    locate: ({ file, line }) =>
      [files.length > 1 && file, line && t("Line {line}", { line })].filter(Boolean).join(" · "),
    cure(sentence) {
      const named = mentions(sentence);
      if (kind.charts && !options.names && named.some(({ option }) => option === "names"))
        return {
          label: t("Read it as a seating chart"),
          apply: () => setOptions({ ...options, names: [""] }),
        };
      if (kind.withoutCounts && reading && sentence.id === "missing-counts") {
        const column = reading.columns
          .filter(({ meaning }) => meaning && !kind.withoutCounts?.includes(meaning))
          .map(({ title }) => `${title}=ignore`);
        return {
          label: t("Go on without the stats"),
          apply: () => setOptions({ ...options, column }),
        };
      }
      const mapping = named.find(({ option }) => option === "column")?.value ?? "";
      const [, title, meaning] = /^(.*)=(.*)$/.exec(mapping) ?? [];
      if (!(meaning in kind.meanings) || !reading?.columns.some((one) => one.title === title))
        return;
      return {
        label: t("Read “{title}” as: {meaning}", { title, meaning: t(kind.meanings[meaning]) }),
        option: "column",
        apply: () => setOptions(withMeaning(options, shown, title, meaning)),
      };
    },
  };
  return (
    <FormContext.Provider value={form}>
      <DropZone {...takers}>
        {file ? (
          files.map((one) => (
            <p key={one.name} class="chosen">
              <strong>{one.name}</strong>
              <Remove
                label={t("Put this file away")}
                onClick={() => start((old) => toggled(old, one, false))}
              />
            </p>
          ))
        ) : (
          <TextBox
            label={t(kind.prompt)}
            placeholder={t(kind.example)}
            value={text}
            onChange={setText}
          />
        )}
        <div class="row">
          <FileButton {...takers}>
            {file && kind.joins ? t("Join another file") : t("Choose a file")}
          </FileButton>
          <span class="hint">{t("or drop one here: Excel, CSV or text")}</span>
        </div>
      </DropZone>
      {refusal && <Notice kind="error">{refusal}</Notice>}
      <Trouble />
      {outcome && (
        <Notes
          notes={outcome.answer.notes.filter(({ sentences }) => sentences[0].id !== EXPECTED)}
        />
      )}
      {outcome?.value && reading && <Skipped reading={reading} notes={outcome.answer.notes} />}
      {outcome?.value && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: it only hears its buttons, each of which takes the text
        <fieldset ref={result} class="stack result" disabled={!fresh} onClick={onTaken}>
          {props.children(outcome.value, file?.name.replace(/\.\w+$/, ""))}
        </fieldset>
      )}
      {outcome?.value && reading && <LeftOut {...{ reading, options, shown }} />}
      <div hidden={!outcome}>
        <More label={t("Was it read wrongly?")}>
          {reading?.header_line ? (
            <Columns {...{ reading, shown, form }} meanings={kind.meanings} />
          ) : (
            "name" in kind.meanings && (
              <TitleOfNames
                onDone={(title) => setOptions({ ...options, column: [`${title}=name`] })}
              />
            )
          )}
          <Setting
            option="sheet"
            choices={asChoices((reading?.sheets.length ?? 0) > 1 ? (reading?.sheets ?? []) : [])}
          />
          {file && !reading?.sheet && <Setting option="encoding" />}
          {kind.charts && <Setting option="names" />}
        </More>
      </div>
    </FormContext.Provider>
  );
}
