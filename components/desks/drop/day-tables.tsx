// A gaming day's sessions, and its banks with no sheet.
import { CodeBadge, labelOf } from "@/components/queue/code-badge";
import { Badge } from "@/components/ui/badge";
import { DataTable } from "@/components/ui/data-table";
import { Table } from "@/components/ui/table";
import { sentenceCase } from "@/lib/core/words";
import { groupMinor, groupSigned } from "@/lib/core/money";
import { CODES } from "@/lib/desks/drop/verdicts";
import type { SessionSummary } from "@/lib/workflow/desks/drop/banks";
import { SessionLink } from "./figures";

interface Props {
  workspace: string;
  sessions: SessionSummary[];
}

const COLUMNS = [
  { key: "bank", header: "Bank" },
  { key: "team", header: "Team" },
  { key: "counted", header: "Counted", figure: true },
  { key: "variance", header: "Variance", figure: true },
  { key: "band", header: "Band", figure: true },
  { key: "verdict", header: "Verdict" },
  { key: "owner", header: "Owner" },
  { key: "status", header: "Status" },
];

export function SessionsTable({ workspace, sessions }: Props) {
  const rows = sessions.map(({ id, bank, team, position, currency, verdict, owner, status, unsure }) => ({
    bank: { value: bank, shown: <SessionLink workspace={workspace} id={id} label={bank ?? id} /> },
    team,
    counted: position && { value: position.counted, shown: groupMinor(position.counted, currency) },
    variance: position && { value: position.variance, shown: groupSigned(position.variance, currency) },
    band: position && { value: position.band, shown: `±${groupMinor(position.band, currency)}` },
    verdict: { value: labelOf(CODES, verdict), shown: <CodeBadge codes={CODES} code={verdict} /> },
    owner,
    status:
      unsure && status === "waiting"
        ? { value: "Unsure", shown: <Badge tone="warn">Unsure</Badge> }
        : sentenceCase(status),
  }));
  return <DataTable label="Sessions" columns={COLUMNS} rows={rows} pageSize={100} />;
}

export function SilentTable({ workspace, sessions }: Props) {
  return (
    <Table label="Banks with no sheet">
      <thead>
        <tr>
          <th>Bank</th>
          <th>Where</th>
          <th>Last counted</th>
          <th>Owner</th>
        </tr>
      </thead>
      <tbody>
        {sessions.map(({ id, bank, location, date, owner }) => (
          <tr key={id}>
            <td className="font-medium">{bank}</td>
            <td>{location ?? "–"}</td>
            <td>
              <SessionLink workspace={workspace} id={id} label={date} />
            </td>
            <td>{owner ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
