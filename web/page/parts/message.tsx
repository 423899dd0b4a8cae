// A message of the core, with each option in the words of its control and a button for each cure.
import type { JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Message, mentions, type Sentence } from "../core/messages.ts";
import { t } from "../words/words.ts";
import { Button, Notice } from "./basics.tsx";
import { curesOf, type Form, FormContext, homeOf, idOf, nameOf, OFFERS } from "./form.ts";

const speaksOfThePage = (form: Form, sentence: Sentence): boolean =>
  mentions(sentence).every(({ option }) => option in form.controls || option in OFFERS);

function bringIntoView(element: Element | null): void {
  const folded = element?.closest("details");
  if (folded) folded.open = true;
  element?.scrollIntoView({ block: "nearest" });
}

function visit(option: string): void {
  const control = document.getElementById(idOf(option));
  bringIntoView(control);
  control?.querySelector<HTMLElement>("input, select, button")?.focus();
}

/** What follows an option only for a terminal's user: a value such as "HEADER=MEANING", or "option". */
const afterOption = (text: string): string =>
  text
    .replace(/^ [A-Z]+(=[A-Z]+)?\b/, "")
    .replace(/^ 옵션을 (주|더하)세요/, " 설정을 쓰세요")
    .replace(/^ 옵션/, " 설정");

function Piece({ piece }: { piece: Sentence["pieces"][number] }): JSX.Element {
  const { controls } = useContext(FormContext);
  if (typeof piece === "string") return <>{piece}</>;
  if (piece.option in OFFERS) return <>“{t(OFFERS[piece.option].label)}”</>;
  const follow = (event: Event): void => {
    event.preventDefault();
    visit(piece.option);
  };
  return (
    <a href={`#${idOf(piece.option)}`} onClick={follow}>
      “{nameOf(controls, piece)}”
    </a>
  );
}

/** `label` follows the place, for a message that does not say what came of it. */
export function Said({ message, label }: { message: Message; label?: string }): JSX.Element {
  const form = useContext(FormContext);
  const place = [form.locate?.(message), label].filter(Boolean).join(" · ");
  const cures = curesOf(form, message);
  const sentences = message.sentences.filter((one, i) => i === 0 || speaksOfThePage(form, one));
  return (
    <>
      {place && <strong>{place}</strong>}
      {sentences.map(({ id, pieces }) => (
        <p key={id} class="sentence">
          {pieces.map((piece, i) => (
            <Piece
              key={i}
              piece={typeof piece === "string" && i > 0 ? afterOption(piece) : piece}
            />
          ))}
          {/[.?!]$/.test(String(pieces.at(-1))) || "."}
        </p>
      ))}
      {cures.length > 0 && (
        <div class="row">
          {cures.map(({ label, apply }) => (
            <Button key={label} onClick={apply}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

function Alarm({ error }: { error: Message }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoView(box.current), [error]);
  return (
    <div ref={box}>
      <Notice kind="error">
        <Said message={error} />
      </Notice>
    </div>
  );
}

/** The form's error, if it belongs beside this control. Without `option`: any other, or where it is. */
export function Trouble({ option }: { option?: string }): JSX.Element | null {
  const form = useContext(FormContext);
  const [home, setHome] = useState<string | null>();
  // Which controls there are is known only once they have been drawn.
  useLayoutEffect(() => setHome(form.error ? (homeOf(form, form.error) ?? null) : undefined));
  if (!form.error || home === undefined) return null;
  if (home === (option ?? null)) return <Alarm error={form.error} />;
  if (option || !home) return null;
  return (
    <Notice kind="warning">
      <p>
        {t("That did not work. For the reason, see:")}{" "}
        <Piece piece={{ option: home, value: null }} />
      </p>
    </Notice>
  );
}

/** Notes about options that the page has no control for are of no use to its reader. */
export function Notes({ notes }: { notes: Message[] }): JSX.Element {
  const form = useContext(FormContext);
  return (
    <>
      {notes
        .filter(({ sentences }) => speaksOfThePage(form, sentences[0]))
        .map((note, i) => (
          <Notice key={i}>
            <Said message={note} />
          </Notice>
        ))}
    </>
  );
}
