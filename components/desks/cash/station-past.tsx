// The station's other differences inside the recurrence window.
import Link from "next/link";
import { recordPath } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";
import { groupSigned } from "@/lib/core/money";
import type { CashDetail } from "@/lib/desks/cash/decide";
import { type CashFacts, differenceOf } from "@/lib/desks/cash/facts";

type Props = Pick<CashDetail, "past" | "windowDays"> & { workspace: string; facts: CashFacts };

export function StationPast({ workspace, facts, past, windowDays }: Props) {
  if (facts.station === null || facts.business_date === null) return null;
  return (
    <Card flush title="The station’s past" description={`Stored cases of the last ${windowDays} business days.`}>
      {past.length === 0 ? (
        <p className="px-4 py-3 text-muted">None. Import earlier days, and they count towards a recurring pattern.</p>
      ) : (
        <Table label="The station’s past">
          <thead>
            <tr>
              <th>Date</th>
              <th>Case</th>
              <th className="figure">Difference</th>
            </tr>
          </thead>
          <tbody>
            {past.toReversed().map(({ id, date, difference, currency, resolvedAs }) => (
              <tr key={id}>
                <td className="whitespace-nowrap tabular-nums">{date}</td>
                <td>
                  <Link href={recordPath(workspace, "cash", id)} prefetch={false} className="link">
                    {id}
                  </Link>{" "}
                  {resolvedAs && <Badge>Resolved: {resolvedAs.toLowerCase().replace("-", " ")}</Badge>}
                </td>
                <td className="figure">
                  {difference === differenceOf(facts) && <Badge tone="warn">Same amount</Badge>}{" "}
                  {groupSigned(difference, currency)}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}
