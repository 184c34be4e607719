// The workspace's other jobs that are running, or waiting for a worker.
import { showTime } from "@/components/shell/page-words";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/core/words";
import type { Job } from "@/lib/workflow/jobs/jobs";

const MOST_LISTED = 10;
const KINDS: Record<string, string> = {
  ...{ import: "An import", refresh: "Deciding records again", read: "A model's reading" },
  ...{ eval: "An eval", probe: "A probe", close: "Closing a month" },
};

export function WaitingWork({ jobs }: { jobs: Job[] }) {
  if (jobs.length === 0) return null;
  return (
    <Notice title={`${counted(jobs.length, "other job")} under way`}>
      <ul>
        {jobs.slice(0, MOST_LISTED).map(({ id, kind, actor, createdAt, ahead }) => (
          <li key={id}>
            {KINDS[kind] ?? kind}, by {actor} at {showTime(createdAt)}:{" "}
            {ahead === null ? "running" : `waiting behind ${ahead}`}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
