"use client";
// Hands one record, or a whole list, to a colleague.
import { UserRound } from "lucide-react";
import { useId, useState } from "react";
import { assign } from "@/actions/team";
import { useSession } from "@/components/shell/session";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled, Select } from "@/components/ui/inputs";
import { toast } from "@/components/ui/toast";
import { counted } from "@/lib/core/words";

interface Props {
  desk: string;
  what: { id: string; assignee: string | null } | { search: string; total: number };
  team: { names: string[]; anyName: boolean };
}

export function AssignButton({ desk, what, team: { names, anyName } }: Props) {
  const { actor } = useSession();
  const { run, pending, error } = useAction(assign);
  const [shown, setShown] = useState(false);
  const known = useId();
  const isOne = "id" in what;
  const chosen = (isOne && what.assignee) || actor;

  async function send({ to = "" }: Record<string, string>) {
    const result = await run({ desk, what, to: to.trim() || null });
    if (!result.ok) return;
    setShown(false);
    if (!isOne) toast(`${counted(result.value, "record")} changed hands`);
  }
  return (
    <>
      <Button size={isOne ? "sm" : "md"} onClick={() => setShown(true)}>
        <UserRound /> Assign{!isOne && " this list"}
      </Button>
      {shown && (
        <FormDialog
          title={`Assign ${isOne ? what.id : counted(what.total, "record")}`}
          description={`${isOne ? "It appears" : "All that fit the present filters, on every page, appear"} in that person’s Mine list. Anyone can still work them.`}
          submit="Assign"
          {...{ pending, error }}
          onClose={() => setShown(false)}
          onSubmit={send}
        >
          <Labelled label="Assign to" hint={anyName && "The name that they sign with. Leave it empty for nobody."}>
            {anyName ? (
              <Input name="to" list={known} defaultValue={chosen} maxLength={80} />
            ) : (
              <Select name="to" defaultValue={chosen}>
                <option value="">Nobody</option>
                {names.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </Select>
            )}
          </Labelled>
          <datalist id={known}>
            {names.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </FormDialog>
      )}
    </>
  );
}
