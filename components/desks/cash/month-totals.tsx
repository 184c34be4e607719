// The month's counts and its net and gross differences, whole and by group.
import { Card } from "@/components/ui/card";
import { Stat, Stats } from "@/components/ui/stat";
import { Table } from "@/components/ui/table";
import { showTotals } from "@/components/ui/totals";
import { type Group, groupCases, type MonthCase } from "@/lib/workflow/desks/cash/month";

function totalsOf(cases: MonthCase[]) {
  const differences = cases.flatMap(({ difference }) => difference ?? []);
  return {
    net: showTotals(differences),
    gross: showTotals(differences.map(({ minor, currency }) => ({ minor: Math.abs(minor), currency }))),
    escalated: cases.filter(({ escalated }) => escalated).length,
  };
}

export function MonthStats({ cases }: { cases: MonthCase[] }) {
  const { net, gross, escalated } = totalsOf(cases);
  const open = cases.filter(({ status }) => status === "waiting" || status === "flagged").length;
  return (
    <Stats>
      <Stat
        label="Cases"
        value={cases.length}
        hint={open === 0 ? "All confirmed or resolved" : `${open} not yet confirmed`}
      />
      <Stat label="Net difference" value={net} />
      <Stat label="Gross difference" value={gross} />
      <Stat label="For the review" value={escalated} />
    </Stats>
  );
}

function Head({ heading, reviewed }: { heading: string; reviewed?: boolean }) {
  return (
    <thead>
      <tr>
        <th>{heading}</th>
        {["Cases", ...(reviewed ? ["For the review"] : []), "Net", "Gross"].map((name) => (
          <th key={name} className="figure">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Figures({ cases, reviewed }: { cases: MonthCase[]; reviewed?: boolean }) {
  const { net, gross, escalated } = totalsOf(cases);
  return [cases.length, ...(reviewed ? [escalated] : []), net, gross].map((value, index) => (
    <td key={index} className="figure">
      {value}
    </td>
  ));
}

export function Totals({ heading, groups }: { heading: string; groups: Group[] }) {
  const title = `By ${heading.toLowerCase()}`;
  return (
    <Card flush title={title} className="break-inside-avoid">
      <Table label={title}>
        <Head heading={heading} />
        <tbody>
          {groups.map(({ name, cases }) => (
            <tr key={name}>
              <th scope="row" className="font-normal">
                {name}
              </th>
              <Figures cases={cases} />
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function StationTotals({ cases }: { cases: MonthCase[] }) {
  return (
    <Card flush title="By branch and station">
      <Table label="By branch and station">
        <Head heading="Branch and station" reviewed />
        {groupCases(cases, ({ branch }) => branch).map((branch) => (
          <tbody key={branch.name} className="not-last:border-b">
            <tr className="bg-sunken font-medium">
              <th scope="rowgroup">{branch.name}</th>
              <Figures cases={branch.cases} reviewed />
            </tr>
            {groupCases(branch.cases, ({ station }) => station).map((station) => (
              <tr key={station.name}>
                <th scope="row" className="pl-8 font-normal">
                  {station.name}
                </th>
                <Figures cases={station.cases} reviewed />
              </tr>
            ))}
          </tbody>
        ))}
      </Table>
    </Card>
  );
}
