// One desk on a workspace's front page: what it is for, its counts, and the way in. Its briefing goes below.
import { Upload } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { viewsOf } from "@/components/desks/registry";
import { searchOf } from "@/components/queue/address";
import { ButtonLink } from "@/components/ui/button";
import { sentenceCase } from "@/lib/core/words";
import type { Desk } from "@/lib/desks/desk";
import type { View } from "@/lib/workflow/records/queue";
import { deskPath } from "@/components/shell/paths";

const VIEWS = ["waiting", "expired", "flagged", "done"] as const;

interface Props {
  workspace: string;
  desk: Desk;
  counts: Record<View, number>;
  children: ReactNode;
}

export function DeskCard({ workspace, desk, counts, children }: Props) {
  const { icon: Icon, purpose } = viewsOf(desk.name);
  const queue = deskPath(workspace, desk.name);
  const inUse = counts.all > 0;
  return (
    <section aria-label={desk.title} className="overflow-clip rounded-lg border">
      <div className="flex flex-wrap items-center gap-3 px-4 py-3">
        <Icon className="size-9 rounded-lg border bg-sunken p-2 text-muted" />
        <div className="min-w-0 flex-1 basis-64">
          <h2 className="text-base font-semibold">{desk.title}</h2>
          {!inUse && <p className="max-w-lg text-muted">{purpose}</p>}
        </div>
        <ButtonLink href={deskPath(workspace, desk.name, "import")}>
          <Upload /> Import
        </ButtonLink>
        {inUse && (
          <ButtonLink href={queue} variant={counts.waiting > 0 ? "primary" : "secondary"}>
            Open the queue
          </ButtonLink>
        )}
      </div>
      {inUse && (
        <div className="grid auto-cols-fr grid-flow-col divide-x border-t">
          {VIEWS.filter((view) => view !== "expired" || counts.expired > 0).map((view) => (
            <Link
              key={view}
              href={queue + searchOf({ view })}
              prefetch={false}
              className="px-4 py-2.5 -outline-offset-2 hover:bg-sunken"
            >
              <span className="block text-xs text-muted">{sentenceCase(view)} </span>
              <span className="text-xl font-semibold tabular-nums">{counts[view].toLocaleString("en-US")}</span>
            </Link>
          ))}
        </div>
      )}
      {children}
    </section>
  );
}
