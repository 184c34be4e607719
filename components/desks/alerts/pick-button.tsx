"use client";
// Picks a ledger row for the alert on screen. That is a correction like any other.
import { correct } from "@/actions/queue";
import { useWorkbench } from "@/components/queue/workbench";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { useKeys } from "@/components/ui/use-keys";
import { showRowIds } from "@/lib/desks/wording";

interface Props {
  chargeId: string;
  shortcut?: string;
  /** The row is the one that the engine proposes. */
  accepts: boolean;
}

export function PickButton({ chargeId, shortcut, accepts }: Props) {
  const { target, opened } = useWorkbench();
  const { run, pending } = useAction(correct);
  async function pick() {
    const result = await run({ ...target, changes: { picked_row: chargeId } });
    if (result.ok) toast(`Picked ${showRowIds(chargeId)} and decided ${target.id} again`);
    else if (result.message) toast(result.message, { tone: "bad" });
  }
  useKeys(shortcut && opened === null ? { [shortcut]: pick } : {});
  const verb = accepts ? "Accept" : "Pick";
  return (
    <Button size="sm" shortcut={shortcut} aria-label={`${verb} ${chargeId}`} aria-busy={pending} onClick={pick}>
      {verb}
    </Button>
  );
}
