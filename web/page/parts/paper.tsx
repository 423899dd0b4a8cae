// Printing: the core lays the pages out as for a PDF, and the browser prints them.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask, type Request, textOf } from "../core/engine.ts";
import { useLatest } from "../core/hooks.ts";
import { extend, fileName, wordsOf } from "../core/request.ts";
import { t } from "../words/words.ts";
import type { Options } from "../work/format.ts";
import { Button, Dialog } from "./basics.tsx";
import { Download } from "./download.tsx";
import { download } from "./files.tsx";
import { type Controls, FormContext } from "./form.ts";
import { Trouble } from "./message.tsx";
import { Setting } from "./setting.tsx";

const common: Controls = {
  title: { label: "Heading", kind: "text" },
  subtitle: { label: "Second line", kind: "text", unset: "such as the date" },
  paper: { label: "Paper", kind: "menu", choices: { a4: "A4", letter: "US Letter" } },
};

/** Browsers everywhere are set to American English, so the clock must agree. */
function usualPaper(): string {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const american = /-(US|CA|MX)$/.test(navigator.language) && /^America\/|Honolulu/.test(zone);
  return american ? "letter" : "a4";
}

const PREVIEWED = 6;
const TYPING_MS = 150;

/** While this is rendered, the browser prints the pages and nothing else. */
function Pages({ sheets }: { sheets: Document }): JSX.Element {
  const preview = useRef<HTMLDivElement>(null);
  const pages = [...sheets.querySelectorAll("body > svg")];
  useLayoutEffect(() => {
    const copies = (nodes: Element[]): Node[] =>
      nodes.map((node) => document.importNode(node, true));
    const printed = Object.assign(document.createElement("div"), { id: "printed" });
    printed.append(...copies([...sheets.body.children]));
    // Firefox gives the white space between hidden elements an upright sheet.
    for (const node of [...document.body.childNodes]) if (node instanceof Text) node.remove();
    document.body.append(printed);
    preview.current?.replaceChildren(...copies(pages.slice(0, PREVIEWED)));
    return () => printed.remove();
  }, [sheets]);
  const count = pages.length;
  return (
    <div class="stack">
      <output>
        {count > PREVIEWED
          ? t("{count} pages, of which these are the first", { count })
          : t("{count} page[|s]", { count })}
      </output>
      <div ref={preview} class="preview" role="img" aria-label={t("Preview")} />
    </div>
  );
}

const PICTURE_PIXELS = 2400;

async function savePicture(request: Request, name: string): Promise<void> {
  const drawing = (await ask(extend(request, ["--output=.out.svg"]))).files.get(".out.svg");
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([textOf(drawing)], { type: "image/svg+xml" }));
  await image.decode();
  const scale = Math.max(1, PICTURE_PIXELS / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  // Many rooms make a picture larger than any canvas, and only the drawing itself can be saved.
  const picture = await canvas.convertToBlob().catch(() => undefined);
  download(`${fileName(name)}.${picture ? "png" : "svg"}`, picture ?? textOf(drawing));
}

export interface PaperProps {
  /** The default heading, and the name of the files. */
  name: string;
  /** Gives the result again, in whatever form is asked for. */
  request: Request;
  /** For a spreadsheet, if that is another request. */
  table?: Request;
  controls: Controls;
  options: Options;
  onChange(options: Options): void;
  onClose(): void;
  /** What to know before printing. */
  notice?: ComponentChildren;
  /** The job's own settings. */
  children?: ComponentChildren;
  downloads?: ComponentChildren;
  /** What to know before passing a download on. */
  caution?: string;
}

export function PaperDialog(props: PaperProps): JSX.Element {
  const { name, request, options } = props;
  const table = { request: props.table ?? request, name };
  const { pages, carry, ...ofAnyPicture } = options;
  const titled = (chosen: Options): Request =>
    extend(request, wordsOf({ title: [name], paper: [usualPaper()], ...chosen }));
  const { value, fresh } = useLatest(
    async (drop) => {
      const paper = titled({ ...options, carry: [] });
      const { error, files } = await ask(extend(paper, ["--output=.out.html"]), { drop });
      return {
        error,
        sheets: new DOMParser().parseFromString(textOf(files.get(".out.html")), "text/html"),
      };
    },
    [JSON.stringify(options), name],
    TYPING_MS,
  );
  const ready = fresh && value && !value.error;
  const form = {
    controls: { ...common, ...props.controls },
    options,
    change: props.onChange,
    error: value?.error,
  };
  return (
    <Dialog title={t("Print or download")} look="wide" onClose={props.onClose}>
      <FormContext.Provider value={form}>
        {props.notice}
        <div class="row">
          <Button primary disabled={!ready} onClick={() => print()}>
            {t("Print")}
          </Button>
          <Button disabled={!ready} onClick={() => savePicture(titled(ofAnyPicture), name)}>
            {t("Download a picture")}
          </Button>
          <Download {...table} label={t("Download for Excel")} extension="xlsx" />
          <Download {...table} label={t("Download as CSV")} extension="csv" />
          {props.downloads}
        </div>
        {props.caution && <p class="hint">{props.caution}</p>}
        <Trouble />
        <div class="split">
          <div class="stack">
            <Setting option="title" placeholder={name} />
            <Setting option="subtitle" />
            {props.children}
            <Setting option="paper" usual={[usualPaper()]} />
          </div>
          {value && !value.error ? <Pages sheets={value.sheets} /> : <div />}
        </div>
      </FormContext.Provider>
    </Dialog>
  );
}
