// Confirming is not refunding: each paying alert stays here until the ledger shows its refund.
import { CircleCheck } from "lucide-react";
import { notFound } from "next/navigation";
import { may } from "@/actions/gate";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { RefundTable } from "@/components/desks/alerts/refund-table";
import { KeepFresh } from "@/components/shell/keep-fresh";
import { deskPath } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";
import { showTotals } from "@/lib/core/totals";
import { counted } from "@/lib/core/words";
import { toRefund } from "@/lib/workflow/desks/alerts/to-refund";

export const metadata = { title: "To refund" };

const MOST_LISTED = 200;

export default async function ToRefundPage({ params }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  if (desk.name !== "alerts") notFound();
  const workspace = context.workspace.name;
  const all = toRefund(context);
  const groups = [
    {
      title: "To send",
      description: "Refund each at your processor, then record it as sent.",
      refunds: all.filter(({ sentAt }) => sentAt === null),
    },
    {
      title: "Sent",
      description: "Each leaves this list when an imported ledger shows it.",
      refunds: all.filter(({ sentAt }) => sentAt !== null),
    },
  ].filter(({ refunds }) => refunds.length > 0);

  return (
    <Page>
      <KeepFresh />
      <PageHeader
        eyebrow={desk.title}
        title="To refund"
        description="Confirming moves no money. A paying alert stays here until the ledger shows its refund. One that is flagged or reopened is left out until it is settled again."
      />
      {groups.length === 0 && (
        <EmptyState
          title="Nothing to refund"
          icon={CircleCheck}
          actions={<ButtonLink href={deskPath(workspace, desk.name)}>Go to the queue</ButtonLink>}
        >
          Confirm an alert that pays, and it appears here with its deadline and its charge id.
        </EmptyState>
      )}
      {groups.map(({ title, description, refunds }) => (
        <Card
          key={title}
          flush
          title={title}
          description={
            description + (refunds.length > MOST_LISTED ? ` The ${MOST_LISTED} most urgent are listed.` : "")
          }
          actions={
            <p className="font-medium tabular-nums">
              {counted(refunds.length, "refund")}, {showTotals(refunds.map(({ remaining }) => remaining))}
            </p>
          }
        >
          <RefundTable
            label={title}
            workspace={workspace}
            refunds={refunds.slice(0, MOST_LISTED)}
            works={may(context, "analyst")}
          />
        </Card>
      ))}
    </Page>
  );
}
