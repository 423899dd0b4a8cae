// The step in which an exam is seated, changed and printed.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { extend, stemOf, wordsOf } from "../core/request.ts";
import { asChoices, Button, Menu, More, Notice, TextField, Tick } from "../parts/basics.tsx";
import { Download } from "../parts/download.tsx";
import { type Form, FormContext } from "../parts/form.ts";
import { matching } from "../parts/pager.tsx";
import { Setting } from "../parts/setting.tsx";
import { Groups, Needs } from "../people/groups.tsx";
import { needName, plainColumns, titleOf, withPerson } from "../people/people.ts";
import { Chart, type Detail, SeatBar, useLayout } from "../plans/chart.tsx";
import { detailsOf, rowsOf } from "../plans/details.ts";
import { fitting, seatingForm } from "../plans/form.ts";
import { PlanImport } from "../plans/import.tsx";
import { PlanPaper } from "../plans/paper.tsx";
import { keeping, type Planner, usePlanner } from "../plans/planner.ts";
import { Origin, Status } from "../plans/status.tsx";
import { Bench, type StepProps } from "../shell/job.tsx";
import { t } from "../words/words.ts";
import type { Exam, Place, Plan } from "../work/format.ts";
import { Spacing } from "./rooms.tsx";
import { controls, needsOf, paperControls, reservable, roomsFor, setupOf } from "./setup.ts";

type Props = StepProps<Exam>;

function Rules({ job, update, planner }: Props & { planner: Planner }): JSX.Element {
  const { people, options } = job;
  const rooms = roomsFor(job);
  return (
    <>
      <Spacing job={job} />
      <Setting option="course" choices={asChoices(plainColumns(people))} />
      <Setting option="order" />
      {options.order && <Setting option="flow" />}
      <Setting option="versions" />
      {people.rows.length > 0 && (
        <Needs people={people} needs={needsOf(job)} onChange={(people) => update({ people })} />
      )}
      <More label={t("More rules")}>
        {rooms.length > 1 && <Setting option="balance" />}
        <Setting option="reserve" choices={reservable(rooms).map((tag) => [tag, needName(tag)])} />
        {people.rows.length > 0 && <Groups kind="apart" people={people} onChange={update} />}
        <Spacing job={job} more />
        <Setting option="front-rows" />
        <Setting option="back-rows" />
        <Setting option="seed" />
        <PlanImport
          label={t("Open a plan to go on with")}
          onImport={({ table }) => planner.mend(table)}
        />
      </More>
    </>
  );
}

const MOST_FOUND = 8;

function Finder({ places, onFind }: { places: Place[]; onFind(place: Place): void }): JSX.Element {
  const [query, setQuery] = useState("");
  const found = query.trim()
    ? matching(
        places.map(({ name, id }) => `${name} ${id}`),
        query,
      )
    : undefined;
  return (
    <div class="stack grow">
      <TextField type="search" label={t("Find a student")} value={query} onChange={setQuery} />
      <ul class="chips" aria-live="polite">
        {found?.length === 0 && <li>{t("Nobody fits that.")}</li>}
        {found?.slice(0, MOST_FOUND).map((i) => (
          <li key={i} class="chip">
            <button type="button" onClick={() => onFind(places[i])}>
              {titleOf(places[i])} {places[i].name && places[i].id}{" "}
              <strong>
                {places[i].room} {places[i].seat}
              </strong>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

type Spot = Pick<Place, "room" | "seat">;
const wordFor = ({ room, seat }: Spot): string => `${room}:${seat}`;

function Seated({
  job,
  update,
  plan,
  planner,
}: Props & { plan: Plan; planner: Planner }): JSX.Element {
  const { people } = job;
  const names = plan.rooms.map(stemOf);
  const [wanted, setRoom] = useState("");
  const [chosen, setChosen] = useState<Spot>();
  const [found, setFound] = useState<Spot>();
  const room = names.includes(wanted) ? wanted : names[0];
  const layout = useLayout(plan, names.indexOf(room));
  const detail = useMemo(() => {
    const usual = detailsOf(people, plan.places, job.options.course?.[0], plan);
    // A seat has one line under the name, and the paper has the first claim to it.
    return (place: Place): Detail => {
      const detail = usual(place);
      return { ...detail, text: detail.text || (place.name && place.id) };
    };
  }, [people, plan]);
  useEffect(() => {
    if (found && layout?.name === found.room)
      document
        .querySelector(".tile[aria-pressed=true]")
        ?.scrollIntoView({ block: "center", inline: "center" });
  }, [found, layout]);
  const placeAt = (spot: Spot): Place | undefined =>
    plan.places.find((one) => wordFor(one) === wordFor(spot));
  const swap = (one: Spot, other: Spot): void => {
    setChosen(undefined);
    if (placeAt(one) || placeAt(other)) planner.swap(wordFor(one), wordFor(other));
  };
  const choose = (spot: Spot): void => {
    if (chosen && wordFor(chosen) !== wordFor(spot)) swap(chosen, spot);
    else setChosen(chosen ? undefined : spot);
  };
  const place = chosen && placeAt(chosen);
  const row = place && rowsOf(people, plan.places).get(place);
  const inRoom = (name: string): Place[] => plan.places.filter((one) => one.room === name);
  return (
    <>
      <div class="row top">
        <Menu
          label={t("Room")}
          value={room}
          choices={names.map((name) => [
            name,
            `${name} · ${t("{count} student[|s]", { count: inRoom(name).length })}`,
          ])}
          onChange={setRoom}
        />
        <Finder
          places={plan.places}
          onFind={({ room, seat }) => {
            setRoom(room);
            setChosen({ room, seat });
            setFound({ room, seat });
          }}
        />
      </div>
      {layout?.name === room && (
        <Chart
          {...{ layout, detail }}
          places={inRoom(room)}
          chosen={chosen?.room === room ? chosen.seat : undefined}
          onChoose={(seat) => choose({ room, seat })}
          onDrag={(one, other) => swap({ room, seat: one }, { room, seat: other })}
        />
      )}
      <Origin plan={plan} />
      {plan.sameVersion > 0 && (
        <Notice kind="warning">
          {t("Neighbours have the same version in {count} place[|s].", { count: plan.sameVersion })}
        </Notice>
      )}
      {plan.notParted > 0 && (
        <Notice kind="warning">
          {t("Students who should be apart are neighbours in {count} place[|s].", {
            count: plan.notParted,
          })}
        </Notice>
      )}
      <p class="hint">{t("To swap two students, drag one onto the other, or choose both.")}</p>
      {chosen && (
        <SeatBar
          seat={`${chosen.room} ${chosen.seat}`}
          place={place}
          swaps
          onClose={() => setChosen(undefined)}
        >
          {row !== undefined && (
            <Tick
              label={t("Always here")}
              value={people.rows[row].fixed !== ""}
              onChange={(on) =>
                update({ people: withPerson(people, row, { fixed: on ? wordFor(chosen) : "" }) })
              }
            />
          )}
        </SeatBar>
      )}
    </>
  );
}

function Papers({
  job,
  update,
  plan,
  stale,
  onClose,
}: Props & { plan: Plan; stale: boolean; onClose(): void }): JSX.Element {
  const columns = plainColumns(job.people).filter((title) => !job.options.apart?.includes(title));
  const { carry = [] } = fitting(job.paper, columns);
  const notices = extend(keeping(plan.request, plan.table), wordsOf({ carry }));
  return (
    <PlanPaper
      {...{ plan, job, stale, onClose }}
      name={job.name}
      controls={paperControls}
      onChange={(paper) => update({ paper })}
      downloads={
        <Download
          label={t("Download notices for a mail merge")}
          request={notices}
          name={t("{name} notices", { name: job.name })}
          option="notices"
          extension="xlsx"
        />
      }
    >
      <Setting
        option="pages"
        usual={["chart", "door", "attendance", ...(plan.rooms.length > 1 ? ["master"] : [])]}
      />
      <Setting option="carry" choices={asChoices(columns)} />
    </PlanPaper>
  );
}

const WANTING_A_ROOM = ["add-a-room", "too-few-with-no-rule", "no-looser-rule-helps"];

export function PlanStep(props: Props): JSX.Element {
  const { job, update } = props;
  const { plan, options } = job;
  const setup = useMemo(() => setupOf(job), [job.people, options, job.rooms]);
  const planner = usePlanner(setup, plan, (plan) =>
    update((old) => ({ plan, rooms: roomsFor(old) })),
  );
  const [printing, setPrinting] = useState(false);
  const seat = (): Promise<boolean> =>
    planner.make(wordsOf({ seed: options.order ? [] : (options.seed ?? []) }));
  useEffect(() => void (props.eager && seat()), []);
  const form = seatingForm(controls, job, update, planner, needsOf(job));
  const cure: Form["cure"] = (sentence) =>
    WANTING_A_ROOM.includes(sentence.id)
      ? { label: t("Go to the rooms"), apply: props.back }
      : form.cure?.(sentence);
  return (
    <FormContext.Provider value={{ ...form, cure }}>
      <Bench rules={<Rules {...props} planner={planner} />}>
        <div class="row">
          <Button primary={!plan} onClick={seat}>
            {plan ? t("Seat them afresh") : t("Seat the students")}
          </Button>
          {plan && (
            <Button primary onClick={() => setPrinting(true)}>
              {t("Print or download")}
            </Button>
          )}
        </div>
        <Status {...{ plan, planner }} />
        {plan ? (
          <Seated {...props} {...{ plan, planner }} />
        ) : (
          <p class="hint">
            {t("You will get the charts, door lists, attendance sheets and desk cards.")}
          </p>
        )}
      </Bench>
      {printing && plan && (
        <Papers {...props} plan={plan} stale={planner.stale} onClose={() => setPrinting(false)} />
      )}
    </FormContext.Provider>
  );
}
