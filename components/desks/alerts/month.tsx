// The dispute desk's month: its alerts by their time of issue, and what was refunded on them.
import { ClosingCard } from "@/components/months/closing-card";
import { deskPath } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { Table } from "@/components/ui/table";
import { monthName } from "@/lib/core/calendar";
import { ALERT_CODES } from "@/lib/desks/alerts/describe";
import { monthTotals, usualMonth } from "@/lib/workflow/months/status";
import { MonthFilter } from "../month-filter";
import { MonthRecords } from "../month-records";
import type { MonthProps } from "../views";

export async function AlertsMonth({ context, desk, month = usualMonth(context, desk.name) }: MonthProps) {
  const { totals, records } = await monthTotals(context, desk.name, month);
  const workspace = context.workspace.name;
  return (
    <Page>
      <PageHeader
        eyebrow={desk.title}
        title={`Alerts, ${monthName(month)}`}
        description="An alert belongs to the month in which it was issued, in the policy’s time zone."
        actions={<PrintButton />}
      />
      <MonthFilter month={month} />
      <ClosingCard context={context} desk={desk.name} month={month} />
      {totals.length === 1 ? (
        <EmptyState
          title={`No alerts in ${monthName(month)}`}
          actions={<ButtonLink href={deskPath(workspace, desk.name, "import")}>Import alerts</ButtonLink>}
        >
          Choose another month, or import this month’s alerts.
        </EmptyState>
      ) : (
        <Card flush>
          <Table label="Alerts by disposition">
            <thead>
              <tr>
                <th>Disposition</th>
                <th className="figure">Alerts</th>
                <th className="figure">Pays</th>
              </tr>
            </thead>
            <tbody>
              {totals.map(({ outcome, records, net }) => (
                <tr key={outcome} className="last:font-semibold">
                  <td>{outcome}</td>
                  <td className="figure">{records.toLocaleString("en-US")}</td>
                  <td className="figure">{net || "–"}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Card>
      )}
      {records.length > 0 && <MonthRecords {...{ workspace, desk, records }} codes={ALERT_CODES} amountWord="Pays" />}
    </Page>
  );
}
