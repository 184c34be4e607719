// Each month's counts for each card brand, with its standing against that brand's limits.
import { Badge } from "@/components/ui/badge";
import { Table } from "@/components/ui/table";
import type { Tone } from "@/components/ui/tone";
import { showTotals } from "@/lib/core/totals";
import { showBrand } from "@/lib/core/card-brand";
import type { Standing } from "@/lib/desks/alerts/ratios";
import type { BrandMonth } from "@/lib/workflow/desks/alerts/ratios";

const STATES: Record<Standing["state"], { tone: Tone; text: string }> = {
  under: { tone: "good", text: "under" },
  ratio: { tone: "warn", text: "over, too few cases" },
  over: { tone: "bad", text: "over" },
  unknown: { tone: "neutral", text: "no sales to go by" },
};

const FIGURES: Record<string, (row: BrandMonth) => number | string> = {
  Sales: (row) => row.sales,
  Disputes: (row) => row.disputes,
  Fraud: (row) => row.fraudReports,
  Alerts: (row) => row.alerts,
  Prevented: (row) => row.prevented,
  Refunded: (row) => showTotals(row.refunded) || "–",
  Fees: (row) => showTotals(row.fees) || "–",
};

/** The strictest limit that the month is over, or else the first. */
function StandingCell({ standings, sales, disputes }: BrandMonth) {
  const shown = standings.findLast(({ state }) => state === "over") ?? standings[0];
  const percent = shown ? shown.percent : sales > 0 ? (100 * disputes) / sales : null;
  return (
    <>
      <td className="figure font-medium">{percent === null ? "–" : `${percent.toFixed(2)} %`}</td>
      <td>{shown && <Badge tone={STATES[shown.state].tone}>{`${shown.name}: ${STATES[shown.state].text}`}</Badge>}</td>
    </>
  );
}

export function RatioTable({ rows }: { rows: BrandMonth[] }) {
  return (
    <Table label="Ratios by month and brand" className="whitespace-nowrap">
      <thead>
        <tr>
          <th>Month</th>
          <th>Brand</th>
          <th className="figure">Ratio</th>
          <th>Limit</th>
          {Object.keys(FIGURES).map((header) => (
            <th key={header} className="figure">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={`${row.month} ${row.brand}`}>
            <td className="tabular-nums">{row.month}</td>
            <td>{row.brand ? showBrand(row.brand) : "Not known"}</td>
            <StandingCell {...row} />
            {Object.entries(FIGURES).map(([header, figureOf]) => (
              <td key={header} className="figure">
                {figureOf(row).toLocaleString("en")}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
