// Takes files by a drop anywhere on the page, a file picker, or a paste.
import clsx from "clsx";
import { ClipboardPaste, FolderOpen, Upload } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useSession } from "@/components/shell/session";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled, Textarea } from "@/components/ui/inputs";
import { formatInstant } from "@/lib/core/calendar";
import { instantOnClock } from "@/lib/core/zones";
import type { ImportDesk } from "./words";

/** A document with no id of its own is named after its file, so each paste gets another name. */
function pastedFile(text: string): File {
  return new File([text], `pasted-${new Date().toISOString().replace(/\D/g, "").slice(0, 17)}.txt`);
}

export function DropZone({
  desk,
  compact,
  onFiles,
}: {
  desk: ImportDesk;
  compact: boolean;
  onFiles(files: File[]): void;
}) {
  const { zone } = useSession();
  const picker = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);
  const [pasting, setPasting] = useState(false);
  const take = useEffectEvent(onFiles);

  useEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) =>
      window.addEventListener(name, listener, { signal: listening.signal });
    on("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(true);
    });
    on("dragleave", (event) => event.relatedTarget === null && setOver(false));
    on("drop", (event) => {
      setOver(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      take([...event.dataTransfer.files]);
    });
    on("paste", ({ target, clipboardData }) => {
      if (!clipboardData || (target instanceof Element && target.closest("input, textarea, [role=dialog]"))) return;
      // Cells copied from a spreadsheet come with a picture of themselves.
      const text = clipboardData.getData("text/plain");
      take(
        /[\t\n]/.test(text) || (text && clipboardData.files.length === 0)
          ? [pastedFile(text)]
          : [...clipboardData.files],
      );
    });
    return () => listening.abort();
  }, []);

  return (
    <div
      className={clsx(
        "flex items-center gap-3 rounded-lg border border-dashed px-4",
        compact ? "flex-wrap py-2" : "flex-col py-10 text-center",
        over ? "border-accent bg-accent-soft" : "border-line-strong bg-sunken",
      )}
    >
      <Upload className={clsx("text-muted", compact ? "size-4" : "size-6")} />
      <div className={clsx(compact && "flex-1")}>
        <p className={clsx(compact ? "text-muted" : "text-base font-semibold")}>
          Drop or paste {compact ? "more files" : "files here"}
        </p>
        {!compact && (
          <p className="mt-1 max-w-lg text-muted">
            Text, PDF, email (.eml, .msg, .mbox), CSV
            {desk.withLedger
              ? ", XLSX, JSON or XML. Exports from Stripe, Adyen, Braintree, Shopify, Square, PayPal and Authorize.net are recognised as they are."
              : " or XLSX."}
          </p>
        )}
      </div>
      <div className="flex gap-2">
        <Button
          variant={compact ? "secondary" : "primary"}
          size={compact ? "sm" : "md"}
          onClick={() => picker.current?.click()}
        >
          <FolderOpen /> Choose files
        </Button>
        <Button size={compact ? "sm" : "md"} onClick={() => setPasting(true)}>
          <ClipboardPaste /> Paste text
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-label="Files to import"
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      {pasting && (
        <FormDialog
          wide
          title="Paste text"
          description={`One ${desk.words.document}, or rows copied from a spreadsheet with their header.`}
          submit="Preview"
          onClose={() => setPasting(false)}
          onSubmit={({ text = "", id, received }) => {
            setPasting(false);
            const heading = [
              id?.trim() && `Alert ID: ${id.trim()}\n`,
              received && `Alert received: ${formatInstant(instantOnClock(Date.parse(`${received}Z`), zone))}\n`,
            ].filter(Boolean);
            onFiles([pastedFile(heading.length > 0 ? `${heading.join("")}\n${text}` : text)]);
          }}
        >
          <Labelled label="Text">
            <Textarea name="text" rows={14} required className="font-mono text-xs" />
          </Labelled>
          {desk.networks.length > 0 && (
            <div className="grid gap-3 sm:grid-cols-2">
              <Labelled
                label={`When the call came, in ${zone}`}
                hint={'For a phone note. It starts the clock, and dates words such as "last Tuesday".'}
              >
                <Input name="received" type="datetime-local" max="9999-12-31T23:59" />
              </Labelled>
              <Labelled label="Alert id" hint="If the note does not give it.">
                <Input name="id" maxLength={60} pattern="\s*\S*\d\S*\s*" title="One word, with a figure in it" />
              </Labelled>
            </div>
          )}
        </FormDialog>
      )}
    </div>
  );
}
