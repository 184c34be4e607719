// Every record of a month, so that a print-out's totals can be added up again.
import { labelOf } from "@/components/queue/code-badge";
import { STATUS_LOOKS } from "@/components/queue/record-state";
import { recordPath } from "@/components/shell/paths";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";
import type { Money } from "@/lib/core/money";
import { capitalised } from "@/lib/core/words";
import type { Code, Desk } from "@/lib/desks/desk";
import { showAmount } from "@/lib/desks/wording";
import type { Status } from "@/lib/workflow/records/queue";

const MOST_LISTED = 2000;

export interface MonthRecord {
  id: string;
  date: string | null;
  subject: string;
  code: string | null;
  status: Status;
  amount: Money | null;
}

interface Props {
  workspace: string;
  desk: Desk;
  codes: Code[];
  /** The heading of their sums. */
  amountWord: string;
  records: MonthRecord[];
}

export function MonthRecords({ workspace, desk: { name, words }, codes, amountWord, records }: Props) {
  const title = `Every ${words.document}`;
  const [listed, all] = [MOST_LISTED, records.length].map((count) => count.toLocaleString("en-US"));
  const rest = records.length > MOST_LISTED && `The first ${listed} of ${all}. The queue's export has them all.`;
  return (
    <Card flush title={title} description={rest}>
      <Table stacks label={title} className="text-xs [&_td]:py-1">
        <thead>
          <tr>
            <th>{capitalised(words.document)}</th>
            <th>Date</th>
            <th>{words.subject}</th>
            <th>{words.code}</th>
            <th>Status</th>
            <th className="figure">{amountWord}</th>
          </tr>
        </thead>
        <tbody>
          {records.slice(0, MOST_LISTED).map(({ id, date, subject, code, status, amount }) => (
            <tr key={id}>
              <td>
                <a className="link" href={recordPath(workspace, name, id)}>
                  {id}
                </a>
              </td>
              <td className="whitespace-nowrap tabular-nums">{date}</td>
              <td>{subject}</td>
              <td>{labelOf(codes, code)}</td>
              <td>{STATUS_LOOKS[status].label}</td>
              <td className="figure">{amount ? showAmount(amount, words) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
