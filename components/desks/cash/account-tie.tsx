// The month's differences against the over-and-short account, with each item that one has and the other lacks.
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Pairs } from "@/components/ui/stat";
import { Table } from "@/components/ui/table";
import { showNet } from "@/lib/core/totals";
import { showSigned } from "@/lib/core/money";
import { counted } from "@/lib/core/words";
import type { Tie } from "@/lib/workflow/desks/cash/account";
import { RecordLink } from "../record-link";

const MOST_LISTED = 500;

export function AccountTie({ workspace, tie: { differences, entries, untied } }: { workspace: string; tie: Tie }) {
  const title = "Tie to the over-and-short account";
  const net = (amounts: typeof entries) => <span className="tabular-nums">{showNet(amounts) || "Nothing"}</span>;
  return (
    <Card
      flush
      title={title}
      description={
        untied.length > MOST_LISTED && `The first ${MOST_LISTED} are listed. Choose a branch to list the rest.`
      }
      actions={
        <Badge tone={untied.length === 0 ? "good" : "warn"}>
          {untied.length === 0 ? "Ties" : `${counted(untied.length, "item")} to explain`}
        </Badge>
      }
    >
      <div className="p-4">
        <Pairs
          pairs={[
            { label: "Differences, net", value: net(differences) },
            { label: "Posted to the account, net", value: net(entries) },
            ...(untied.length > 0
              ? [{ label: "Account less differences", value: net(untied.map(({ amount }) => amount)) }]
              : []),
          ]}
        />
      </div>
      {untied.length > 0 && (
        <Table label={title} className="border-t">
          <thead>
            <tr>
              <th>Date</th>
              <th>Item</th>
              <th>Why it is listed</th>
              <th className="figure">Part of the gap</th>
            </tr>
          </thead>
          <tbody>
            {untied.slice(0, MOST_LISTED).map(({ date, caseId, words, kind, amount }, place) => (
              <tr key={place}>
                <td className="whitespace-nowrap tabular-nums">{date}</td>
                <td className="wrap-anywhere">
                  {caseId && <RecordLink workspace={workspace} desk="cash" id={caseId} />}{" "}
                  <span className="text-muted">{words}</span>
                </td>
                <td className="first-letter:uppercase">{kind}</td>
                <td className="figure">{showSigned(amount)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}
