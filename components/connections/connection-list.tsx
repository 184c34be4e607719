"use client";
// A family's connections, each with how it stands.
import { Cable, Plus } from "lucide-react";
import { useState } from "react";
import { pullSourceAction, testConnectionAction } from "@/actions/connections";
import { useSession } from "@/components/shell/session";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { EmptyState } from "@/components/ui/empty-state";
import { ActionsHead, Table } from "@/components/ui/table";
import type { Tone } from "@/components/ui/tone";
import { type Family, type KindName, KINDS, whereOf } from "@/lib/connections/kinds";
import { showInstant } from "@/lib/core/calendar";
import { sentenceCase } from "@/lib/core/words";
import type { Health } from "@/lib/workflow/connections/health";
import { ActButton } from "./act-button";
import { AddDialog, ChangeDialog, RemoveDialog } from "./dialogs";
import type { DeskChoice } from "./setting-fields";
import { WORDS } from "./words";

const TONES: Record<Health["state"], Tone> = {
  new: "neutral",
  working: "good",
  quiet: "warn",
  failing: "bad",
  "needs its secret": "warn",
};

interface Props {
  family: Family;
  connections: Health[];
  /** Those that this person may add and change. */
  kinds: KindName[];
  desks: DeskChoice[];
  mayWork: boolean;
  origin: string;
}

export function ConnectionList({ family, connections, kinds, desks, mayWork, origin }: Props) {
  const [open, setOpen] = useState<"add" | { to: "change" | "remove"; one: Health } | null>(null);
  const { zone } = useSession();
  const when = (at: number | null) => (at === null ? "Not yet" : showInstant(at, zone));
  const shared = { family, onClose: () => setOpen(null) };
  const add = kinds.length > 0 && (
    <Button size="sm" variant={connections.length === 0 ? "primary" : "secondary"} onClick={() => setOpen("add")}>
      <Plus /> Add a {family}
    </Button>
  );
  function controls(one: Health) {
    const { name, kind } = one;
    return (
      <td className="min-w-40 text-right lg:whitespace-nowrap">
        {mayWork && family === "source" && !KINDS[kind].listens && (
          <ActButton action={pullSourceAction} input={{ name }} on={name} done={`${name} is being pulled.`}>
            Pull
          </ActButton>
        )}
        {kinds.includes(kind) && (
          <>
            <ActButton action={testConnectionAction} input={{ family, name }} on={name}>
              Test
            </ActButton>
            {(["change", "remove"] as const).map((to) => (
              <Button
                key={to}
                size="sm"
                variant="ghost"
                aria-label={`${sentenceCase(to)} ${name}`}
                onClick={() => setOpen({ to, one })}
              >
                {sentenceCase(to)}
              </Button>
            ))}
          </>
        )}
      </td>
    );
  }
  return (
    <Card title={connections.length > 0 && `${sentenceCase(family)}s`} actions={add} flush>
      {connections.length === 0 ? (
        <EmptyState icon={Cable} title={`No ${family}s`} actions={add}>
          {WORDS[family].empty} {kinds.length === 0 && "An admin can add one."}
        </EmptyState>
      ) : (
        <Table stacks label={`${sentenceCase(family)}s`}>
          <thead>
            <tr>
              <th>Name</th>
              <th>State</th>
              <th>Last success</th>
              <ActionsHead />
            </tr>
          </thead>
          <tbody>
            {connections.map((one) => (
              <tr key={one.name}>
                <td className="min-w-48 wrap-anywhere">
                  <span className="font-medium">{one.name}</span>{" "}
                  <span className="text-muted">{KINDS[one.kind].title}</span>
                  <div className="flex items-center gap-1 text-xs text-muted">
                    {one.path ? origin + one.path : whereOf(one.settings)}
                    {one.path && <CopyButton text={origin + one.path} label={`Copy the address of ${one.name}`} />}
                  </div>
                </td>
                <td className="max-w-72">
                  <Badge tone={TONES[one.state]}>{sentenceCase(one.state)}</Badge>
                  {one.waiting > 0 && <span className="ml-2 text-xs text-muted">{one.waiting} waiting</span>}
                  {one.error && <p className="mt-1 min-w-40 text-xs wrap-anywhere">{one.error}</p>}
                </td>
                <td className="whitespace-nowrap">
                  {when(one.succeededAt)}
                  {one.arrivedAt !== null && <p className="text-xs text-muted">Last arrival {when(one.arrivedAt)}</p>}
                </td>
                {controls(one)}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {open === "add" && <AddDialog {...shared} {...{ kinds, desks, origin }} />}
      {open !== "add" && open?.to === "change" && <ChangeDialog {...shared} desks={desks} connection={open.one} />}
      {open !== "add" && open?.to === "remove" && <RemoveDialog {...shared} name={open.one.name} />}
    </Card>
  );
}
