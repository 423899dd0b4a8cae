// A list of people as a table that can be edited.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Dialog, Remove, TextField, Tick } from "../parts/basics.tsx";
import { usePager } from "../parts/pager.tsx";
import { stepDown } from "../parts/tables.tsx";
import { t } from "../words/words.ts";
import type { People, Person } from "../work/format.ts";
import { removed, unique } from "../work/lists.ts";
import {
  blankPerson,
  itemsOf,
  MOST_COLUMNS,
  needName,
  plainColumns,
  titleOf,
  withItem,
  withoutColumn,
  withPerson,
  withValue,
} from "./people.ts";

export function seatWishes({ needs, fixed }: Person): string {
  const stays = fixed ? [t("Fixed at {seat}", { seat: fixed })] : [];
  return [...itemsOf(needs).map(needName), ...stays].join(", ");
}

function NeedsDialog(props: {
  person: Person;
  needs: string[];
  onChange(change: Partial<Person>): void;
  onClose(): void;
}): JSX.Element {
  const { person, onChange, onClose } = props;
  const [offered] = useState(unique([...props.needs, ...itemsOf(person.needs)]));
  return (
    <Dialog title={titleOf(person)} onClose={onClose}>
      <fieldset class="ticks">
        <legend>{t("Needs a seat that is")}</legend>
        {offered.map((need) => (
          <Tick
            key={need}
            label={needName(need)}
            value={itemsOf(person.needs).includes(need)}
            onChange={(on) => onChange({ needs: withItem(person.needs, need, on) })}
          />
        ))}
      </fieldset>
      <TextField
        label={t("Or always this seat")}
        placeholder={t("such as B3")}
        value={person.fixed}
        onChange={(fixed) => onChange({ fixed })}
      />
      <div class="row">
        <Button primary onClick={onClose}>
          {t("Done")}
        </Button>
      </div>
    </Dialog>
  );
}

export function ColumnDialog(props: {
  taken: string[];
  onAdd(title: string): void;
  onClose(): void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const title = typed.trim();
  const free = title && !props.taken.some((other) => other.toLowerCase() === title.toLowerCase());
  const add = (event: Event): void => {
    event.preventDefault();
    props.onAdd(title);
    props.onClose();
  };
  return (
    <Dialog title={t("Add a column")} onClose={props.onClose}>
      <form class="stack" onSubmit={add}>
        <TextField
          label={t("Its title")}
          placeholder={t("such as Gender or Level")}
          value={typed}
          onChange={setTyped}
        />
        <div class="row">
          <Button primary type="submit" disabled={!free}>
            {t("Add")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function PeopleTable(props: {
  people: People;
  /** Those that the rooms can meet. */
  needs: string[];
  onChange(people: People): void;
}): JSX.Element {
  const { people, onChange } = props;
  const { rows } = people;
  const pager = usePager(rows.map(({ name, id, values }) => [name, id, ...values].join(" ")));
  const [needy, setNeedy] = useState(-1);
  const [naming, setNaming] = useState(false);
  const body = useRef<HTMLTableSectionElement>(null);
  const columns = plainColumns(people).map((title) => ({
    title,
    at: people.columns.indexOf(title),
  }));
  const change = (row: number, person: Partial<Person>): void =>
    onChange(withPerson(people, row, person));
  const cell = (
    row: number,
    title: string,
    value: string,
    set: (value: string) => Partial<Person>,
  ): JSX.Element => (
    <td key={title}>
      <input
        aria-label={t("{title}, row {row}", { title, row: row + 1 })}
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={(event) => change(row, set(event.currentTarget.value))}
        onKeyDown={stepDown}
      />
    </td>
  );
  const addRow = (): void => {
    onChange({ ...people, rows: [...rows, blankPerson] });
    pager.showLast();
    setTimeout(() => body.current?.lastElementChild?.querySelector("input")?.focus());
  };
  return (
    <>
      {pager.search}
      <div class="scroller">
        <table class="sheet">
          <thead>
            <tr>
              <th class="name">{t("Name")}</th>
              <th>{t("Number")}</th>
              {columns.map(({ title, at }) => (
                <th key={title}>
                  {title}
                  <Remove
                    label={t("Remove the column “{title}”", { title })}
                    onClick={() => onChange(withoutColumn(people, at))}
                  />
                </th>
              ))}
              <th>{t("Seat needs")}</th>
              <td />
            </tr>
          </thead>
          <tbody ref={body}>
            {pager.shown.map((row) => {
              const person = rows[row];
              const name = titleOf(person);
              return (
                <tr key={row}>
                  {cell(row, t("Name"), person.name, (name) => ({
                    name,
                    family: name.includes(person.family) ? person.family : "",
                  }))}
                  {cell(row, t("Number"), person.id, (id) => ({ id }))}
                  {columns.map(({ title, at }) =>
                    cell(row, title, person.values[at] ?? "", (value) =>
                      withValue(person, at, value),
                    ),
                  )}
                  <td>
                    <Button quiet onClick={() => setNeedy(row)}>
                      <span class="unseen">{t("Seat needs of {name}", { name })} </span>
                      {seatWishes(person) || <span class="faint">{t("None")}</span>}
                    </Button>
                  </td>
                  <td class="narrow">
                    <Remove
                      label={t("Remove {name}", { name })}
                      onClick={() => onChange({ ...people, rows: removed(rows, row) })}
                    />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {pager.pages}
      <div class="row">
        <Button onClick={addRow}>{t("Add a person")}</Button>
        <Button disabled={people.columns.length >= MOST_COLUMNS} onClick={() => setNaming(true)}>
          {t("Add a column")}
        </Button>
      </div>
      {rows[needy] && (
        <NeedsDialog
          person={rows[needy]}
          needs={props.needs}
          onChange={(person) => change(needy, person)}
          onClose={() => setNeedy(-1)}
        />
      )}
      {naming && (
        <ColumnDialog
          taken={["name", "id", "needs", "fixed", "seat", ...people.columns]}
          onAdd={(title) => onChange({ ...people, columns: [...people.columns, title] })}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}
