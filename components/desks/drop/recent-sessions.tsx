// The last few sessions of a bank, each with a link to its record.
import { CodeBadge } from "@/components/queue/code-badge";
import { Badge } from "@/components/ui/badge";
import { Table } from "@/components/ui/table";
import { groupSigned } from "@/lib/core/money";
import { CODES } from "@/lib/desks/drop/verdicts";
import type { SessionSummary } from "@/lib/workflow/desks/drop/banks";
import { SessionLink } from "./figures";

const SHOWN = 6;

export function RecentSessions({ workspace, sessions }: { workspace: string; sessions: SessionSummary[] }) {
  return (
    <Table label="Latest sessions" className="border-t">
      <thead>
        <tr>
          <th>Gaming date</th>
          <th>Team</th>
          <th className="figure">Variance</th>
          <th>Verdict</th>
        </tr>
      </thead>
      <tbody>
        {sessions
          .slice(-SHOWN)
          .reverse()
          .map(({ id, date, team, position, currency, verdict, unsure, status }) => (
            <tr key={id}>
              <td>
                <SessionLink workspace={workspace} id={id} label={date} />
              </td>
              <td>{team ?? "–"}</td>
              <td className="figure">{position ? groupSigned(position.variance, currency) : "–"}</td>
              <td className="space-x-1">
                <CodeBadge codes={CODES} code={verdict} />
                {unsure && status === "waiting" && <Badge tone="warn">Unsure</Badge>}
              </td>
            </tr>
          ))}
      </tbody>
    </Table>
  );
}
