// Corrects a reading in place, under its document.
import { useState } from "react";
import { correct } from "@/actions/queue";
import { useSession } from "@/components/shell/session";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { valuesOf } from "@/components/ui/dialog";
import { Checkbox, Input, Labelled, Select } from "@/components/ui/inputs";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { withTimesIn } from "@/lib/core/calendar";
import type { Field } from "@/lib/desks/desk";
import { LONG_VALUE } from "./field-list";
import { useWorkbench } from "./workbench";

interface Props {
  fields: Field[];
  doubted: string[];
  /** The field that takes the focus. */
  first: string | undefined;
  onPoint(field: string | null): void;
}

const FORMS = {
  text: undefined,
  choice: undefined,
  amount: "0.00",
  date: "YYYY-MM-DD",
  instant: "YYYY-MM-DD hh:mm zone",
};

export function CorrectForm({ fields: current, doubted, first, onPoint }: Props) {
  const { target, open } = useWorkbench();
  const { run, pending, error } = useAction(correct);
  // As they were on opening: a colleague's change since then must not be sent back as this person's.
  const [fields] = useState(current);
  const { zone } = useSession();
  const shown = ({ input, value }: Field) => (input === "instant" ? withTimesIn(value, zone) : value);
  const focused = fields.find(({ name }) => name === first) ?? fields[0];

  function close() {
    onPoint(null);
    open(null);
  }
  async function save(values: Record<string, string>) {
    const changed = fields.flatMap((field) => {
      const typed = values[field.name]?.trim() ?? "";
      if (typed !== shown(field).trim()) return [[field.name, typed]];
      return values[`checked ${field.name}`] ? [[field.name, field.value]] : [];
    });
    if (changed.length === 0) return close();
    const changes = Object.fromEntries(changed);
    if (!(await run({ ...target, changes })).ok) return;
    toast(`Corrected ${target.id} and decided it again`);
    close();
  }

  return (
    <form
      aria-label="Correct the reading"
      className="@container space-y-1.5 px-4 pt-3 pb-1"
      onKeyDown={({ key }) => key === "Escape" && close()}
      onSubmit={(event) => {
        event.preventDefault();
        void save(valuesOf(event.currentTarget));
      }}
    >
      <div className="grid grid-cols-2 items-end gap-2 text-xs @md:grid-cols-3">
        {fields.map((field) => {
          const { name, label, value, input, choices } = field;
          const shared = { name, defaultValue: shown(field), autoFocus: field === focused };
          return (
            <Labelled key={name} label={label} className={value.length > LONG_VALUE ? "col-span-full" : undefined}>
              {choices ? (
                <Select {...shared} onFocus={() => onPoint(name)}>
                  {!choices.some((choice) => choice.value === value) && <option value={value}>{value}</option>}
                  {choices.map((choice) => (
                    <option key={choice.value} value={choice.value}>
                      {choice.label}
                    </option>
                  ))}
                </Select>
              ) : (
                <Input
                  {...shared}
                  placeholder={FORMS[input]}
                  onFocus={({ target }) => {
                    target.select();
                    onPoint(name);
                  }}
                />
              )}
            </Labelled>
          );
        })}
      </div>
      <div className="sticky bottom-0 space-y-2 bg-surface py-2">
        {fields
          .filter(({ name }) => doubted.includes(name))
          .map(({ name, label }) => (
            <Checkbox
              key={name}
              name={`checked ${name}`}
              label={`I checked “${label}”, and it is right as it stands`}
            />
          ))}
        {error && (
          <Notice tone="bad" role="alert">
            {error}
          </Notice>
        )}
        <div className="flex flex-row-reverse gap-2">
          <Button type="submit" variant="primary" shortcut="Enter" aria-busy={pending}>
            Save and decide again
          </Button>
          <Button shortcut="Esc" onClick={close}>
            Cancel
          </Button>
        </div>
      </div>
    </form>
  );
}
