// Each custodian's month: closes, differences, and standing against each limit.
import { Users } from "lucide-react";
import Link from "next/link";
import { notFound } from "next/navigation";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { Stands, TellerLink } from "@/components/desks/cash/standing";
import { MonthFilter } from "@/components/desks/month-filter";
import { deskPath } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { type DataRow, DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { Stat, Stats } from "@/components/ui/stat";
import { monthName, monthSchema } from "@/lib/core/calendar";
import { showGross, showNet } from "@/lib/core/totals";
import { counted } from "@/lib/core/words";
import { describeLimit } from "@/lib/desks/cash/decide/limits";
import { type Teller, tellersOf } from "@/lib/workflow/desks/cash/tellers";

export const metadata = { title: "Tellers" };

const FIGURES = ["Closes", "Differences", "Rate", "Net", "Gross"];

function rowOf({ name, closes, differences, standings }: Teller, workspace: string, month: string): DataRow {
  const sum = (size: (minor: number) => number) => differences.reduce((total, { minor }) => total + size(minor), 0);
  const rate = differences.length / closes;
  return {
    name: { value: name, shown: <TellerLink {...{ workspace, name, month }} /> },
    Closes: closes,
    Differences: differences.length,
    Rate: { value: rate, shown: `${Math.round(rate * 100)} %` },
    Net: { value: sum(Number), shown: showNet(differences) || "–" },
    Gross: { value: sum(Math.abs), shown: showGross(differences) || "–" },
    ...Object.fromEntries(
      standings.map((one, nth) => [
        `limit${nth}`,
        { value: one.share, shown: <Stands standing={one} reachedOn={one.reachedOn} /> },
      ]),
    ),
  };
}

export default async function TellersPage({ params, searchParams }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  if (desk.name !== "cash") notFound();
  const workspace = context.workspace.name;
  const { month, asOf, limits, tellers, unnamed } = await tellersOf(
    context,
    monthSchema.safeParse((await searchParams).month).data,
  );
  const columns = [
    { key: "name", header: "Custodian" },
    ...FIGURES.map((key) => ({ key, header: key, figure: true })),
    ...limits.map(({ name }, nth) => ({ key: `limit${nth}`, header: name, figure: true })),
  ];
  const atLimit = tellers.filter(({ standings }) => standings.some(({ reached, reachedOn }) => reached || reachedOn));

  return (
    <Page width={limits.length > 2 ? "full" : "normal"}>
      <PageHeader
        eyebrow={desk.title}
        title={`Tellers, ${monthName(month)}`}
        description="Each custodian’s closes at every branch. A figure here says what was counted, and not who or what caused it."
      />
      <MonthFilter month={month} />
      {unnamed > 0 && (
        <Notice tone="warn">No teller’s figures include {counted(unnamed, "difference")} with no custodian.</Notice>
      )}
      {tellers.length === 0 ? (
        <EmptyState
          title={`No closes in ${monthName(month)}`}
          icon={Users}
          actions={<ButtonLink href={deskPath(workspace, desk.name, "import")}>Import a balancing summary</ButtonLink>}
        >
          Choose another month, or import a summary that has a column for the teller.
        </EmptyState>
      ) : (
        <>
          <Stats>
            <Stat label="Custodians" value={tellers.length} />
            <Stat label="Closes" value={tellers.reduce((sum, { closes }) => sum + closes, 0).toLocaleString("en-US")} />
            <Stat label="Differences" value={tellers.flatMap(({ differences }) => differences).length} />
            {limits.length > 0 && (
              <Stat label="Reached a limit" value={atLimit.length} hint="custodians, in this month" />
            )}
          </Stats>
          <Card
            flush
            title={limits.length > 0 ? `Standing on ${asOf}` : "By custodian"}
            description={
              limits.map((limit) => `${limit.name}: ${describeLimit(limit)}.`).join(" ") || (
                <>
                  No limits are set.{" "}
                  <Link prefetch={false} className="link" href={`${deskPath(workspace, desk.name, "policy")}#limits`}>
                    Set yours in the policy
                  </Link>
                  .
                </>
              )
            }
          >
            <DataTable
              label="Tellers"
              columns={columns}
              rows={tellers.map((one) => rowOf(one, workspace, month))}
              pageSize={50}
            />
          </Card>
        </>
      )}
    </Page>
  );
}
