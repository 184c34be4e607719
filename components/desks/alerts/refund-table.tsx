// Refunds that the ledger does not show yet, each with the charge id to paste at the processor.
import { TriangleAlert } from "lucide-react";
import Link from "next/link";
import { TimeLeft } from "@/components/queue/time-left";
import { timeLeftOf } from "@/components/queue/time-words";
import { showTime, told } from "@/components/shell/page-words";
import { recordPath } from "@/components/shell/paths";
import { CopyButton } from "@/components/ui/copy-button";
import { Table } from "@/components/ui/table";
import { CONTENT_ID } from "@/lib/core/ledger";
import { showMoney } from "@/lib/core/money";
import { showRowIds } from "@/lib/desks/wording";
import type { ToRefund } from "@/lib/workflow/desks/alerts/to-refund";
import { RefundSentButton } from "./refund-sent-button";

interface Props {
  label: string;
  workspace: string;
  /** All sent, or none. */
  refunds: ToRefund[];
  works: boolean;
}

export function RefundTable({ label, workspace, refunds, works }: Props) {
  const sent = refunds.some(({ sentAt }) => sentAt !== null);
  return (
    <Table stacks label={label} className="whitespace-nowrap">
      <thead>
        <tr>
          <th>Alert</th>
          <th className="max-lg:hidden">Cardholder</th>
          <th>Charge</th>
          <th className="figure">Refund</th>
          <th className={sent ? undefined : "max-lg:hidden"}>{sent ? "Sent" : "Deadline"}</th>
          {!sent && <th className="figure">Time left</th>}
          {!sent && works && (
            <th>
              <span className="sr-only">Mark as sent</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody className="[&_:is(td,th)]:py-1.5">
        {refunds.map(
          ({
            id,
            version,
            subject,
            chargeId,
            confirmed,
            remaining,
            deadline,
            isUntimed,
            timeLeft,
            sentAt,
            cautions,
          }) => {
            const moment = sentAt ?? deadline;
            return (
              <tr key={id}>
                <th scope="row">
                  <Link href={recordPath(workspace, "alerts", id)} prefetch={false} className="link">
                    {id}
                  </Link>
                </th>
                <td className="max-w-48 truncate max-lg:hidden">{subject}</td>
                <td>
                  <span className="flex items-center gap-1 font-mono text-xs">
                    {showRowIds(chargeId)} {!chargeId.startsWith(CONTENT_ID) && <CopyButton text={chargeId} />}
                  </span>
                  {cautions.map((caution) => (
                    <p key={caution} className="flex max-w-96 gap-1 text-xs whitespace-normal text-warn">
                      <TriangleAlert aria-label="Caution" className="mt-0.5 size-3 shrink-0" /> {told(caution)}
                    </p>
                  ))}
                </td>
                <td className="figure font-medium">
                  {showMoney(remaining)}
                  {remaining.minor !== confirmed.minor && (
                    <span className="block text-xs font-normal text-muted">left of {showMoney(confirmed)}</span>
                  )}
                </td>
                <td className={sent ? "tabular-nums" : "text-muted tabular-nums max-lg:hidden"}>
                  {moment === null ? "–" : showTime(moment)}
                </td>
                {!sent && (
                  <td className="figure">
                    <TimeLeft {...timeLeftOf({ deadline, isUntimed }, timeLeft)} />
                  </td>
                )}
                {!sent && works && (
                  <td className="text-right">
                    <RefundSentButton id={id} version={version} />
                  </td>
                )}
              </tr>
            );
          },
        )}
      </tbody>
    </Table>
  );
}
