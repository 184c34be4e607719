// How far a refund that the desk has committed to has come.
import { showTime } from "@/components/shell/page-words";
import { CopyButton } from "@/components/ui/copy-button";
import { Notice } from "@/components/ui/notice";
import { showMoney } from "@/lib/core/money";
import { showRowIds } from "@/lib/desks/wording";
import type { paymentState } from "@/lib/workflow/desks/alerts/to-refund";

type Props = NonNullable<ReturnType<typeof paymentState>> & { settled: boolean; awaitsApproval: boolean };

export function PaymentNotice({ pays, chargeId, sentAt, shown, settled, awaitsApproval }: Props) {
  const refund = `${showMoney(pays)} on ${showRowIds(chargeId)}`;
  if (shown) return <Notice tone="good" title={`The ledger shows the refund of ${refund}`} />;
  if (sentAt !== null) {
    return (
      <Notice tone="good" title={`${refund} was sent at ${showTime(sentAt)}`}>
        The ledger does not show it yet. Do not send it again.
      </Notice>
    );
  }
  if (awaitsApproval) return <Notice tone="warn" title={`Do not refund ${refund} until it is approved`} />;
  if (!settled) {
    return (
      <Notice tone="warn" title={`A refund of ${refund} was confirmed earlier`}>
        If it was sent, mark it as sent below. Send nothing until this record is settled again.
      </Notice>
    );
  }
  return (
    <Notice tone="accent" title={`Committed to refund ${refund}`} actions={<CopyButton text={chargeId} />}>
      Confirming moves no money: the refund is made at your processor.
    </Notice>
  );
}
