// What the ledger says about an alert: the rows that it could mean, and what has happened on the one that it does.
import Link from "next/link";
import { labelOf } from "@/components/queue/code-badge";
import { told } from "@/components/shell/page-words";
import { recordPath } from "@/components/shell/paths";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { showMoney } from "@/lib/core/money";
import { alertDetailSchema } from "@/lib/desks/alerts/decide/detail";
import { ALERT_CODES } from "@/lib/desks/alerts/describe";
import { alertFactsSchema } from "@/lib/desks/alerts/facts";
import { customerOf } from "@/lib/workflow/desks/alerts/customer";
import { paymentState } from "@/lib/workflow/desks/alerts/to-refund";
import type { EvidenceProps } from "../views";
import { Candidates } from "./candidates";
import { CancelReminder, OtherCharges } from "./customer";
import { PaymentNotice } from "./payment-notice";
import { RefundSentButton } from "./refund-sent-button";
import { Timeline } from "./timeline";

export function AlertEvidence({ context, id, version, outcome, editable, ...record }: EvidenceProps) {
  const facts = alertFactsSchema.parse(record.facts);
  const detail = alertDetailSchema.parse(outcome.detail);
  const { row, wouldHaveBeen, duplicateOf } = detail;
  const verify = outcome.printed.verify === true;
  const payment = paymentState(context, id);
  // Its own refund, once imported, makes a waiting record look already refunded.
  const mayHavePaid = outcome.listing.pays !== null || wouldHaveBeen?.pays || outcome.code === "ALREADY_REFUNDED";
  // A proposed row may be a stranger's, whose subscription must not be cancelled.
  const customer = row && !detail.proposed ? customerOf(context, row) : null;
  const named = facts.subscription_id && `The alert names subscription ${facts.subscription_id}.`;
  const billsAgain = customer?.billsAgain ?? named;
  const sendable = payment ? payment.sentAt === null && record.works : editable && Boolean(mayHavePaid);

  return (
    <>
      {wouldHaveBeen && (
        <Notice
          title={`In time, it would have been: ${labelOf(ALERT_CODES, wouldHaveBeen.disposition)}${
            row && wouldHaveBeen.pays > 0 ? `, ${showMoney({ minor: wouldHaveBeen.pays, currency: row.currency })}` : ""
          }`}
        >
          {told(wouldHaveBeen.why)}
        </Notice>
      )}
      {duplicateOf && duplicateOf.state !== "ledger" && (
        <Notice>
          The first alert on this charge is{" "}
          <Link href={recordPath(context.workspace.name, "alerts", duplicateOf.id)} prefetch={false} className="link">
            {duplicateOf.id}
          </Link>
          {duplicateOf.state === "waiting" ? ". Confirm that one before this." : "."}
        </Notice>
      )}
      {verify && (
        <Notice tone="warn" title="Verify the cardholder">
          The alert names {facts.cardholder_name}, and the ledger {row?.cardholderName}.
        </Notice>
      )}
      {payment && (
        <PaymentNotice {...payment} settled={record.settledAt !== null} awaitsApproval={record.awaitsApproval} />
      )}
      {billsAgain && <CancelReminder sign={billsAgain} />}
      <Candidates workspace={context.workspace.name} {...{ facts, detail, verify, editable }} />
      {row && (
        <Card title="Refund timeline" actions={sendable && <RefundSentButton id={id} version={version} />}>
          <Timeline
            row={row}
            detail={detail}
            listing={outcome.listing}
            settledAt={record.settledAt}
            now={context.now()}
          />
        </Card>
      )}
      {customer && <OtherCharges workspace={context.workspace.name} customer={customer} />}
    </>
  );
}
