// One ledger file as it was understood: its format and habits, its first rows, and what is left out.
import { useSession } from "@/components/shell/session";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Pairs } from "@/components/ui/stat";
import { Table } from "@/components/ui/table";
import { showInstant } from "@/lib/core/calendar";
import { CONTENT_ID } from "@/lib/core/ledger";
import { showMoney } from "@/lib/core/money";
import { counted } from "@/lib/core/words";
import { type LedgerRow } from "@/lib/intake/ledger/row";
import { describeCounts } from "@/lib/intake/ledger/summary";
import type { LedgerPreview } from "@/lib/workflow/import/uploads/preview-ledger";
import { ColumnPicker } from "./column-picker";
import { Notes } from "./notes";
import type { BatchState } from "./use-batch";
import { WordPicker } from "./word-picker";
import { showFormat } from "./words";

const ORDERS = { dmy: "day first", mdy: "month first" };
const MARKS = { ".": "decimal point", ",": "decimal comma" };

function FirstRows({ name, rows }: { name: string; rows: LedgerRow[] }) {
  const { zone } = useSession();
  return (
    <div className="rounded-md border">
      <Table label={`The first rows of ${name}`} className="whitespace-nowrap">
        <thead>
          <tr>
            <th>Kind</th>
            <th>Id</th>
            <th>Posted</th>
            <th className="figure">Amount</th>
            <th>Card</th>
            <th>Cardholder, or the charge it is for</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              <td className="first-letter:uppercase">{row.kind.replace("_", " ")}</td>
              <td className="max-w-56 truncate font-mono text-xs">{row.id.startsWith(CONTENT_ID) ? "–" : row.id}</td>
              <td className="tabular-nums">{showInstant(row.postedAt, zone)}</td>
              <td className="figure">{showMoney({ minor: row.amount, currency: row.currency })}</td>
              <td className="tabular-nums">{row.cardLast4}</td>
              <td className="max-w-56 truncate">
                {row.kind === "charge" ? row.cardholderName : `for ${row.paymentRef ?? row.orderRef ?? "no charge"}`}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function LedgerPreviewCard({ ledger, state }: { ledger: LedgerPreview; state: BatchState }) {
  const { uploadId, name, plan, summary, partial, rows, refused, warnings } = ledger;
  const pairs = summary && [
    { label: partial ? `In its first ${counted(partial, "row")}` : "Rows", value: describeCounts(summary, "to add") },
    {
      label: "Read with",
      value: [MARKS[summary.decimalMark], summary.dateOrder && ORDERS[summary.dateOrder], `time zone ${summary.zone}`]
        .filter(Boolean)
        .join("; "),
    },
  ];
  return (
    <Card
      title={name}
      actions={
        summary ? <Badge tone="accent">{showFormat(summary.format)}</Badge> : <Badge tone="bad">Ledger, not read</Badge>
      }
    >
      <div className="space-y-3">
        {pairs && <Pairs pairs={pairs} />}
        {rows.length > 0 && <FirstRows name={name} rows={rows} />}
        <Notes refused={refused} warnings={warnings} />
        <WordPicker
          unknown={summary?.unknownWords ?? []}
          words={state.batch.choices.words ?? {}}
          onChange={(words) => state.choose({ words })}
        />
        {plan && (
          <ColumnPicker
            title="Columns"
            plan={plan}
            map={state.batch.choices.ledgerMap}
            onChange={(ledgerMap) => state.choose({ ledgerMap })}
          >
            <Button size="sm" className="ml-1" onClick={() => state.markAs(uploadId, "documents")}>
              This file is not a ledger
            </Button>
          </ColumnPicker>
        )}
      </div>
    </Card>
  );
}
