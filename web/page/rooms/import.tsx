// Getting rooms in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../parts/basics.tsx";
import { Importer, type Kind } from "../parts/importer.tsx";
import { Glimpse } from "../parts/tables.tsx";
import { PeopleGlimpse } from "../people/import.tsx";
import { t } from "../words/words.ts";
import { type Rooms, readRooms } from "./files.ts";

const roomKind: Kind<Rooms> = {
  prompt: "Paste the room from a spreadsheet, with a cell for each seat",
  example: "A1\tA2\t\tA3\tA4\nB1\tB2\t\tB3\tB4",
  meanings: {
    seat: "Seat",
    row: "Row",
    x: "Distance across",
    y: "Distance from the front",
    tags: "Marks",
  },
  read: readRooms,
};

/** With `charts`, a chart that has names on it is taken too. */
export function RoomImport(props: { charts?: boolean; onImport(rooms: Rooms): void }): JSX.Element {
  const [open, setOpen] = useState(false);
  const title = props.charts
    ? t("Open a room, or the chart you have now")
    : t("Open rooms from a file");
  return (
    <>
      <Button onClick={() => setOpen(true)}>{title}</Button>
      {open && (
        <Dialog title={title} look="wide" onClose={() => setOpen(false)}>
          <Importer kind={{ ...roomKind, charts: props.charts }}>
            {(read, file) => {
              const pasted = !file && read.rooms.length === 1;
              const rooms = pasted ? [{ ...read.rooms[0], name: t("Room") }] : read.rooms;
              const use = (): void => {
                props.onImport({ ...read, rooms });
                setOpen(false);
              };
              return (
                <>
                  <Glimpse
                    titles={[t("Room"), t("Seats")]}
                    rows={rooms.map(({ name, seats }) => [name, String(seats.length)])}
                  />
                  {read.seated && <PeopleGlimpse people={read.seated.people} />}
                  <div class="row">
                    <Button primary onClick={use}>
                      {t("Use this")}
                    </Button>
                  </div>
                </>
              );
            }}
          </Importer>
        </Dialog>
      )}
    </>
  );
}
