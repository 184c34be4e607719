"use client";
// Edits a policy. Nothing is saved until its effect on the waiting records has been shown.
import { useState } from "react";
import { preview } from "@/actions/policy";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { counted } from "@/lib/core/words";
import { type Difference, differences } from "@/lib/desks/policy-differences";
import { joinInvented } from "@/lib/desks/policy-invented";
import { type Effect, ReviewDialog } from "./review-dialog";
import { SettingRow } from "./setting-row";
import type { PolicyBody, Setting } from "@/lib/desks/policy-settings";

interface Props {
  desk: string;
  settings: Setting[];
  version: number;
  saved: PolicyBody;
  /** The rows that the form leaves out, and saves as they are. */
  hidden: PolicyBody;
  /** What the form opens with: the saved policy, or an earlier version to go back to. */
  start: PolicyBody;
  editable: boolean;
}

export function PolicyForm({ desk, settings, version, saved, hidden, start, editable }: Props) {
  const [{ initial, discards }, setOpening] = useState({ initial: start, discards: 0 });
  const [draft, setDraft] = useState(start);
  const [faults, setFaults] = useState<{ setting: string; message: string }[]>([]);
  const [reviewed, setReview] = useState<{ changes: Difference[]; effect: Effect } | null>(null);
  const { run, pending, error } = useAction(preview);
  const changed = new Set(differences(settings, saved, draft).map(({ setting }) => setting));
  const policy = joinInvented(draft, hidden);
  useLeaveWarning(changed.size > 0, "Your changes to the policy are not saved. Leave, and lose them?");

  async function review() {
    const result = await run({ desk, policy });
    if (!result.ok) return;
    setFaults(result.value.faults);
    setReview(result.value.review);
  }
  function discard() {
    setOpening({ initial: saved, discards: discards + 1 });
    setDraft(saved);
    setFaults([]);
  }

  return (
    <form
      aria-label="Policy"
      className="min-w-0 rounded-lg border"
      onSubmit={(event) => {
        event.preventDefault();
        void review();
      }}
    >
      <fieldset key={discards} disabled={!editable} className="min-w-0 divide-y">
        {settings.map((setting) => (
          <SettingRow
            key={setting.name}
            setting={setting}
            initial={initial[setting.name]}
            value={draft[setting.name]}
            changed={changed.has(setting.name)}
            faults={faults.filter((fault) => fault.setting === setting.name).map(({ message }) => message)}
            onChange={(value) => {
              setDraft({ ...draft, [setting.name]: value });
              setFaults(faults.filter((fault) => fault.setting !== setting.name));
            }}
          />
        ))}
      </fieldset>
      <div className="sticky bottom-0 space-y-2 rounded-b-lg border-t bg-surface px-4 py-2.5 print:hidden">
        {error && (
          <Notice tone="bad" role="alert">
            {error}
          </Notice>
        )}
        <div className="flex items-center gap-2">
          <p className="flex-1 text-muted">
            {changed.size > 0
              ? `${counted(changed.size, "setting")} changed, not yet saved`
              : `Version ${version} is in force`}
            {!editable && ". Only an admin can change it."}
          </p>
          {changed.size > 0 && <Button onClick={discard}>Discard</Button>}
          {editable && (
            <Button type="submit" variant="primary" disabled={changed.size === 0} aria-busy={pending}>
              Review changes
            </Button>
          )}
        </div>
      </div>
      {reviewed && <ReviewDialog {...{ desk, version, policy }} {...reviewed} onClose={() => setReview(null)} />}
    </form>
  );
}
