"use client";
// Saves the records that people reviewed as a corpus with its key.
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useSession } from "@/components/shell/session";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Input, Labelled } from "@/components/ui/inputs";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/core/words";
import { reportPaths } from "@/lib/report/paths";
import type { SavedCorpus } from "@/lib/workflow/report/save-corpus";
import { saveCorpus } from "@/actions/report";

export function SaveCorpus({ desk, admin, reviewed }: { desk: string; admin: boolean; reviewed: number }) {
  const [router, { workspace }] = [useRouter(), useSession()];
  const { run, pending, error } = useAction(saveCorpus);
  const [name, setName] = useState("reviewed");
  const [saved, setSaved] = useState<SavedCorpus | null>(null);
  const obstacle = reviewed === 0 ? "Open and confirm some records first." : !admin && "An admin can save them.";

  async function save() {
    const result = await run({ desk, name });
    setSaved(result.ok ? result.value : null);
    if (result.ok)
      router.replace(reportPaths(workspace, desk, String(result.value.id)).step("corpus"), { scroll: false });
  }

  return (
    <Card title="Save reviewed records as a corpus" className="print:hidden">
      <div className="space-y-3">
        <p>
          {`Opened and confirmed by a person: ${counted(reviewed, "record")}. `}
          Their answers become the key, and the policy, clock and books are frozen with them. Records that were resolved
          or confirmed in bulk are left out. {obstacle}
        </p>
        {!obstacle && (
          <form
            className="flex items-end gap-3"
            onSubmit={(event) => {
              event.preventDefault();
              void save();
            }}
          >
            <Labelled label="Corpus name">
              <Input required value={name} onChange={({ target }) => setName(target.value)} />
            </Labelled>
            <Button type="submit" variant="primary" disabled={pending}>
              Save corpus
            </Button>
          </form>
        )}
        {error && (
          <Notice tone="bad" role="alert">
            {error}
          </Notice>
        )}
        {saved && !saved.isNew && (
          <Notice role="status" title={`These records are already saved as ${saved.name}`}>
            Nothing more was stored. Save again once more records have been confirmed.
          </Notice>
        )}
        {saved?.isNew && (
          <Notice tone="good" role="status" title={`Saved ${counted(saved.keyed, "keyed record")} as ${saved.name}`}>
            {saved.unkeyed > 0 &&
              `${saved.unkeyed} more got no key: their answer rests on something that a corpus cannot hold, such as an earlier policy. `}
            The report has moved to it. Choose “Start a run” to measure on it.
          </Notice>
        )}
      </div>
    </Card>
  );
}
