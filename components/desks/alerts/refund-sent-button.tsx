"use client";
// Records that a refund was sent, and when.
import { useRouter } from "next/navigation";
import { useState } from "react";
import { refundSent } from "@/actions/to-refund";
import { useSession } from "@/components/shell/session";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import { toast } from "@/components/ui/toast";
import { instantOnClock } from "@/lib/core/zones";
import type { Seen } from "@/lib/workflow/records/act";

export function RefundSentButton(seen: Seen) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="sm" aria-label={`Mark refund sent for ${seen.id}`} onClick={() => setAsking(true)}>
        Mark refund sent
      </Button>
      {asking && <RefundSentDialog {...seen} onClose={() => setAsking(false)} />}
    </>
  );
}

function RefundSentDialog({ onClose, ...seen }: Seen & { onClose(): void }) {
  const { run, pending, error } = useAction(refundSent);
  const router = useRouter();
  const [typed, setTyped] = useState("");
  const { zone } = useSession();
  const at = typed === "" ? undefined : instantOnClock(Date.parse(`${typed}Z`), zone);
  return (
    <FormDialog
      title={`Refund sent for ${seen.id}`}
      description="This counts as paying, and the alert is in time if the refund was. Tieout itself sends nothing."
      submit="Record as sent"
      pending={pending}
      error={error}
      onClose={() => {
        if (error) router.refresh();
        onClose();
      }}
      onSubmit={async () => {
        if (!(await run({ ...seen, at })).ok) return;
        toast(`Recorded the refund for ${seen.id} as sent`);
        onClose();
      }}
    >
      <Labelled label={`Sent at, in ${zone}`} hint="Leave it empty for just now.">
        <Input
          type="datetime-local"
          max="9999-12-31T23:59"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Labelled>
    </FormDialog>
  );
}
