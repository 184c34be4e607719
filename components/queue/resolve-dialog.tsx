// Takes a person's last word on a record: an outcome, an amount where it pays, and a note.
import { useState } from "react";
import { resolve } from "@/actions/queue";
import { useAction } from "@/components/shell/use-action";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled, Select, Textarea } from "@/components/ui/inputs";
import type { Code } from "@/lib/desks/desk";
import { useWorkbench } from "./workbench";

export interface Resolving {
  /** The desk's word for an outcome. */
  word: string;
  codes: Code[];
  currency: string | null;
}

export function ResolveDialog({ word, codes, currency }: Resolving) {
  const { target, search, open } = useWorkbench();
  const { run, pending, error } = useAction(resolve);
  const [code, setCode] = useState("");
  return (
    <FormDialog
      title={`Resolve ${target.id}`}
      description="Your answer closes the record. It is kept and exported beside Tieout's, never in place of it."
      submit="Resolve record"
      pending={pending}
      error={error}
      onClose={() => open(null)}
      onSubmit={({ amount, note = "" }) => run({ ...target, search, code, amount, note })}
    >
      <Labelled label={word}>
        <Select value={code} onChange={({ target }) => setCode(target.value)} required>
          <option value="">Choose…</option>
          {codes.map((choice) => (
            <option key={choice.code} value={choice.code}>
              {choice.label}
            </option>
          ))}
        </Select>
      </Labelled>
      {codes.find((choice) => choice.code === code)?.pays && (
        <Labelled label={`Amount to pay${currency ? `, in ${currency}` : ""}`}>
          <Input name="amount" inputMode="decimal" placeholder="0.00" required />
        </Labelled>
      )}
      <Labelled label="Note">
        <Textarea name="note" maxLength={2000} placeholder="What you checked, and what you found" required />
      </Labelled>
    </FormDialog>
  );
}
