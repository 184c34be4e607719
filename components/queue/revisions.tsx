// The versions of a document that was sent more than once, each against the one before it.
import { diffLines } from "diff";
import { showTime } from "@/components/shell/page-words";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import type { RecordView } from "@/lib/workflow/records/record";
import { PutBackButton } from "./put-back-button";

/** Beyond this the two have little in common, and comparing them takes long. */
const MOST_EDITED_LINES = 400;

function Difference({ before, after }: { before: string; after: string }) {
  const parts = diffLines(before, after, { maxEditLength: MOST_EDITED_LINES }) ?? [];
  if (parts.length === 0) return after;
  return parts.map(({ added, removed, value }, index) => {
    if (added) {
      return (
        <ins key={index} className="block bg-good-soft no-underline">
          {value.replace(/^(?=.)/gm, "+ ")}
        </ins>
      );
    }
    return (
      removed && (
        <del key={index} className="block bg-bad-soft no-underline">
          {value.replace(/^(?=.)/gm, "− ")}
        </del>
      )
    );
  });
}

export function Revisions({ revisions, editable }: Pick<RecordView, "revisions"> & { editable: boolean }) {
  if (revisions.length < 2) return null;
  return (
    <Card flush title="Revisions" description="This document was sent again with other content. Every version is kept.">
      <div className="divide-y">
        {revisions.map(({ id, at, actor, current, document }, index) => {
          const earlier = revisions[index + 1]?.document;
          return (
            <details key={index} open={index === 0} className="px-4 py-2">
              <summary>
                <span className="font-medium">Version {revisions.length - index}</span>{" "}
                {current && <Badge tone="accent">In use</Badge>}{" "}
                <span className="text-xs text-muted">
                  {document.name}, {actor}, {showTime(at)}
                </span>
              </summary>
              <div className="mt-2 font-mono text-xs whitespace-pre-wrap wrap-anywhere">
                {earlier ? <Difference before={earlier.text} after={document.text} /> : document.text}
              </div>
              {editable && !current && <PutBackButton documentId={id} number={revisions.length - index} />}
            </details>
          );
        })}
      </div>
    </Card>
  );
}
