"use client";
// Confirms the selected records together, and tells of each one that was refused.
import Link from "next/link";
import { useState } from "react";
import { confirmSelected } from "@/actions/queue";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { Dialog, FormDialog } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import { showTotals } from "@/lib/core/totals";
import { useKeys } from "@/components/ui/use-keys";
import { counted } from "@/lib/core/words";
import type { Money } from "@/lib/core/money";

export interface BulkRecord {
  id: string;
  version: number;
  href: string;
  pays: Money | null;
}

interface Props {
  desk: string;
  selected: BulkRecord[];
  onDone(): void;
}

export function BulkConfirm({ desk, selected, onDone }: Props) {
  const { run, pending, error } = useAction(confirmSelected);
  const [asking, setAsking] = useState(false);
  const [refused, setRefused] = useState<{ id: string; href: string; cause: string }[]>([]);
  useKeys({ b: selected.length > 0 && (() => setAsking(true)) });
  const totals = showTotals(selected.flatMap(({ pays }) => pays ?? []));

  async function send() {
    const result = await run({ desk, records: selected.map(({ id, version }) => ({ id, version })) });
    if (!result.ok) return;
    const { confirmed, refused } = result.value;
    if (confirmed.length > 0) toast(`Confirmed ${counted(confirmed.length, "record")}`);
    setRefused(refused.map((one) => ({ ...one, href: selected.find(({ id }) => id === one.id)?.href ?? "" })));
    setAsking(false);
    onDone();
  }

  return (
    <div className="flex items-center gap-3">
      {selected.length > 0 && (
        <>
          <Button variant="primary" shortcut="b" onClick={() => setAsking(true)}>
            Confirm {selected.length} selected
          </Button>
          {totals && <span className="text-muted tabular-nums">They pay {totals}</span>}
        </>
      )}
      {asking && (
        <FormDialog
          title={`Confirm ${counted(selected.length, "record")}?`}
          description={`${totals && `They pay ${totals}. `}Each is decided again first, and one that has changed stays waiting.`}
          submit="Confirm them"
          pending={pending}
          error={error}
          onClose={() => setAsking(false)}
          onSubmit={send}
        />
      )}
      {refused.length > 0 && (
        <Dialog
          wide
          title={`${counted(refused.length, "record")} not confirmed`}
          description="Open each to see how it stands now."
          onClose={() => setRefused([])}
        >
          <ul className="space-y-2">
            {refused.map(({ id, href, cause }) => (
              <li key={id} className="wrap-anywhere">
                <Link href={href} prefetch={false} className="link">
                  {id}
                </Link>
                : {cause}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
