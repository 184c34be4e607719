"use client";
// The import page's small live parts: following a job, stopping it, and undoing an import.
import { useRouter } from "next/navigation";
import { useEffect, useState, useTransition } from "react";
import { stop, tryUndo, undo } from "@/actions/import";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import { counted } from "@/lib/core/words";
import type { UndoPreview } from "@/lib/workflow/import/undo";
import { ChangeList, type DeskCodes } from "./change-list";

const PAUSE_MS = 500;

/** Draws the page again and again for as long as it is on it. */
export function Follow({ job }: { job: number }) {
  const router = useRouter();
  const [drawing, startTransition] = useTransition();
  useEffect(() => {
    if (drawing) return;
    // Once the job is in the address, its result stays on the page when it ends.
    const redraw = () => (location.search === `?job=${job}` ? router.refresh() : router.replace(`?job=${job}`));
    const timer = setTimeout(() => startTransition(redraw), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [drawing, router, job]);
  return null;
}

export function StopButton({ desk, id }: { desk: string; id: number }) {
  const { run, pending } = useAction(stop);
  return (
    <Button size="sm" aria-busy={pending} onClick={() => run({ desk, id })}>
      Stop
    </Button>
  );
}

export function UndoButton({ id, names, desk }: { id: number; names: string; desk: DeskCodes }) {
  const [preview, setPreview] = useState<UndoPreview | null>(null);
  const trial = useAction(tryUndo);
  const { run, pending, error } = useAction(undo);
  async function ask() {
    const result = await trial.run({ id });
    if (result.ok) setPreview(result.value);
    else if (result.message) toast(result.message, { tone: "bad" });
  }
  const settled = preview?.changes.filter(({ wasSettled }) => wasSettled).length ?? 0;
  const told = preview && [
    `${preview.whole ? "It changes" : "It changes at least"} ${counted(preview.changes.length, "record")}${settled > 0 ? `, ${settled} of them settled` : ""}.`,
    preview.kept > 0 && `Another import keeps ${preview.kept} of its rows or documents.`,
    "Import the files again to bring it back.",
  ];
  return (
    <>
      <Button size="sm" className="-my-1" aria-label={`Undo ${names}`} aria-busy={trial.pending} onClick={ask}>
        Undo
      </Button>
      {preview && (
        <FormDialog
          wide={preview.changes.length > 0}
          title={`Undo the import of ${names}?`}
          description={told?.filter(Boolean).join(" ")}
          submit="Undo the import"
          pending={pending}
          error={error}
          onClose={() => setPreview(null)}
          onSubmit={async () => (await run({ id })).ok && setPreview(null)}
        >
          <ChangeList
            desk={desk}
            changes={preview.changes.map((one) => ({ ...one, fate: one.wasSettled ? "settled" : "" }))}
          />
        </FormDialog>
      )}
    </>
  );
}
