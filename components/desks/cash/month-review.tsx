// The cases that go to the monthly review.
import Link from "next/link";
import { CodeBadge } from "@/components/queue/code-badge";
import { STATUS_LOOKS } from "@/components/queue/record-state";
import { recordPath } from "@/components/shell/paths";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";
import { showSigned } from "@/lib/core/money";
import type { Code } from "@/lib/desks/desk";
import { showOwner } from "@/lib/desks/cash/policy";
import type { MonthCase } from "@/lib/workflow/desks/cash/month";

const MOST_LISTED = 1000;

export function MonthReview({ workspace, codes, cases }: { workspace: string; codes: Code[]; cases: MonthCase[] }) {
  const rest =
    cases.length > MOST_LISTED
      ? `The first ${MOST_LISTED} of ${cases.length}. Choose a branch to list the rest.`
      : undefined;
  return (
    <Card flush title="Cases for the review" description={rest}>
      {cases.length === 0 ? (
        <p className="px-4 py-3 text-muted">No case of this month goes to the review.</p>
      ) : (
        <Table stacks label="Cases for the review">
          <thead>
            <tr>
              <th>Case</th>
              <th>Drawer</th>
              <th className="figure">Difference</th>
              <th>Code and owner</th>
              <th>Finding</th>
              <th>Status</th>
            </tr>
          </thead>
          <tbody>
            {cases
              .slice(0, MOST_LISTED)
              .map(({ id, date, branch, station, difference, code, owner, note, status, unsure }) => (
                <tr key={id} className="align-top">
                  <td>
                    <Link href={recordPath(workspace, "cash", id)} prefetch={false} className="link">
                      {id}
                    </Link>
                    <p className="text-xs whitespace-nowrap text-muted">{date}</p>
                  </td>
                  <td className="lg:whitespace-nowrap">
                    {branch}
                    <p className="text-xs text-muted">{station}</p>
                  </td>
                  <td className="figure">{difference && showSigned(difference)}</td>
                  <td>
                    <CodeBadge codes={codes} code={code} />
                    <p className="text-xs whitespace-nowrap text-muted">{owner && showOwner(owner)}</p>
                  </td>
                  <td className="text-xs">{note}</td>
                  <td>
                    {STATUS_LOOKS[status].label}
                    {unsure && <p className="text-xs text-warn">Unsure</p>}
                  </td>
                </tr>
              ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}
