// What an empty list says, and where it points.
import { CircleCheck, SearchX, Upload } from "lucide-react";
import { deskPath } from "@/components/shell/paths";
import { SampleLink } from "@/components/shell/sample-link";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { counted } from "@/lib/core/words";
import type { Desk } from "@/lib/desks/desk";
import type { View } from "@/lib/workflow/records/queue";
import { SAMPLE_WORKSPACE } from "@/lib/workflow/workspaces";
import { searchOf } from "./address";

interface Props {
  workspace: string;
  desk: Desk;
  view: View;
  offersSample: boolean;
  counts: Record<View, number>;
}

const EMPTY_VIEWS: Record<View, { title: string; text: string }> = {
  waiting: { title: "Nothing is waiting", text: "New records appear here, the most urgent first." },
  expired: { title: "Nothing has expired", text: "A waiting record moves here when its deadline passes." },
  flagged: { title: "Nothing is flagged", text: "A flagged record stays here until someone resolves it." },
  mine: { title: "Nothing is assigned to you", text: "Open records that someone assigns to you are listed here." },
  approval: { title: "Nothing waits for approval", text: "The policy says which records need a second person." },
  all: { title: "No record counts", text: "Every record that is in the totals is listed here." },
  done: { title: "Nothing is done yet", text: "Confirmed and resolved records are kept here." },
  removed: { title: "Nothing is removed", text: "Voided records, and those of an undone import, are kept here." },
};

export function EmptyQueue({ workspace, desk, view, counts, offersSample }: Props) {
  const list = (to: View) => deskPath(workspace, desk.name) + searchOf({ view: to });
  const importLink = (
    <ButtonLink href={deskPath(workspace, desk.name, "import")} variant="primary">
      <Upload /> Import {desk.words.document}s
    </ButtonLink>
  );
  if (counts[view] > 0) {
    return (
      <EmptyState
        title="No record fits these filters"
        icon={SearchX}
        actions={<ButtonLink href={list(view)}>Show all</ButtonLink>}
      >
        Without them, this list has {counted(counts[view], "record")}.
      </EmptyState>
    );
  }
  if (Object.values(counts).every((count) => count === 0)) {
    const sample = offersSample && <SampleLink href={deskPath(SAMPLE_WORKSPACE, desk.name)} />;
    return (
      <EmptyState
        title={`No ${desk.words.document}s yet`}
        actions={
          <>
            {importLink}
            {sample}
          </>
        }
      >
        Import your own files, or paste one. Each {desk.words.document} is read, decided and put here for you to
        confirm.
      </EmptyState>
    );
  }
  const other = (["waiting", "expired", "flagged"] as const).find((name) => counts[name] > 0);
  const onward = other && <ButtonLink href={list(other)}>Go to {counted(counts[other], `${other} record`)}</ButtonLink>;
  return (
    <EmptyState title={EMPTY_VIEWS[view].title} icon={CircleCheck} actions={onward ?? importLink}>
      {EMPTY_VIEWS[view].text}
    </EmptyState>
  );
}
