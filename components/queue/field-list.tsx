// What was read, field by field. A field opens the correction at itself.
import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import { useSession } from "@/components/shell/session";
import { withTimesIn } from "@/lib/core/calendar";
import type { Field } from "@/lib/desks/desk";
import { showRowIds } from "@/lib/desks/wording";
import { useWorkbench } from "./workbench";

interface Props {
  fields: Field[];
  doubted: string[];
  active: string[];
  onPoint(field: string | null): void;
}

/** A value longer than this takes a whole row. */
export const LONG_VALUE = 40;
const THOUSANDS = /\B(?=(\d{3})+$)/g;

function shownValue({ value, input, choices }: Field, zone: string): string {
  if (input === "amount") return value.replace(/\d+/, (whole) => whole.replace(THOUSANDS, ","));
  if (input === "instant") return withTimesIn(value, zone);
  return choices?.find((choice) => choice.value === value)?.label ?? showRowIds(value);
}

export function FieldList({ fields, doubted, active, onPoint }: Props) {
  const { can, open } = useWorkbench();
  const { zone } = useSession();
  const isListed = ({ name, value }: Field) => value !== "" || doubted.includes(name);
  const absent = fields.filter((field) => !isListed(field));
  return (
    <div className="@container p-2">
      <ul aria-label="Fields" className="grid grid-cols-2 @md:grid-cols-3 @xl:grid-cols-4">
        {fields.filter(isListed).map((field) => (
          <li key={field.name} className={field.value.length > LONG_VALUE ? "col-span-full" : "min-w-0"}>
            <button
              type="button"
              title={can.correct ? "Correct this field" : undefined}
              data-active={active.includes(field.name) || undefined}
              className="block w-full rounded-md px-2 py-1 text-left -outline-offset-2 data-active:bg-accent-soft"
              onClick={() => can.correct && open({ act: "correct", field: field.name })}
              onMouseEnter={() => onPoint(field.name)}
              onMouseLeave={() => onPoint(null)}
              onFocus={() => onPoint(field.name)}
              onBlur={() => onPoint(null)}
            >
              <span className="block text-xs text-muted">{field.label} </span>
              <span className={clsx("tabular-nums wrap-anywhere", doubted.includes(field.name) && "text-warn")}>
                {doubted.includes(field.name) && (
                  <TriangleAlert role="img" aria-label="In doubt" className="mr-1 mb-0.5 inline size-3.5" />
                )}
                {shownValue(field, zone) || "Not read"}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {absent.length > 0 && (
        <p className="px-2 py-1 text-xs text-muted">Empty: {absent.map(({ label }) => label).join(" · ")}</p>
      )}
    </div>
  );
}
