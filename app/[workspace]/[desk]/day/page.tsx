// One gaming day across the floor, with the machines and banks that sent nothing.
import { CalendarDays } from "lucide-react";
import { notFound } from "next/navigation";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { Backlog } from "@/components/desks/drop/backlog";
import { DayPicker } from "@/components/desks/drop/day-picker";
import { SessionsTable, SilentTable } from "@/components/desks/drop/day-tables";
import { Floor } from "@/components/desks/drop/floor";
import { deskPath } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { Stat, Stats } from "@/components/ui/stat";
import { showGross, showNet } from "@/lib/core/totals";
import { calendarDateSchema } from "@/lib/core/calendar";
import { dropDesk } from "@/lib/desks/drop";
import { describeRule } from "@/lib/desks/drop/machines/exceptions";
import { catchUp } from "@/lib/workflow/records/refresh";
import { DAYS_EXPECTED } from "@/lib/workflow/desks/month";
import { type GamingDay, gamingDay } from "@/lib/workflow/desks/drop/gaming-day";
import { currentPolicy } from "@/lib/workflow/supervision/policy";

export const metadata = { title: "Gaming day" };

function Totals({ sessions, silent }: GamingDay) {
  const variances = sessions.flatMap(({ position, currency }) =>
    position ? [{ minor: position.variance, currency }] : [],
  );
  const incomplete = sessions.length - variances.length;
  return (
    <Stats>
      <Stat label="Sessions" value={sessions.length} hint={incomplete > 0 ? `${incomplete} incomplete` : undefined} />
      <Stat label="Banks with no sheet" value={silent.length} tone={silent.length > 0 ? "warn" : "neutral"} />
      <Stat
        label="Escalating"
        value={sessions.filter(({ escalation }) => escalation).length}
        hint="opened or joined an escalation"
      />
      {variances.length > 0 && (
        <Stat label="Net variance" value={showNet(variances)} hint={`${showGross(variances)} gross`} />
      )}
    </Stats>
  );
}

export default async function GamingDayPage({ params, searchParams }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  if (desk.name !== "drop") notFound();
  const workspace = context.workspace.name;
  const backlog = catchUp(context, desk.name);
  const asked = calendarDateSchema.optional().safeParse((await searchParams).date);
  const day = gamingDay(context, asked.data);

  return (
    <Page>
      <PageHeader
        eyebrow={desk.title}
        title={day ? `Gaming day ${day.date}` : "Gaming day"}
        actions={
          day && (
            <>
              <DayPicker date={day.date} />
              <PrintButton />
            </>
          )
        }
      />
      {!asked.success && (
        <Notice tone="warn">The address holds no date such as 2026-03-11, so this is the latest day.</Notice>
      )}
      <Backlog sessions={backlog} />
      {day && day.sessions.length + day.silent.length > 0 && <Totals {...day} />}
      {day && day.floor.lines.length + day.floor.silent.length > 0 && (
        <Floor
          {...day.floor}
          workspace={workspace}
          rule={describeRule(currentPolicy(context, dropDesk).policy.machine_rule)}
        />
      )}
      {day && day.silent.length > 0 && (
        <Card flush title="No sheet" description={`Counted in the ${DAYS_EXPECTED} days before, and not on this one.`}>
          <SilentTable workspace={workspace} sessions={day.silent} />
        </Card>
      )}
      {day && day.sessions.length > 0 ? (
        <Card flush title="Counted" description={desk.caveat}>
          <SessionsTable workspace={workspace} sessions={day.sessions} />
        </Card>
      ) : day?.floor.lines.length ? null : (
        <EmptyState
          title={day ? "No sheet for this day" : "No count sheets yet"}
          icon={CalendarDays}
          actions={<ButtonLink href={deskPath(workspace, desk.name, "import")}>Import count sheets</ButtonLink>}
        >
          Bring in the sheets, a table of sessions, or the meter and count reports, and each bank appears here with its
          verdict.
        </EmptyState>
      )}
    </Page>
  );
}
