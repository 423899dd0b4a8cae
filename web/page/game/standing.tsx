// Which batting order is on the card, and what is wrong with it.
import type { JSX } from "preact";
import { Button, Notice } from "../parts/basics.tsx";
import { t } from "../words/words.ts";
import type { Team } from "../work/format.ts";
import { isStale, type Order, usedBest } from "./batting.ts";
import { playedOf } from "./players.ts";

export const isAmiss = ({ score }: Order): boolean => score?.allowed === false || !!score?.error;

export function Standing(props: { job: Team; order: Order; onMend?(): void }): JSX.Element | null {
  const { job, order, onMend } = props;
  const best = usedBest(job);
  const stale = best && isStale(job);
  // Once the game has begun, it is too late for another order.
  if (stale && playedOf(job) && !isAmiss(order)) return null;
  if (!stale && !isAmiss(order))
    return <p class="hint">{t(best ? "In the best batting order." : "In your batting order.")}</p>;
  return (
    <Notice kind={isAmiss(order) ? "warning" : undefined}>
      {isAmiss(order) && <strong>⚠ {t("This batting order breaks the rules.")}</strong>}
      {stale && <p>{t("The players or the rules have changed since the best order was found.")}</p>}
      {onMend && (
        <div class="row">
          <Button onClick={onMend}>{t("Go to the batting order")}</Button>
        </div>
      )}
    </Notice>
  );
}
