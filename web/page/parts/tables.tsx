// What the tables of every job share.
import type { JSX } from "preact";
import { t } from "../words/words.ts";

const FIRST_FEW = 5;

export function Glimpse(props: { titles: string[]; rows: string[][]; most?: number }): JSX.Element {
  const { titles, rows, most = FIRST_FEW } = props;
  const used = titles.flatMap((_, i) => (rows.some((row) => row[i]) ? [i] : []));
  const more = rows.length - most;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scroller" tabIndex={0} aria-label={t("What was read")}>
      <table class="glimpse">
        {more > 0 && <caption>{t("and {more} more", { more })}</caption>}
        <thead>
          <tr>
            {used.map((i) => (
              <th key={i}>{titles[i]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, most).map((row, n) => (
            <tr key={n}>
              {used.map((i) => (
                <td key={i}>{row[i]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Enter goes down a column, as in a spreadsheet. */
export function stepDown(event: KeyboardEvent): void {
  const cell = (event.target as HTMLElement).closest("td");
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement))
    return;
  const below = cell?.parentElement?.nextElementSibling?.children[cell.cellIndex];
  below?.querySelector("input")?.select();
}
