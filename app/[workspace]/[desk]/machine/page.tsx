// One machine's last year: each leg's charts, and every day's figures.
import { Search } from "lucide-react";
import { notFound } from "next/navigation";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { Backlog } from "@/components/desks/drop/backlog";
import { LinesTable } from "@/components/desks/drop/lines-table";
import { LegCharts } from "@/components/desks/drop/machine-charts";
import { deskPath } from "@/components/shell/paths";
import { Button, ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Input } from "@/components/ui/inputs";
import { Page, PageHeader } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { Stat, Stats } from "@/components/ui/stat";
import { showGross, showNet } from "@/lib/core/totals";
import { machineHistory, variancesOf } from "@/lib/workflow/desks/drop/floor";
import { groupByName } from "@/lib/workflow/desks/month";
import { catchUp } from "@/lib/workflow/records/refresh";
import { isOpen } from "@/lib/workflow/records/scope";

export const metadata = { title: "Machine" };

export default async function MachinePage({ params, searchParams }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  if (desk.name !== "drop") notFound();
  const workspace = context.workspace.name;
  const { name: given } = await searchParams;
  const name = typeof given === "string" ? given.trim() : "";
  const backlog = catchUp(context, desk.name);
  const lines = name ? machineHistory(context, name) : [];
  const [first, last] = [lines[0], lines.at(-1)];
  const exceptions = lines.flatMap(({ exception }) => exception ?? []);
  const open = exceptions.filter(isOpen);

  return (
    <Page>
      <PageHeader
        eyebrow={desk.title}
        title={last ? `Machine ${last.machine}` : "Machines"}
        description={last && `${last.bank ? `In bank ${last.bank}. ` : ""}Reports from ${first?.date} to ${last.date}.`}
        actions={
          <>
            <form className="flex items-center gap-1.5">
              <Input
                key={name}
                type="search"
                name="name"
                aria-label="Machine"
                placeholder="Machine number"
                required
                defaultValue={name}
              />
              <Button type="submit">Show</Button>
            </form>
            {last && <PrintButton />}
          </>
        }
      />
      <Backlog sessions={backlog} />
      {last ? (
        <>
          <Stats>
            <Stat label="Gaming days" value={new Set(lines.map(({ date }) => date)).size} />
            <Stat
              label="Exceptions"
              value={exceptions.length}
              hint={open.length > 0 && `${open.length} with no follow-up yet`}
            />
            <Stat label="Net variance" value={showNet(variancesOf(lines)) || "–"} />
            <Stat label="Gross variance" value={showGross(variancesOf(lines)) || "–"} />
          </Stats>
          {groupByName(lines, ({ leg }) => leg).map(({ name: leg, items }) => (
            <LegCharts key={leg} leg={leg} lines={items} />
          ))}
          <Card flush title="History">
            <LinesTable
              label="History"
              workspace={workspace}
              lines={lines.toReversed()}
              by={["date", "bank", "team", "leg"]}
            />
          </Card>
        </>
      ) : (
        <EmptyState
          title={name ? `No report of the last year has machine ${name}` : "Find a machine"}
          icon={Search}
          actions={<ButtonLink href={deskPath(workspace, desk.name, "day")}>See the floor</ButtonLink>}
        >
          Give its number as the meter and count reports have it, or pick it on a gaming day’s floor.
        </EmptyState>
      )}
    </Page>
  );
}
