// The batch that the user is putting together: its uploads, the user's choices, and their latest preview.
import { useEffect, useRef, useState } from "react";
import { discard, preview } from "@/actions/import";
import { deskPath } from "@/components/shell/paths";
import { useSession } from "@/components/shell/session";
import type { Refusal } from "@/lib/core/problem";
import type { Batch, Choices } from "@/lib/workflow/import/uploads/batch";
import type { BatchPreview } from "@/lib/workflow/import/uploads/preview";
import { sendFile } from "./send-file";

const NO_ANSWER = { ok: false, message: "The server did not answer. Check that Tieout is running." } as const;

export function useBatch(desk: string) {
  const { workspace, ensureSigned } = useSession();
  const [batch, setBatch] = useState<Batch>({ desk, uploads: [], choices: {} });
  const [seen, setSeen] = useState<{ of: Batch; preview?: BatchPreview; error?: string } | null>(null);
  const [sending, setSending] = useState<{ done: number; total: number } | null>(null);
  const [unsent, setUnsent] = useState<Refusal[]>([]);
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (batch.uploads.length === 0) return;
    let current = true;
    void preview(workspace, batch)
      .catch(() => NO_ANSWER)
      .then((result) => {
        if (current)
          setSeen((last) =>
            result.ok ? { of: batch, preview: result.value } : { ...last, of: batch, error: result.message },
          );
      });
    return () => void (current = false);
  }, [workspace, batch]);

  async function send(files: File[]) {
    const total = files.reduce((sum, { size }) => sum + size, 0);
    const uploads: Batch["uploads"] = [];
    let done = 0;
    setSending({ done, total });
    for (const file of files) {
      const reply = await sendFile(deskPath(workspace, desk, "import/upload"), file, (bytes) =>
        setSending({ done: done + bytes, total }),
      );
      if ("id" in reply) uploads.push(reply);
      else setUnsent((earlier) => [...earlier, { where: file.name, cause: reply.message }]);
      done += file.size;
    }
    setBatch((earlier) => ({ ...earlier, uploads: [...earlier.uploads, ...uploads] }));
    setSending(null);
  }

  function reset() {
    setBatch({ desk, uploads: [], choices: {} });
    setSeen(null);
    setUnsent([]);
  }

  return {
    batch,
    sending,
    unsent,
    preview: seen?.preview,
    error: seen?.error,
    /** The preview on screen is not yet of the batch as it stands. */
    reading: batch.uploads.length > 0 && seen?.of !== batch,
    reset,
    async add(files: File[]) {
      if (files.length > 0 && (await ensureSigned())) queue.current = queue.current.then(() => send(files));
    },
    choose: (choices: Choices) => setBatch({ ...batch, choices: { ...batch.choices, ...choices } }),
    markAs: (id: string, holds: "ledger" | "documents") =>
      setBatch({
        ...batch,
        uploads: batch.uploads.map((upload) => (upload.id === id ? { ...upload, holds } : upload)),
      }),
    remove(id: string) {
      const uploads = batch.uploads.filter((upload) => upload.id !== id);
      void discard(
        workspace,
        batch.uploads.filter((upload) => upload.id === id),
      ).catch(() => null);
      if (uploads.length > 0) setBatch({ ...batch, uploads });
      else reset();
    },
    discard() {
      // The server sweeps away any that this misses.
      void discard(workspace, batch.uploads).catch(() => null);
      reset();
    },
  };
}

export type BatchState = ReturnType<typeof useBatch>;
