"use client";
// Takes the reading that stands beside the record's own. It is a correction, so it can be undone.
import type { ReactNode } from "react";
import { correct } from "@/actions/queue";
import { useWorkbench } from "@/components/queue/workbench";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { useKeys } from "@/components/ui/use-keys";

export function TakeButton({ changes, children }: { changes: Record<string, string>; children: ReactNode }) {
  const { target, opened } = useWorkbench();
  const { run, pending } = useAction(correct);
  const idle = opened === null && !pending;
  async function take() {
    const result = await run({ ...target, changes });
    if (!result.ok && result.message) toast(result.message, { tone: "bad" });
  }
  useKeys({ t: idle && take });
  return (
    <Button size="sm" shortcut="t" aria-busy={pending} onClick={() => idle && take()}>
      {children}
    </Button>
  );
}
