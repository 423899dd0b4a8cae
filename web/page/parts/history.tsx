// A class's earlier seatings, or a team's earlier games.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { fileName } from "../core/request.ts";
import { t } from "../words/words.ts";
import type { Earlier, StoredRequest } from "../work/format.ts";
import { distinct, removed, replaced } from "../work/lists.ts";
import { Dialog, Remove, TextField } from "./basics.tsx";

export function withEarlier(history: Earlier[], title: string, table: string): Earlier[] {
  const titles = history.map(({ title }) => title);
  return [...history, { title: distinct(title, titles), table }];
}

export function historyRequest(history: Earlier[]): StoredRequest {
  const files = history.map(({ title, table }, i) => [`${i + 1}. ${fileName(title)}`, table]);
  return { words: files.map(([name]) => `--history=${name}`), files: Object.fromEntries(files) };
}

/** `children` shows the one that is opened. */
export function History(props: {
  history: Earlier[];
  onChange(history: Earlier[]): void;
  children(table: string): ComponentChildren;
}): JSX.Element {
  const { history, onChange } = props;
  const [open, setOpen] = useState(-1);
  const shown = history[open];
  const nameOf = (i: number): string => history[i].title.trim() || String(i + 1);
  return (
    <>
      <ul class="chips">
        {history.map((_, i) => (
          <li key={i} class="chip">
            <button type="button" onClick={() => setOpen(i)}>
              {nameOf(i)}
            </button>
            <Remove
              label={t("Remove {name}", { name: nameOf(i) })}
              onClick={() => onChange(removed(history, i))}
            />
          </li>
        ))}
      </ul>
      {shown && (
        <Dialog title={nameOf(open)} look="wide" onClose={() => setOpen(-1)}>
          {props.children(shown.table)}
          <TextField
            label={t("Name")}
            value={shown.title}
            onChange={(title) => onChange(replaced(history, open, { ...shown, title }))}
          />
        </Dialog>
      )}
    </>
  );
}
