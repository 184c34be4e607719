"use client";
// The figures that price a month, and the form in which an admin puts in the desk's own.
import { useState } from "react";
import { assume } from "@/actions/report";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import type { Control } from "@/lib/report/blocks";

type Props = Extract<Control, { kind: "assumptions" }> & { desk: string; admin: boolean };

export function Assumptions({ figures, desk, admin }: Props) {
  const [editing, setEditing] = useState(false);
  const { run, pending, error } = useAction(assume);
  return (
    <section aria-label="What the month is priced with" className="flex flex-wrap items-center gap-x-6 gap-y-2 px-4">
      <dl className="flex flex-1 flex-wrap gap-x-6 gap-y-2">
        {figures.map(({ name, label, shown, from }) => (
          <div key={name}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-medium tabular-nums">
              {shown} <span className="text-xs font-normal text-muted">{from}</span>
            </dd>
          </div>
        ))}
      </dl>
      {admin && (
        <Button className="print:hidden" onClick={() => setEditing(true)}>
          Use your figures
        </Button>
      )}
      {editing && (
        <FormDialog
          title="Your figures"
          description="They are kept with this workspace. Leave one blank to use the queue's own timing, or else a guess. Money is in US dollars."
          submit="Save"
          {...{ pending, error }}
          onClose={() => setEditing(false)}
          onSubmit={async (typed) => (await run({ desk, typed })).ok && setEditing(false)}
        >
          <div className="grid gap-3 sm:grid-cols-2">
            {figures.map(({ name, label, hint, shown, isOwn }) => (
              <Labelled key={name} label={label} hint={hint}>
                <Input
                  name={name}
                  inputMode="decimal"
                  {...(isOwn ? { defaultValue: shown } : { placeholder: shown })}
                />
              </Labelled>
            ))}
          </div>
        </FormDialog>
      )}
    </section>
  );
}
