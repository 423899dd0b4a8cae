// Saving, opening, and remembering on this device.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { textOf } from "../core/engine.ts";
import { Button, Dialog, Notice } from "../parts/basics.tsx";
import { DropZone, download, FileButton, type Source } from "../parts/files.tsx";
import { t } from "../words/words.ts";
import { readWork, writeWork } from "../work/file.ts";
import type { Work } from "../work/format.ts";
import { distinct } from "../work/lists.ts";
import { forget, markSaved, remember, type Store, update } from "../work/store.ts";

/** What is on the page stays, and what the file has besides is added. */
function merged(old: Work, opened: Work): Work {
  const both = <T extends { name: string }>(mine: T[], theirs: T[]): T[] => {
    const known = new Set(mine.map((item) => JSON.stringify(item)));
    const names = mine.map(({ name }) => name);
    const added = theirs.flatMap((item) => {
      const name = t("{name}, from the file", { name: item.name });
      if ([item, { ...item, name }].some((one) => known.has(JSON.stringify(one)))) return [];
      return names.includes(item.name) ? { ...item, name: distinct(name, names) } : item;
    });
    return [...mine, ...added];
  };
  return {
    classes: both(old.classes, opened.classes),
    exams: both(old.exams, opened.exams),
    teams: both(old.teams, opened.teams),
    puzzles: { ...opened.puzzles, ...old.puzzles },
  };
}

function Memory({ memory }: Store): JSX.Element {
  return (
    <>
      <h3>{t("On this device")}</h3>
      <p>
        {t(
          "jari can remember your work in this browser, so that it is there next time. Anyone who uses this browser can then see the names. If you opened jari from a file, so can any other page that is opened from a file. Do not choose this on a shared computer.",
        )}
      </p>
      {memory === "on" && (
        <Notice kind="good">{t("Your work is remembered on this device.")}</Notice>
      )}
      {memory === "failed" && (
        <Notice kind="error">
          {t("This browser has no room for it, or does not allow it. Save a file instead.")}
        </Notice>
      )}
      <div class="row">
        {memory === "off" && <Button onClick={remember}>{t("Remember on this device")}</Button>}
        <Button onClick={forget}>{t("Wipe what this device remembers")}</Button>
      </div>
    </>
  );
}

export function KeepingDialog({ store, onClose }: { store: Store; onClose(): void }): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const save = (): void => {
    download(`jari-${new Date().toLocaleDateString("sv")}.jari`, writeWork(store.work));
    markSaved();
    onClose();
  };
  const open = ({ bytes }: Source): void => {
    const work = readWork(textOf(bytes as Uint8Array));
    if (typeof work === "string") {
      setRefusal(work);
      return;
    }
    update((old) => merged(old, work));
    if (store.safe) markSaved();
    location.hash = "";
    onClose();
  };
  const takers = { onFile: open, onRefusal: setRefusal };
  return (
    <Dialog title={t("Save or open")} onClose={onClose}>
      <h3>{t("In a file")}</h3>
      <p>
        {t(
          "One file holds all your classes, exams and teams. It has names and needs in it, so keep it as you would a register.",
        )}
      </p>
      <DropZone {...takers}>
        <div class="row">
          <Button primary onClick={save}>
            {t("Save to a file")}
          </Button>
          <FileButton {...takers}>{t("Open a saved file")}</FileButton>
        </div>
      </DropZone>
      {refusal && <Notice kind="error">{refusal}</Notice>}
      <Memory {...store} />
    </Dialog>
  );
}
