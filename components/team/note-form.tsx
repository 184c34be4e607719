"use client";
// Adds a comment or a file to a record, and takes a file off it.
import { Paperclip, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { useRef, useState, useTransition } from "react";
import { comment, detach } from "@/actions/team";
import { sendFile } from "@/components/import/send-file";
import { deskPath } from "@/components/shell/paths";
import { useSession } from "@/components/shell/session";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { FormDialog, submitOnControlEnter, valuesOf } from "@/components/ui/dialog";
import { Textarea } from "@/components/ui/inputs";
import { Notice } from "@/components/ui/notice";

interface OnRecord {
  desk: string;
  id: string;
}

export function NoteForm({ desk, id, accept }: OnRecord & { accept: string[] }) {
  const { workspace, ensureSigned } = useSession();
  const router = useRouter();
  const { run, pending, error } = useAction(comment);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [sending, startSending] = useTransition();
  const picker = useRef<HTMLInputElement>(null);

  async function attach(files: File[]) {
    const refused: string[] = [];
    for (const file of files) {
      const reply = await sendFile(deskPath(workspace, desk, "attachment"), file, () => null, { record: id });
      if ("message" in reply) refused.push(reply.message);
    }
    setRefusals(refused);
    router.refresh();
  }
  return (
    <form
      className="space-y-2 print:hidden"
      onKeyDown={submitOnControlEnter}
      onSubmit={async (event) => {
        event.preventDefault();
        const form = event.currentTarget;
        if ((await run({ desk, id, text: valuesOf(form).text ?? "" })).ok) form.reset();
      }}
    >
      <Textarea
        name="text"
        rows={2}
        aria-label="Comment"
        placeholder="Add a comment"
        maxLength={2000}
        required
        className="block w-full"
      />
      {[error ?? [], refusals].flat().map((message) => (
        <Notice key={message} tone="bad" role="alert">
          {message}
        </Notice>
      ))}
      <div className="flex justify-between gap-2">
        <Button size="sm" disabled={sending} onClick={async () => (await ensureSigned()) && picker.current?.click()}>
          <Paperclip /> {sending ? "Attaching…" : "Attach a file"}
        </Button>
        <Button size="sm" type="submit" aria-busy={pending}>
          Add comment
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-label="Files to attach"
        accept={accept.join()}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = "";
          startSending(() => attach(files));
        }}
      />
    </form>
  );
}

export function DetachButton({ name, ...which }: OnRecord & { attachment: number; name: string }) {
  const { run, pending, error } = useAction(detach);
  const [shown, setShown] = useState(false);
  return (
    <>
      <Button variant="ghost" size="icon" aria-label={`Remove ${name}`} onClick={() => setShown(true)}>
        <X />
      </Button>
      {shown && (
        <FormDialog
          title={`Remove ${name}?`}
          description="The file is deleted. Its name and its hash stay in the history."
          submit="Remove"
          {...{ pending, error }}
          onClose={() => setShown(false)}
          onSubmit={() => run(which)}
        />
      )}
    </>
  );
}
