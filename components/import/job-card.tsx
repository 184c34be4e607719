// An import's progress while it runs, and then what came of it.
import { type z } from "zod";
import { deskPath } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { type Tone } from "@/components/ui/tone";
import { counted } from "@/lib/core/words";
import { describeCounts } from "@/lib/intake/ledger/summary";
import type { Context } from "@/lib/workflow/context";
import { isUnderWay, type Job, jobStatus } from "@/lib/workflow/jobs/jobs";
import { takenInSchema } from "@/lib/workflow/import/uploads/take-in";
import { countHeld, describeFates } from "@/lib/workflow/import/summary";
import { queueCounts } from "@/lib/workflow/records/queue";
import { ChangeList } from "./change-list";
import { Follow, StopButton } from "./controls";
import { Notes } from "./notes";
import { type ImportDesk, listNames } from "./words";

interface Props {
  context: Context;
  desk: ImportDesk;
  job: Job;
  editable: boolean;
}

function ModelReading({ job, importJob }: { job: Job; importJob: number }) {
  if (job.error) return <Notice tone="warn">The model could not read the unsure records: {job.error}</Notice>;
  if (!isUnderWay(job)) return null;
  return (
    <div className="space-y-1.5">
      <p className="text-muted">A model is reading the unsure records. You can work the queue meanwhile.</p>
      <Progress label="Model reading" done={job.done} total={job.total} />
      <Follow job={importJob} />
    </div>
  );
}

type Result = z.infer<typeof takenInSchema>;

function tookAny({ ledger, documents }: Result): boolean {
  const rows = ledger?.files.flatMap(({ added, updated, held }) => [...Object.values(added), updated, held]) ?? [];
  return rows.some((count) => count > 0) || (documents !== null && countHeld(documents) > 0);
}

function headlineOf(job: Job, result: Result, anyRefused: boolean): { tone: Tone; title: string } {
  if (!tookAny(result)) return { tone: anyRefused ? "bad" : "warn", title: "Nothing was imported" };
  if (job.state === "stopped") return { tone: "warn", title: "Imported until it was stopped" };
  return anyRefused ? { tone: "warn", title: "Imported in part" } : { tone: "good", title: "Import finished" };
}

export function JobCard({ context, desk, job, editable }: Props) {
  if (isUnderWay(job)) {
    return (
      <Card
        title="Importing"
        description={`${job.ahead === null ? job.note || "Starting" : `Waiting behind ${counted(job.ahead, "job")}`}. It goes on if you leave this page.`}
        actions={editable && <StopButton desk={desk.name} id={job.id} />}
      >
        <Progress label="Import" done={job.done} total={job.total} />
        <Follow job={job.id} />
      </Card>
    );
  }
  const result = takenInSchema.safeParse(job.result).data;
  if (!result) {
    return (
      <Notice
        tone={job.error ? "bad" : "neutral"}
        role="alert"
        title={job.error ? "The import failed" : "The import was stopped"}
      >
        {job.error ?? "Nothing of it was kept."}
      </Notice>
    );
  }
  const { ledger, documents, readJob } = result;
  const refused = [ledger, documents].flatMap((each) => each?.refused ?? []);
  const hasRecords = queueCounts(context, desk.name).all > 0;
  const queue = hasRecords && (
    <ButtonLink variant="primary" href={deskPath(context.workspace.name, desk.name)}>
      Open the queue
    </ButtonLink>
  );
  return (
    <section aria-label="Result" className="space-y-3">
      <Notice role="status" {...headlineOf(job, result, refused.length > 0)} actions={queue}>
        {ledger?.files.map((file, place) => (
          <p key={place}>
            {file.name}: {describeCounts(file)}.
          </p>
        ))}
        {documents && (
          <p>
            {listNames(documents.names)}: {describeFates(documents)}.
          </p>
        )}
        {!hasRecords && tookAny(result) && ledger && <p>Now add the {desk.words.document}s.</p>}
      </Notice>
      <ChangeList isDone desk={desk} changes={documents?.changes ?? []} />
      <Notes refused={refused} warnings={[ledger, documents].flatMap((each) => each?.warnings ?? [])} />
      {readJob !== null && <ModelReading job={jobStatus(context, readJob)} importJob={job.id} />}
    </section>
  );
}
