// The model's part of a record's page: its calls, and the control that makes one.
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { sentenceCase } from "@/lib/core/words";
import type { Desk } from "@/lib/desks/desk";
import type { Context } from "@/lib/workflow/context";
import { isUnderWay } from "@/lib/workflow/jobs/jobs";
import { recordCalls } from "@/lib/workflow/model/read-jobs";
import { callFigures, CallView } from "./call-view";
import { ReadControl, ReadingUnderWay } from "./read-control";

interface Props {
  context: Context;
  desk: Desk;
  /** The record's key. */
  id: string;
  editable: boolean;
}

export function ModelPanel({ context, desk, id, editable }: Props) {
  const { calls, model, obstacle, job } = recordCalls(context, desk.name, id);
  if (calls.length === 0 && (!editable || model === null)) return null;
  return (
    <Card title="Model">
      <div className="space-y-3">
        {job && isUnderWay(job) ? (
          <ReadingUnderWay job={job.id} stoppable={editable} />
        ) : (
          editable && <ReadControl desk={desk.name} id={id} model={model} obstacle={obstacle} />
        )}
        {job?.error && <Notice tone="bad">{job.error}</Notice>}
        {job?.state === "done" && calls.length === 0 && !obstacle && (
          <Notice role="status">Nothing of this document was sent to the model.</Notice>
        )}
        {calls.map(({ slot, call, failure }) => (
          <details key={call.key} className="border-t pt-3">
            <summary className="wrap-anywhere">
              <span className="font-medium">{slot === "follow-up" ? "Tied rows" : sentenceCase(slot)}</span> by{" "}
              {call.request.model} {failure && <Badge tone="warn">No verdict</Badge>}{" "}
              <span className="text-xs text-muted tabular-nums">· {callFigures(call)}</span>
            </summary>
            <div className="pt-3">
              <CallView call={call} failure={failure} />
            </div>
          </details>
        ))}
      </div>
    </Card>
  );
}
