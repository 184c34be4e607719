// Asks why a record is flagged or voided.
import { flag, voidOne } from "@/actions/queue";
import { useAction } from "@/components/shell/use-action";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import { useWorkbench } from "./workbench";

const ACTS = {
  flag: {
    action: flag,
    verb: "Flag",
    description: "It moves to the flagged list, and stays there until someone resolves or confirms it.",
    hint: "What should a colleague look at?",
  },
  sendBack: {
    action: flag,
    verb: "Send back",
    description: "It moves to the flagged list with your reason, and needs approving once it is settled again.",
    hint: "What should be looked at again?",
  },
  void: {
    action: voidOne,
    verb: "Void",
    description: "It leaves the queue, the totals and the exports. Its history stays, and you can undo this.",
    hint: "Why should it never have been here?",
  },
};

export function ReasonDialog({ act }: { act: keyof typeof ACTS }) {
  const { action, verb, description, hint } = ACTS[act];
  const { target, search, open } = useWorkbench();
  const { run, pending, error } = useAction(action);
  return (
    <FormDialog
      title={`${verb} ${target.id}`}
      description={description}
      submit={`${verb} record`}
      pending={pending}
      error={error}
      onClose={() => open(null)}
      onSubmit={({ reason = "" }) => run({ ...target, search, reason })}
    >
      <Labelled label="Reason">
        <Input name="reason" maxLength={500} placeholder={hint} required />
      </Labelled>
    </FormDialog>
  );
}
