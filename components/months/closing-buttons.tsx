"use client";
// A supervisor's two acts on a month.
import { Lock, LockOpen } from "lucide-react";
import { useState } from "react";
import { close, reopen } from "@/actions/months";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import { Notice } from "@/components/ui/notice";

interface Props {
  desk: string;
  month: string;
  /** `March 2026`. */
  name: string;
}

export function CloseButton({ name, isOver, ...which }: Props & { isOver: boolean }) {
  const { run, pending, error } = useAction(close);
  const [shown, setShown] = useState(false);
  return (
    <>
      <Button variant="primary" onClick={() => setShown(true)}>
        <Lock /> Close the month
      </Button>
      {shown && (
        <FormDialog
          title={`Close ${name}?`}
          description="Its records, documents and evidence go into a pack that an examiner can verify. Nobody can then change them, unless a supervisor reopens the month."
          submit="Close it"
          {...{ pending, error }}
          onClose={() => setShown(false)}
          onSubmit={() => run(which)}
        >
          {!isOver && (
            <Notice tone="warn">{name} is not over. What still arrives for it will show as an adjustment.</Notice>
          )}
        </FormDialog>
      )}
    </>
  );
}

export function ReopenButton({ name, ...which }: Props) {
  const { run, pending, error } = useAction(reopen);
  const [shown, setShown] = useState(false);
  return (
    <>
      <Button onClick={() => setShown(true)}>
        <LockOpen /> Reopen
      </Button>
      {shown && (
        <FormDialog
          title={`Reopen ${name}?`}
          description="People can change its records again. The present pack is kept, and closing again makes a new one that names it."
          submit="Reopen it"
          {...{ pending, error }}
          onClose={() => setShown(false)}
          onSubmit={({ reason = "" }) => run({ ...which, reason })}
        >
          <Labelled label="Reason">
            <Input name="reason" maxLength={500} required />
          </Labelled>
        </FormDialog>
      )}
    </>
  );
}
