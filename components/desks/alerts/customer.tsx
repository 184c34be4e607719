// The customer's other charges and alerts, and a reminder where they will be billed again.
import Link from "next/link";
import { showTime } from "@/components/shell/page-words";
import { recordPath } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { showMoney } from "@/lib/core/money";
import { counted } from "@/lib/core/words";
import { showRowIds } from "@/lib/desks/wording";
import type { CustomerView } from "@/lib/workflow/desks/alerts/customer";

export function CancelReminder({ sign }: { sign: string }) {
  return (
    <Notice tone="accent" title="Cancel the subscription">
      {sign} A refund does not stop the next charge, which would be disputed too.
    </Notice>
  );
}

export function OtherCharges({
  workspace,
  customer: { charges, more },
}: {
  workspace: string;
  customer: CustomerView;
}) {
  if (charges.length === 0) return null;
  return (
    <Card flush title="This customer's other charges">
      <ul aria-label="Other charges" className="divide-y">
        {charges.map(({ id, postedAt, amount, currency, refunded, disputed, alerts }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2">
            <span className="text-xs text-muted tabular-nums">{showTime(postedAt)}</span>
            <span className="font-mono text-xs wrap-anywhere">{showRowIds(id)}</span>
            {refunded > 0 && <Badge tone="good">{refunded < amount ? "Partly refunded" : "Refunded"}</Badge>}
            {disputed && <Badge tone="bad">Disputed</Badge>}
            {alerts.map((alert) => (
              <Link key={alert} href={recordPath(workspace, "alerts", alert)} prefetch={false} className="link text-xs">
                Alert {alert}
              </Link>
            ))}
            <span className="figure ml-auto">{showMoney({ minor: amount, currency })}</span>
          </li>
        ))}
      </ul>
      {more > 0 && (
        <p className="border-t px-4 py-2 text-xs text-muted">{counted(more, "earlier charge")} not listed.</p>
      )}
    </Card>
  );
}
