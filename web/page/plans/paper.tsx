// The papers of a seating plan.
import type { ComponentChildren, JSX } from "preact";
import { asChoices, type Choices, Notice } from "../parts/basics.tsx";
import type { Controls } from "../parts/form.ts";
import { PaperDialog } from "../parts/paper.tsx";
import { Setting } from "../parts/setting.tsx";
import { plainColumns } from "../people/people.ts";
import { t } from "../words/words.ts";
import type { Options, People, Plan } from "../work/format.ts";
import { chartControls, fitting } from "./form.ts";
import { keeping } from "./planner.ts";

export function PlanPaper(props: {
  name: string;
  plan: Plan;
  stale: boolean;
  job: { people: People; options: Options; paper: Options };
  controls?: Controls;
  onChange(paper: Options): void;
  onClose(): void;
  children?: ComponentChildren;
  downloads?: ComponentChildren;
}): JSX.Element {
  const { plan, job } = props;
  // What keeps people apart is private.
  const columns = plainColumns(job.people).filter((title) => !job.options.apart?.includes(title));
  const numbered = plan.places.some(({ id }) => id);
  const numbers: Choices = numbered ? [["id", t("Number")]] : [];
  return (
    <PaperDialog
      {...props}
      request={keeping(plan.request, plan.table)}
      notice={
        props.stale && (
          <Notice kind="warning">
            ⚠ {t("The people, the room or the rules have changed since these seats were given.")}{" "}
            {t("These pages do not have the changes yet.")}
          </Notice>
        )
      }
      caution={t(
        "Keep the Excel and CSV files to yourself: they hold seat needs and rules, such as who is kept apart. To share the seats, print them or download a picture.",
      )}
      controls={{ ...chartControls, ...props.controls }}
      options={fitting(job.paper, [...columns, ...numbers.map(([value]) => value)])}
    >
      {props.children}
      <Setting option="show" choices={[...numbers, ...asChoices(columns)]} />
      <Setting option="colour" choices={asChoices(columns)} />
      <Setting option="view" />
      {numbered && <Setting option="anonymous" />}
    </PaperDialog>
  );
}
