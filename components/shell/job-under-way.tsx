"use client";
// Stands for a job until it ends, and then has the page drawn again.
import { type ReactNode, useEffect } from "react";
import { watchJob } from "@/actions/jobs";
import { Progress } from "@/components/ui/progress";
import { useSession } from "./session";

const POLL_MS = 800;

export function JobUnderWay({ job, label, children }: { job: number; label: string; children: ReactNode }) {
  const { workspace } = useSession();
  useEffect(() => {
    // A poll that fails is made good by the next.
    const timer = setInterval(() => void watchJob(workspace, { job }).catch(() => null), POLL_MS);
    return () => clearInterval(timer);
  }, [workspace, job]);
  return (
    <div className="flex-1 space-y-1.5">
      <p role="status">{children}</p>
      <Progress label={label} done={0} total={null} />
    </div>
  );
}
