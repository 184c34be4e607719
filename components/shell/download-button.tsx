"use client";
// Downloads an export. It is a POST, since an export is logged and marks what it pays as exported.
import { Download } from "lucide-react";
import { type ReactNode, useState, useTransition } from "react";
import { z } from "zod";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Labelled, Select } from "@/components/ui/inputs";
import { useSession } from "./session";

interface Props {
  /** Under the workspace's address. */
  page: string;
  label: string;
  title: string;
  description: string;
  /** Sent along with the form's own values. */
  values?: Record<string, string>;
  children?: ReactNode;
}

const NO_ANSWER = "The export failed. Check that Tieout is running; the cause is in its output.";

/** Gives the reason when there is no file. */
async function download(path: string, values: Record<string, string>): Promise<string | null> {
  const response = await fetch(path, { method: "POST", body: new URLSearchParams(values) });
  if (!response.ok) return z.object({ message: z.string() }).parse(await response.json()).message;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="(.+?)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "export";
  link.click();
  URL.revokeObjectURL(link.href);
  return null;
}

export function DownloadButton({ page, label, values, children, ...words }: Props) {
  const { workspace, ensureSigned } = useSession();
  const [shown, setShown] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const [pending, startTransition] = useTransition();

  const send = (own: Record<string, string>) =>
    startTransition(async () => {
      const refusal = await download(`/${workspace}/${page}`, { ...values, ...own }).catch(() => NO_ANSWER);
      setError(refusal);
      setShown(refusal !== null);
    });

  return (
    <>
      <Button onClick={async () => setShown(await ensureSigned())}>
        <Download /> {label}
      </Button>
      {shown && (
        <FormDialog
          {...words}
          submit="Download"
          {...{ pending, error }}
          onClose={() => setShown(false)}
          onSubmit={send}
        >
          <div className="grid grid-cols-2 gap-3">
            {children}
            <Labelled label="Format">
              <Select name="format">
                <option value="csv">CSV</option>
                <option value="json">JSON</option>
              </Select>
            </Labelled>
          </div>
        </FormDialog>
      )}
    </>
  );
}
