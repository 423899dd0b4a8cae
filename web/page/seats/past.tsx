// A class's earlier seatings.
import type { JSX } from "preact";
import { useLatest } from "../core/hooks.ts";
import { History } from "../parts/history.tsx";
import { Setting } from "../parts/setting.tsx";
import { titleOf } from "../people/people.ts";
import { readPeople } from "../people/reading.ts";
import { Chart, useLayout } from "../plans/chart.tsx";
import { listOf, t } from "../words/words.ts";
import type { Classroom } from "../work/format.ts";
import type { Update } from "../work/store.ts";
import { knowsPresentSeats, setupOf } from "./setup.ts";

interface Props {
  job: Classroom;
  update: Update<Classroom>;
}

function Seating({ job, table }: { job: Classroom; table: string }): JSX.Element | null {
  const layout = useLayout(setupOf(job), 0);
  const read = useLatest(
    (drop) => readPeople({ name: "plan", bytes: table }, { show: [] }, drop),
    [table],
  );
  const rows = read.value?.value?.people.rows;
  if (!layout || !rows) return null;
  const places = rows.map(({ name, id, seat }) => ({ name, id, room: "", seat }));
  const elsewhere = places.filter(
    (one) => one.seat && !layout.seats.some(({ seat }) => seat === one.seat),
  );
  return (
    <>
      <Chart {...{ layout, places }} detail={() => ({})} />
      {elsewhere.length > 0 && (
        <p>
          {t("In seats that the room no longer has: {people}", {
            people: listOf(elsewhere.map((one) => `${titleOf(one)} (${one.seat})`)),
          })}
        </p>
      )}
    </>
  );
}

export function Past({ job, update }: Props): JSX.Element {
  const { history } = job;
  return (
    <>
      <h3>{t("Earlier seatings")}</h3>
      <p class="hint">
        {history.length
          ? t("Nobody gets a seat that they had in these.")
          : t("Keep each month's seats, and later draws can give new seats and new neighbours.")}
      </p>
      {history.length > 0 && (
        <>
          <History history={history} onChange={(history) => update({ history })}>
            {(table) => <Seating {...{ job, table }} />}
          </History>
          <Setting option="new-neighbours" />
        </>
      )}
      {history.length === 0 && knowsPresentSeats(job) && <Setting option="must-move" />}
    </>
  );
}
