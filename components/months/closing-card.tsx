// Whether a month is closed: what is still open, or its pack and what has changed since.
import { Download } from "lucide-react";
import Link from "next/link";
import { may, type RoleContext } from "@/actions/gate";
import { RecordLink } from "@/components/desks/record-link";
import { searchOf } from "@/components/queue/address";
import { VIEW_NAMES } from "@/components/queue/record-state";
import { JobUnderWay } from "@/components/shell/job-under-way";
import { showTime, told } from "@/components/shell/page-words";
import { deskPath } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import { monthName } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import { liveDesk } from "@/lib/workflow/desks/registry";
import type { Adjustment } from "@/lib/workflow/months/adjustments";
import type { Closing } from "@/lib/workflow/months/closed";
import { isOver } from "@/lib/workflow/months/closable";
import { monthStatus } from "@/lib/workflow/months/status";
import { currentPolicy } from "@/lib/workflow/supervision/policy";
import { CloseButton, ReopenButton } from "./closing-buttons";

const MOST_LISTED = 200;

function Adjustments({ context, desk, list }: { context: RoleContext; desk: string; list: Adjustment[] }) {
  const rules = liveDesk(desk).desk;
  const codes = rules.codes(currentPolicy(context, rules).policy);
  return (
    <div className="rounded-md border">
      <p className="border-b px-4 py-2 font-medium">
        {counted(list.length, "adjustment")} since it was closed
        {list.length > MOST_LISTED && `, of which the first ${MOST_LISTED} are listed`}
      </p>
      <Table stacks label="Adjustments">
        <thead>
          <tr>
            {["Record", "As closed", "Now", "What changed"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {list.slice(0, MOST_LISTED).map(({ id, closedAs, nowAs, what, isOpen }) => (
            <tr key={id}>
              <th scope="row">
                <RecordLink workspace={context.workspace.name} desk={desk} id={id} />
              </th>
              <td className="whitespace-nowrap">{closedAs ?? "–"}</td>
              <td className="whitespace-nowrap">{nowAs ?? "–"}</td>
              <td className="w-full">
                {isOpen && <Badge tone="warn">Open</Badge>} {told(what, codes)}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function ClosingCard({ context, desk, month }: { context: RoleContext; desk: string; month: string }) {
  const { records, open, closing, adjustments, reopened, closingJob, failure, isEmpty } = monthStatus(
    context,
    desk,
    month,
  );
  if (isEmpty && !closing && reopened.length === 0) return null;
  const [workspace, name, supervises] = [context.workspace.name, monthName(month), may(context, "supervisor")];
  const packPath = ({ fingerprint }: Closing) =>
    `${deskPath(workspace, desk, "month/pack")}?fingerprint=${fingerprint}`;
  const listPath = (view: keyof typeof VIEW_NAMES) => deskPath(workspace, desk) + searchOf({ view, month });
  const isReady = !closing && !closingJob && !isEmpty && open.length === 0;
  const actions = (
    <>
      {closing && (
        <a href={packPath(closing)} className={buttonClass({ variant: "primary" })}>
          <Download /> Download the pack
        </a>
      )}
      {closing && supervises && <ReopenButton {...{ desk, month, name }} />}
      {isReady && supervises && <CloseButton {...{ desk, month, name }} isOver={isOver(month)} />}
    </>
  );
  return (
    <Card title={`${name} is ${closing ? "closed" : "open"}`} actions={actions}>
      <div className="space-y-3">
        {closing && (
          <div>
            <p>
              {closing.actor} closed it on {showTime(closing.at)}, with {counted(closing.records, "record")}.
            </p>
            <p className="flex items-center gap-1 text-xs text-muted">
              Fingerprint <span className="font-mono break-all">{closing.fingerprint}</span>
              <CopyButton text={closing.fingerprint} label="Copy the fingerprint" />
            </p>
          </div>
        )}
        {!closing && open.length > 0 && (
          <p>
            It can be closed once these are settled:
            {open.map(({ view, count }) => (
              <Link key={view} href={listPath(view)} prefetch={false} className="link ml-3 whitespace-nowrap">
                {count.toLocaleString("en-US")} {VIEW_NAMES[view].toLowerCase()}
              </Link>
            ))}
          </p>
        )}
        {isReady && (
          <p>
            <Link href={listPath("all")} prefetch={false} className="link">
              {counted(records, "record")}
            </Link>
            , and none is open. {!supervises && "A supervisor can close the month."}
          </p>
        )}
        {closingJob && (
          <JobUnderWay job={closingJob} label="Closing the month">
            Closing: each record is decided again for the pack.
          </JobUnderWay>
        )}
        {failure && !closing && (
          <Notice tone="bad" role="alert" title="The last try did not close it">
            {failure}
          </Notice>
        )}
        {adjustments.length > 0 && <Adjustments {...{ context, desk }} list={adjustments} />}
        {reopened.map((earlier) => (
          <p key={earlier.id} className="text-xs wrap-anywhere text-muted">
            <a href={packPath(earlier)} className="link">
              Earlier pack {earlier.fingerprint.slice(0, 16)}
            </a>
            , closed by {earlier.actor} on {showTime(earlier.at)}. {earlier.reopenedBy} reopened the month on{" "}
            {showTime(earlier.reopenedAt ?? 0)}: {earlier.reopenReason}
          </p>
        ))}
      </div>
    </Card>
  );
}
