// One session's legs, total and band, and the thresholds that judged it.
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";
import { sentenceCase } from "@/lib/core/words";
import { groupMinor, groupSigned } from "@/lib/core/money";
import type { DropDetail } from "@/lib/desks/drop/decide/detail";
import { CAVEAT, describeThresholds } from "@/lib/desks/drop/policy";

export function Position({ detail }: { detail: DropDetail }) {
  const { legs, position, currency, thresholds, workspaceThresholds } = detail;
  const total = position && legs.length > 1 ? [{ ...position, name: "Total" }] : [];
  const figure = (minor: number | null) =>
    minor === null ? <Badge tone="warn">Missing</Badge> : groupMinor(minor, currency);
  const band = position && (
    <Badge tone={position.outside ? "bad" : "neutral"}>
      {position.outside ? "Outside" : "Inside"} the band of ±{groupMinor(position.band, currency)}
    </Badge>
  );
  return (
    <Card flush title={`Count, in ${currency}`} actions={band}>
      <Table label="Counted against expected">
        <thead>
          <tr>
            <th>Leg</th>
            <th className="figure">Counted</th>
            <th className="figure">Expected</th>
            <th className="figure">Variance</th>
          </tr>
        </thead>
        <tbody>
          {[...legs, ...total].map(({ name, counted, expected }, index) => (
            <tr key={index} className={index === legs.length ? "font-semibold" : undefined}>
              <td>{sentenceCase(name)}</td>
              <td className="figure">{figure(counted)}</td>
              <td className="figure">{figure(expected)}</td>
              <td className="figure">
                {counted === null || expected === null ? "–" : groupSigned(counted - expected, currency)}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="border-t px-4 py-2 text-xs text-muted">
        {workspaceThresholds
          ? `The sheet's own: ${describeThresholds(thresholds)}. The workspace's: ${describeThresholds(workspaceThresholds)}.`
          : `Judged with ${describeThresholds(thresholds)}.`}{" "}
        {CAVEAT}
      </p>
    </Card>
  );
}
