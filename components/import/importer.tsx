"use client";
// From files to a started import, by way of their preview.
import clsx from "clsx";
import { useRouter } from "next/navigation";
import { start } from "@/actions/import";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { counted } from "@/lib/core/words";
import { BatchFiles } from "./batch-files";
import { ChoicesCard } from "./choices";
import { DocumentsPreviewCard } from "./documents-preview";
import { DropZone } from "./drop-zone";
import { LedgerPreviewCard } from "./ledger-preview";
import { Notes } from "./notes";
import { useBatch } from "./use-batch";
import type { ImportDesk } from "./words";

export function Importer({ desk }: { desk: ImportDesk }) {
  const router = useRouter();
  const state = useBatch(desk.name);
  const { batch, preview, reading, sending } = state;
  const { run, pending, error } = useAction(start);
  const { ledgers = [], documents = null } = preview ?? {};
  const anyReadable =
    ledgers.some(({ summary }) => summary) ||
    (documents !== null && documents.count + documents.rows.count + documents.unread.length > 0);
  const anyRefused = [...ledgers, documents].some((each) => each?.refused.length);
  const status = anyRefused ? "What is refused is left out; the rest is imported." : "Nothing is imported yet.";

  async function begin() {
    const result = await run(batch);
    if (!result.ok) return;
    state.reset();
    router.replace(`?job=${result.value}`);
  }

  return (
    <div className="space-y-4">
      <DropZone desk={desk} compact={batch.uploads.length > 0} onFiles={state.add} />
      {sending && <Progress label="Uploading" {...sending} />}
      <Notes refused={state.unsent} />
      {batch.uploads.length > 0 && (
        <section aria-label="Preview" aria-busy={reading} className="space-y-4">
          <BatchFiles state={state} />
          {!preview && reading && <Progress label="Reading" done={0} total={null} />}
          <div className={clsx("space-y-4", reading && "opacity-60")}>
            {ledgers.map((ledger) => (
              <LedgerPreviewCard key={ledger.uploadId + ledger.name} ledger={ledger} state={state} />
            ))}
            {documents && <DocumentsPreviewCard desk={desk} documents={documents} state={state} />}
          </div>
          {preview && <ChoicesCard desk={desk} choices={batch.choices} onChange={state.choose} />}
          {(state.error ?? error) && (
            <Notice tone="bad" role="alert">
              {state.error ?? error}
            </Notice>
          )}
          <div className="sticky bottom-0 flex flex-wrap items-center gap-2 border-t bg-surface py-3">
            <Button
              variant="primary"
              disabled={reading || sending !== null || !anyReadable || Boolean(state.error)}
              aria-busy={pending}
              onClick={begin}
            >
              Import {counted(batch.uploads.length, "file")}
            </Button>
            <Button onClick={state.discard}>Discard</Button>
            <p role="status" className="ml-1 text-muted">
              {reading ? "Reading…" : anyReadable ? status : "Nothing here can be imported as it stands."}
            </p>
          </div>
        </section>
      )}
    </div>
  );
}
