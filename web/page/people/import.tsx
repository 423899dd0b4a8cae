// Getting a list of people in.

import type { JSX } from "preact";
import type { Kind } from "../parts/importer.tsx";
import { Glimpse } from "../parts/tables.tsx";
import { t } from "../words/words.ts";
import type { People } from "../work/format.ts";
import { type List, readPeople } from "./reading.ts";
import { seatWishes } from "./table.tsx";

export const listKind: Kind<List> = {
  prompt: "Type the names, one to a line, or paste them from a spreadsheet",
  example: "Ada Brook\nBen Ito\nCleo Marsh",
  meanings: {
    name: "Name",
    "first name": "First name",
    "last name": "Family name",
    id: "Number",
    number: "Number in the class",
    needs: "Seat needs",
    fixed: "Fixed seat",
    seat: "Present seat",
    withdrawn: "Marks who has left",
    keep: "Keep for rules and printing",
  },
  read: readPeople,
};

export function PeopleGlimpse({ people }: { people: People }): JSX.Element {
  return (
    <Glimpse
      titles={[t("Name"), t("Number"), ...people.columns, t("Seat needs"), t("Present seat")]}
      rows={people.rows.map((one) => [one.name, one.id, ...one.values, seatWishes(one), one.seat])}
    />
  );
}
