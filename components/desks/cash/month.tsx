// The month's differences by branch, station, code and owner, their tie to the account, and the cases for the review.
import { labelOf } from "@/components/queue/code-badge";
import { ClosingCard } from "@/components/months/closing-card";
import { deskPath } from "@/components/shell/paths";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import { Stat, Stats } from "@/components/ui/stat";
import { monthName } from "@/lib/core/calendar";
import { showGross, showNet } from "@/lib/core/totals";
import { counted } from "@/lib/core/words";
import { tieOf } from "@/lib/workflow/desks/cash/account";
import { showOwner } from "@/lib/desks/cash/policy";
import { type MonthCase, monthOf } from "@/lib/workflow/desks/cash/month";
import { groupByName } from "@/lib/workflow/desks/month";
import { isPending } from "@/lib/workflow/records/scope";
import { currentPolicy } from "@/lib/workflow/supervision/policy";
import { MonthFilter } from "../month-filter";
import { type MonthRecord, MonthRecords } from "../month-records";
import { Totals } from "../totals";
import type { MonthProps } from "../views";
import { AccountTie } from "./account-tie";
import { MonthReview } from "./month-review";

const differencesOf = (cases: MonthCase[]) => cases.flatMap(({ difference }) => difference ?? []);
const forReview = (cases: MonthCase[]) => cases.filter(({ escalated }) => escalated);
const listed = (one: MonthCase): MonthRecord => ({
  ...one,
  subject: `${one.branch}, ${one.station}`,
  amount: one.difference,
});
const COUNT = { Cases: (cases: MonthCase[]) => cases.length };
const SUMS = {
  Net: (cases: MonthCase[]) => showNet(differencesOf(cases)),
  Gross: (cases: MonthCase[]) => showGross(differencesOf(cases)),
};

export async function CashMonth({ context, desk, query, month: asked }: MonthProps) {
  const branch = typeof query.branch === "string" ? query.branch : "";
  const { month, branches, cases, undated } = await monthOf(context, { month: asked, branch });
  const workspace = context.workspace.name;
  const codes = desk.codes(currentPolicy(context, desk).policy);
  const open = cases.filter(isPending).length;
  const tie = tieOf(context, month, branch);
  const tieCard = tie && <AccountTie {...{ workspace, tie }} />;
  const columns = { ...COUNT, ...SUMS };

  return (
    <Page>
      <PageHeader
        eyebrow={desk.title}
        title={`Cash differences, ${monthName(month)}`}
        description={`${branch || "All branches"}. A difference is counted minus system, so negative is short; gross adds up their sizes.`}
        actions={<PrintButton />}
      />
      <MonthFilter month={month} place={{ word: "branch", all: "All branches", chosen: branch, names: branches }} />
      <ClosingCard context={context} desk={desk.name} month={month} />
      {undated > 0 && (
        <Notice tone="warn">
          These totals leave out {counted(undated, "case")} with no business date. Give the date in the queue.
        </Notice>
      )}
      {cases.length === 0 ? (
        <>
          <EmptyState
            title={`No differences in ${monthName(month)}`}
            actions={<ButtonLink href={deskPath(workspace, desk.name, "import")}>Import cases</ButtonLink>}
          >
            Choose another month, or import this month’s print-outs or drawer tables.
          </EmptyState>
          {tie && tie.untied.length > 0 && tieCard}
        </>
      ) : (
        <>
          <Stats>
            <Stat
              label="Cases"
              value={cases.length}
              hint={open === 0 ? "All confirmed or resolved" : `${open} not yet confirmed`}
            />
            <Stat label="Net difference" value={SUMS.Net(cases)} />
            <Stat label="Gross difference" value={SUMS.Gross(cases)} />
            <Stat label="For the review" value={forReview(cases).length} />
          </Stats>
          {tieCard}
          <Totals
            heading="Branch and station"
            groups={groupByName(cases, (one) => one.branch)}
            within={(some) => groupByName(some, ({ station }) => station)}
            columns={{ ...COUNT, "For the review": (some) => forReview(some).length, ...SUMS }}
          />
          <div className="grid items-start gap-5 lg:grid-cols-2">
            <Totals heading="Code" columns={columns} groups={groupByName(cases, ({ code }) => labelOf(codes, code))} />
            <Totals
              heading="Owner"
              columns={columns}
              groups={groupByName(cases, ({ owner }) => showOwner(owner ?? "No owner"))}
            />
          </div>
          <MonthReview workspace={workspace} codes={codes} cases={forReview(cases)} />
          <MonthRecords {...{ workspace, desk, codes }} amountWord="Difference" records={cases.map(listed)} />
        </>
      )}
    </Page>
  );
}
