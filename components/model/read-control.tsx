"use client";
// The control that has the model read one record, and waits for it.
import { useId } from "react";
import { JobUnderWay } from "@/components/shell/job-under-way";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { readRecord, stopReading } from "@/actions/model";

export function ReadControl(props: { desk: string; id: string; model: string | null; obstacle: string | null }) {
  const { desk, id, model, obstacle } = props;
  const { run, pending, error } = useAction(readRecord);
  const hint = useId();
  return (
    <div className="space-y-2 print:hidden">
      <div className="flex items-center gap-3">
        <Button disabled={obstacle !== null || pending} aria-describedby={hint} onClick={() => void run({ desk, id })}>
          Read with the model
        </Button>
        <p id={hint} className="min-w-0 text-xs wrap-anywhere text-muted">
          {obstacle ?? `Sends this document, redacted, to ${model}. It is a second opinion.`}
        </p>
      </div>
      {error && (
        <Notice tone="bad" role="alert">
          {error}
        </Notice>
      )}
    </div>
  );
}

export function ReadingUnderWay({ job, stoppable }: { job: number; stoppable: boolean }) {
  const { run, pending } = useAction(stopReading);
  return (
    <div className="flex items-center gap-3">
      <JobUnderWay job={job} label="The model's reading">
        The model is reading. You can move on meanwhile.
      </JobUnderWay>
      {stoppable && (
        <Button size="sm" disabled={pending} onClick={() => void run({ job })}>
          Stop
        </Button>
      )}
    </div>
  );
}
