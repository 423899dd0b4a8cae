// What the best order is worth, said honestly.
import type { JSX } from "preact";
import { Notice } from "../parts/basics.tsx";
import { t } from "../words/words.ts";
import type { Best, Team } from "../work/format.ts";
import { bestOrder, ownOrder, useScore, withoutLuck } from "./batting.ts";

/** In runs a game. The command's report draws the line at the same place. */
const SLIGHT = 0.05;

/** As a share of the runs. A wider gap says nothing about the order. */
const WIDEST_GAP = 0.1;

export const runsText = (runs: number): string => runs.toFixed(2);

function gainText(gain: number, allowed: boolean): string {
  const runs = runsText(Math.abs(gain));
  if (gain >= SLIGHT) return t("The best order is likely to gain {runs} runs a game.", { runs });
  if (!allowed) return t("Your order is likely to score as much, but it breaks the rules.");
  if (gain <= -SLIGHT) return t("Your order is likely to score {runs} runs more.", { runs });
  return t("The order hardly matters: the likely gain is under {runs} runs a game.", {
    runs: SLIGHT,
  });
}

function proofText({ proven, bound, runs }: Best): string {
  if (proven) return t("Proven: by these stats, no order that meets the rules scores more.");
  if (bound === undefined || bound > runs * (1 + WIDEST_GAP))
    return t("Not proven: a slightly better order may exist.");
  const gap = Math.ceil((bound - runs) * 100) / 100;
  return t("Not proven, but within {runs} runs of the best possible.", { runs: runsText(gap) });
}

/** The likely gain is the difference between the two orders once luck is taken out of both. */
export function Verdict({ job, best }: { job: Team; best: Best }): JSX.Element {
  const [slots, own] = [bestOrder(job, best), ownOrder(job)];
  const ofBest = useScore(withoutLuck(job), slots).value;
  const ofOwn = useScore(withoutLuck(job), own).value;
  const gain = ofBest && ofOwn ? ofBest.runs - ofOwn.runs : NaN;
  const games = Math.round(1 / gain);
  const isSame = gain === 0 && slots.filter(Boolean).every((slot, i) => slot === own[i]);
  return (
    <Notice kind="good">
      {ofOwn && !Number.isNaN(gain) && (
        <>
          <strong class="verdict">
            {isSame
              ? t(
                  best.proven
                    ? "Your order is the best one."
                    : "Your order is the best that was found.",
                )
              : gainText(gain, ofOwn.allowed)}
          </strong>
          {gain >= SLIGHT && (
            <p>
              {games > 1
                ? t("That is about one run more than your order in {games} games.", { games })
                : t("That is what it adds to your order.")}{" "}
              {ofOwn.smallSamples && t("So few at-bats hold much luck, which this leaves out.")}
            </p>
          )}
        </>
      )}
      <p>{proofText(best)}</p>
    </Notice>
  );
}
