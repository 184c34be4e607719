// One custodian's sheet for a month, fit to print.
import Link from "next/link";
import { notFound } from "next/navigation";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { VarianceChart } from "@/components/charts/lazy";
import { Stands } from "@/components/desks/cash/standing";
import { MonthFilter } from "@/components/desks/month-filter";
import { RecordLink } from "@/components/desks/record-link";
import { CodeBadge } from "@/components/queue/code-badge";
import { deskPath, recordIdIn } from "@/components/shell/paths";
import { Card } from "@/components/ui/card";
import { Page, PageHeader } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { Stat, Stats } from "@/components/ui/stat";
import { Table } from "@/components/ui/table";
import { monthName, monthSchema } from "@/lib/core/calendar";
import { showGross, showNet } from "@/lib/core/totals";
import { showSigned, wholeUnits } from "@/lib/core/money";
import { describeLimit } from "@/lib/desks/cash/decide/limits";
import { tellerSheet } from "@/lib/workflow/desks/cash/tellers";
import { currentPolicy } from "@/lib/workflow/supervision/policy";

type Props = DeskPageProps<{ name: string }>;

export async function generateMetadata({ params }: Props) {
  return { title: recordIdIn((await params).name) };
}

export default async function TellerPage({ params, searchParams }: Props) {
  const { context, desk } = await requireDesk(params, "viewer");
  if (desk.name !== "cash") notFound();
  const asked = monthSchema.safeParse((await searchParams).month).data;
  const sheet = (await tellerSheet(context, recordIdIn((await params).name), asked)) ?? notFound();
  const { name, month, asOf, closes, differences, limits, standings, cases, history, shownFrom } = sheet;
  const workspace = context.workspace.name;
  const codes = desk.codes(currentPolicy(context, desk).policy);
  const points = history.map(({ date, branch, minor, currency }) => ({
    date,
    series: branch ?? "No branch",
    variance: minor === null ? null : wholeUnits(minor, currency),
  }));

  return (
    <Page>
      <PageHeader
        eyebrow={
          <Link prefetch={false} className="link" href={`${deskPath(workspace, desk.name, "tellers")}?month=${month}`}>
            Tellers
          </Link>
        }
        title={`${name}, ${monthName(month)}`}
        description="A difference is counted minus system, so negative is short. This sheet reports figures, and finds nobody at fault."
        actions={<PrintButton />}
      />
      <MonthFilter month={month} />
      <Stats>
        <Stat label="Closes" value={closes} hint={`${closes - differences.length} balanced`} />
        <Stat label="Differences" value={differences.length} />
        <Stat label="Net" value={showNet(differences) || "–"} />
        <Stat label="Gross" value={showGross(differences) || "–"} />
      </Stats>
      {standings.length > 0 && (
        <Card flush title={`Standing on ${asOf}`} className="break-inside-avoid">
          <Table label="Standing against each limit">
            <thead>
              <tr>
                <th>Limit</th>
                <th>Reached at</th>
                <th>Counted from</th>
                <th className="figure">Stands at</th>
              </tr>
            </thead>
            <tbody>
              {standings.map((standing, nth) => (
                <tr key={standing.name}>
                  <td className="font-medium">{standing.name}</td>
                  <td>{limits[nth] && describeLimit(limits[nth])}</td>
                  <td className="tabular-nums">{standing.from}</td>
                  <td className="figure">
                    <Stands standing={standing} reachedOn={standing.reachedOn} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Card>
      )}
      {points.some(({ variance }) => variance) && (
        <Card title="The last three months" className="break-inside-avoid">
          <VarianceChart
            label={`The differences of ${name}, by branch`}
            caption="Below zero is short. A close that balanced has no bar."
            points={points}
          />
        </Card>
      )}
      <Card flush title={`Differences since ${shownFrom}`}>
        {cases.length === 0 ? (
          <p className="px-4 py-3 text-muted">None.</p>
        ) : (
          <Table label="Differences">
            <thead>
              <tr>
                <th>Date</th>
                <th>Drawer</th>
                <th className="figure">Difference</th>
                <th>Code</th>
                <th>Cancelled by</th>
                <th>Status</th>
              </tr>
            </thead>
            <tbody>
              {cases.map(({ id, date, branch, station, difference, code, pair, status }) => (
                <tr key={id}>
                  <td>
                    <RecordLink workspace={workspace} desk={desk.name} id={id} label={date ?? id} />
                  </td>
                  <td>{`${branch} · ${station}`}</td>
                  <td className="figure">{difference && showSigned(difference)}</td>
                  <td>
                    <CodeBadge codes={codes} code={code} />
                  </td>
                  <td>{pair ? <RecordLink workspace={workspace} desk={desk.name} id={pair} /> : "–"}</td>
                  <td className="capitalize">{status}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Card>
    </Page>
  );
}
