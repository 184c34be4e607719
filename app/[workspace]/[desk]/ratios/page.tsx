// Disputes and fraud reports over sales, by month and card brand, against the networks' limits.
import Link from "next/link";
import { notFound } from "next/navigation";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { LimitChart } from "@/components/charts/limit-chart";
import { RatioTable } from "@/components/desks/alerts/ratio-table";
import { deskPath } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";
import { Stat, Stats } from "@/components/ui/stat";
import { showTotals } from "@/lib/core/totals";
import { showBrand } from "@/lib/core/card-brand";
import { counted } from "@/lib/core/words";
import type { RatioLimit } from "@/lib/desks/alerts/network-policy";
import { type BrandMonth, ratiosOf } from "@/lib/workflow/desks/alerts/ratios";

export const metadata = { title: "Ratios" };

/** Limits that count the same thing share a chart. */
function LimitCharts({ rows, limits }: { rows: BrandMonth[]; limits: RatioLimit[] }) {
  const isLike = (a: RatioLimit, b: RatioLimit) =>
    a.brand === b.brand && a.counts === b.counts && a.sales_of === b.sales_of;
  const firsts = limits.filter((limit) => limits.find((other) => isLike(limit, other)) === limit);
  return firsts.map((first) => {
    const together = limits.filter((limit) => isLike(first, limit));
    const cases = first.counts === "disputes" ? "Disputes" : "Disputes and fraud reports";
    const measure = `${cases} over ${first.sales_of === "same_month" ? "the month's" : "the month before's"} sales`;
    const points = rows
      .filter(({ brand }) => brand === first.brand)
      .map(({ month, standings }) => ({
        at: month,
        value: standings.find(({ name }) => name === first.name)?.percent ?? null,
      }));
    return (
      points.length > 0 && (
        <Card key={first.name} title={showBrand(first.brand)} description={measure}>
          <LimitChart
            label={`${showBrand(first.brand)}: ${measure}`}
            name={cases}
            unit=" %"
            points={points.reverse()}
            limits={together.map(({ name, percent }) => ({ name, value: percent }))}
            caption={together
              .map((one) => `${one.name} also needs ${counted(one.cases, "case")} in the month.`)
              .join(" ")}
          />
        </Card>
      )
    );
  });
}

export default async function RatiosPage({ params }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  if (desk.name !== "alerts") notFound();
  const pathOf = (page: string) => deskPath(context.workspace.name, desk.name, page);
  const { rows, limits, undated, unpriced } = ratiosOf(context);
  const total = (count: "sales" | "alerts" | "prevented", of = rows) => of.reduce((sum, row) => sum + row[count], 0);
  const unbranded = total(
    "sales",
    rows.filter(({ brand }) => brand === null),
  );
  const blindSpots = [
    "Fraud reports are the fraud alerts and TC40 notices that reached this desk. Visa counts every TC40, so its figure may be higher.",
    "The networks count by merchant account, by their own processing dates, and for VAMP only card-not-present sales. Your acquirer's figure is the one that binds.",
    "A month that your exports cover only in part has too few sales, and one with no dispute export has too few disputes.",
    unbranded > 0 && `No card brand is known for ${counted(unbranded, "sale")}, so no limit counts them.`,
    undated > 0 && `The export gives no date for ${counted(undated, "dispute")}. Each counts in its charge's month.`,
  ].filter((text) => text !== false);
  const feeHint = unpriced.length > 0 && (
    <Link href={`${pathOf("policy")}#alert_fees`} prefetch={false} className="link">
      Set a fee for {unpriced.join(", ")}
    </Link>
  );

  return (
    <Page>
      <PageHeader
        eyebrow={desk.title}
        title="Ratios"
        description="Disputes and fraud reports over sales, for the last twelve months. The limits are set in the policy."
      />
      {rows.length === 0 ? (
        <EmptyState
          title="No sales to count yet"
          actions={<ButtonLink href={pathOf("import")}>Import a ledger</ButtonLink>}
        >
          Import an export that has your charges and disputes, with each card's brand.
        </EmptyState>
      ) : (
        <>
          <Stats>
            <Stat label="Alerts" value={total("alerts").toLocaleString("en")} />
            <Stat
              label="Disputes prevented"
              value={total("prevented").toLocaleString("en")}
              hint="Refunded, with no chargeback since"
            />
            <Stat label="Refunded by the desk" value={showTotals(rows.flatMap(({ refunded }) => refunded)) || "–"} />
            <Stat label="Alert fees" value={showTotals(rows.flatMap(({ fees }) => fees)) || "–"} hint={feeHint} />
          </Stats>
          <div className="grid gap-4 empty:hidden lg:grid-cols-2">
            <LimitCharts rows={rows} limits={limits} />
          </div>
          <Card flush title="By month and brand">
            <RatioTable rows={rows} />
          </Card>
          <Card title="What the ledger cannot show">
            <ul className="list-disc space-y-1 pl-4 text-muted">
              {blindSpots.map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          </Card>
        </>
      )}
    </Page>
  );
}
