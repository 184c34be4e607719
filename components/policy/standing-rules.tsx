// Each standing rule: whether it is on, what it has confirmed, and how far it is from being earned.
import Link from "next/link";
import { searchOf } from "@/components/queue/address";
import { deskPath } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Progress } from "@/components/ui/progress";
import { counted } from "@/lib/core/words";
import type { Context } from "@/lib/workflow/context";
import { catchUp } from "@/lib/workflow/records/refresh";
import { ruleStandings } from "@/lib/workflow/supervision/rules";
import { describeTrackRecord } from "@/lib/workflow/supervision/suggestions";

export function StandingRules({ context, desk }: { context: Context; desk: string }) {
  catchUp(context, desk);
  const rules = ruleStandings(context, desk);
  if (rules.length === 0) return null;
  const queue = deskPath(context.workspace.name, desk);
  return (
    <Card flush title="Standing rules">
      <ul aria-label="Rules in force" className="divide-y">
        {rules.map(({ name, on, record, confirmed, settledBy }) => (
          <li key={name} className="space-y-1.5 px-4 py-2.5 text-xs">
            <p className="flex items-center justify-between gap-2">
              <span className="text-sm font-medium wrap-anywhere">{name}</span>
              <Badge tone={on ? "good" : "warn"}>{on ? "On" : "Off until earned"}</Badge>
            </p>
            {record && !on && (
              <Progress
                label={`How far ${name} has come`}
                done={record.decisions}
                total={record.decisions + record.toGo}
              />
            )}
            {record && (
              <p className="text-muted">
                {describeTrackRecord(record)}{" "}
                {on
                  ? "One record in twenty still goes to a person."
                  : `It needs a bound below 1 %: ${counted(record.toGo, "more decision")}, with none against it.`}
              </p>
            )}
            <Link href={queue + searchOf({ view: "done", by: settledBy })} prefetch={false} className="link block">
              {counted(confirmed, "record")} confirmed
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
