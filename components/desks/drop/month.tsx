// The count room's month by team, bank and machine.
import { ExportButton } from "@/components/queue/export-button";
import { ClosingCard } from "@/components/months/closing-card";
import { deskPath } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { Stat, Stats } from "@/components/ui/stat";
import { monthName } from "@/lib/core/calendar";
import { showGross, showNet, showTotals } from "@/lib/core/totals";
import { may } from "@/actions/gate";
import { floorLines, type Line, variancesOf } from "@/lib/workflow/desks/drop/floor";
import { daysOf, groupByName, latestDate } from "@/lib/workflow/desks/month";
import { refreshStale } from "@/lib/workflow/records/refresh";
import { isOpen } from "@/lib/workflow/records/scope";
import { MonthFilter } from "../month-filter";
import { Totals } from "../totals";
import type { MonthProps } from "../views";
import { MachineLink } from "./figures";

const bankOf = ({ bank }: Line) => bank ?? "No bank";
const sumOf = (side: "counted" | "expected") => (lines: Line[]) =>
  showTotals(
    lines.flatMap((line) => (line.variance === null ? [] : { minor: line[side] ?? 0, currency: line.currency })),
  ) || "–";

const COLUMNS = {
  Days: (lines: Line[]) => new Set(lines.map(({ date }) => date)).size,
  Counted: sumOf("counted"),
  Expected: sumOf("expected"),
  Net: (lines: Line[]) => showNet(variancesOf(lines)) || "–",
  Gross: (lines: Line[]) => showGross(variancesOf(lines)) || "–",
  Exceptions: (lines: Line[]) => lines.filter(({ exception }) => exception).length,
  "Legs left out": (lines: Line[]) => lines.filter(({ variance }) => variance === null).length,
};

export async function DropMonth({ context, desk, query, month: asked }: MonthProps) {
  await refreshStale(context, desk.name);
  const workspace = context.workspace.name;
  const month = asked ?? latestDate(context, desk.name).slice(0, 7);
  const bank = typeof query.bank === "string" ? query.bank : "";
  const all = floorLines(context, daysOf(month));
  const lines = all.filter((line) => !bank || bankOf(line) === bank);
  const ofMachines = lines.filter(({ machine }) => machine !== null);
  // Only a machine's leg can be an exception. Beside count sheets, a zero would read as a clean month.
  const { Exceptions, ...ofSheets } = COLUMNS;
  const columns = ofMachines.length > 0 ? COLUMNS : ofSheets;
  const open = lines.filter(({ exception }) => exception && isOpen(exception)).length;
  const names = groupByName(all, bankOf).map(({ name }) => name);

  return (
    <Page>
      <PageHeader
        eyebrow={desk.title}
        title={`Drop and meters, ${monthName(month)}`}
        description={`${bank || "All banks"}. A variance is counted minus expected, so negative is short; gross adds up each leg’s size. A leg that lacks a figure is left out of every sum.`}
        actions={
          <>
            {ofMachines.length > 0 && may(context, "analyst") && (
              <ExportButton desk={desk.name} list={{ name: "exceptions", label: "exceptions" }} />
            )}
            <PrintButton />
          </>
        }
      />
      <MonthFilter month={month} place={{ word: "bank", all: "All banks", chosen: bank, names }} />
      <ClosingCard context={context} desk={desk.name} month={month} />
      {lines.length === 0 ? (
        <EmptyState
          title={`No counts in ${monthName(month)}`}
          actions={<ButtonLink href={deskPath(workspace, desk.name, "import")}>Import reports</ButtonLink>}
        >
          Choose another month, or import this month’s meter and count reports.
        </EmptyState>
      ) : (
        <>
          <Stats>
            <Stat label="Counted" value={COLUMNS.Counted(lines)} />
            <Stat label="Net variance" value={COLUMNS.Net(lines)} />
            <Stat label="Gross variance" value={COLUMNS.Gross(lines)} />
            {ofMachines.length > 0 && (
              <Stat label="Exceptions" value={Exceptions(lines)} hint={open > 0 && `${open} with no follow-up yet`} />
            )}
          </Stats>
          <Totals heading="Team" columns={columns} groups={groupByName(lines, ({ team }) => team ?? "No team")} />
          <Totals heading="Bank" columns={columns} groups={groupByName(lines, bankOf)} />
          <Totals heading="Gaming day" columns={columns} groups={groupByName(lines, ({ date }) => date)} />
          {ofMachines.length > 0 && (
            <Totals
              heading="Machine"
              columns={columns}
              groups={groupByName(ofMachines, ({ machine }) => machine ?? "")}
              shown={(machine) => <MachineLink {...{ workspace, machine }} />}
            />
          )}
        </>
      )}
    </Page>
  );
}
