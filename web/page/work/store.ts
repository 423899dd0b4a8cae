// All that the user has made, its undo, and whether it is safe: in a file or on this device.
import { useState } from "preact/hooks";
import { noWork, readWork, writeWork } from "./file.ts";
import type { Work } from "./format.ts";

export type Change<T> = Partial<T> | ((old: T) => Partial<T>);
/** A change that `follows` from the last one is no step of its own to undo. */
export type Update<T> = (change: Change<T>, follows?: boolean) => void;

export function changed<T extends object>(old: T, change: Change<T>): T {
  return { ...old, ...(typeof change === "function" ? change(old) : change) };
}

const KEY = "jari work";
const MOST_UNDONE = 200;

let listener = (): void => {};
let work = noWork;
let saved = work;
let past: Work[] = [];
let future: Work[] = [];
let typingIn: Element | null = null;
const drafts = new Map<string, string>();
let memory: Store["memory"] = "off";
let waived = false;

export const redraw = (): void => listener();

function store(): void {
  try {
    localStorage.setItem(KEY, writeWork(work));
    memory = "on";
  } catch {
    memory = "failed";
  }
}

function become(next: Work): void {
  if (waived && work === saved) saved = next;
  work = next;
  if (memory !== "off") store();
  redraw();
}

export const update: Update<Work> = (change, follows) => {
  if (follows) {
    const next = changed(work, change);
    if (work === saved) saved = next;
    return become(next);
  }
  // A run of typing in one box is one step to undo.
  const box = document.activeElement?.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (!box || typingIn !== document.activeElement) past = [...past.slice(-MOST_UNDONE), work];
  typingIn = document.activeElement;
  future = [];
  become(changed(work, change));
};

function step(from: Work[], to: Work[]): void {
  const next = from.pop();
  if (!next) return;
  to.push(work);
  typingIn = null;
  become(next);
}
export const undo = (): void => step(past, future);
export const redo = (): void => step(future, past);

export function markSaved(): void {
  saved = work;
  redraw();
}

/** What the page does by itself, such as to show an example, is no work to be lost. */
export function waiveUntilTouched(): void {
  waived = true;
}

export function remember(): void {
  store();
  redraw();
}

/** Wipes the device's copy. The work stays on the page until it is closed. */
export function forget(): void {
  memory = "off";
  redraw();
  localStorage.removeItem(KEY);
}

/** Typing that is not yet part of the work. It outlasts its box, until it is set to "". */
export function useDraft(box: string): [string, (text: string) => void] {
  const [text, setText] = useState(drafts.get(box) ?? "");
  const set = (next: string): void => {
    if (next.trim()) drafts.set(box, next);
    else drafts.delete(box);
    setText(next);
  };
  return [text, set];
}

function recall(text: string | null): void {
  const found = text && readWork(text);
  // What this version cannot read is left as it is, for the version that can.
  memory = found && typeof found !== "string" ? "on" : "off";
  if (found && typeof found !== "string") work = found;
}

const isSafe = (): boolean => work === saved || memory === "on";

export function openStore(): void {
  for (const touch of ["pointerdown", "click", "keydown", "input", "drop"])
    addEventListener(touch, () => (waived = false), { capture: true });
  addEventListener("beforeunload", (event) => {
    if (!isSafe() || drafts.size > 0) event.preventDefault();
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== KEY && key !== null) return;
    if (memory === "off" && work !== noWork) return;
    recall(newValue);
    redraw();
  });
  try {
    recall(localStorage.getItem(KEY));
  } catch {
    // A browser that blocks storage has nothing to recall.
  }
}

export interface Store {
  work: Work;
  /** "failed" is when the user asked for it, and the browser's storage is full or shut. */
  memory: "off" | "on" | "failed";
  safe: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

/** For the root of the page, which hands the work down. */
export function useStore(): Store {
  const [, refresh] = useState({});
  listener = () => refresh({});
  return { work, memory, safe: isSafe(), canUndo: past.length > 0, canRedo: future.length > 0 };
}
