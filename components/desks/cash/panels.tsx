// What each panel holds that would move the drawer, beside the difference.
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Table } from "@/components/ui/table";
import { groupSigned } from "@/lib/core/money";
import { counted } from "@/lib/core/words";
import { type Panel, PANEL_TITLES, panelNumber, panelSchema } from "@/lib/desks/cash/codes";
import { explanationsOf } from "@/lib/desks/cash/decide/explanations";
import { asSentence } from "@/lib/desks/cash/decide/walk";
import { type CashFacts, differenceOf } from "@/lib/desks/cash/facts";

function holdings(facts: CashFacts, difference: number) {
  const explanations = explanationsOf(facts, difference);
  const among = (rows: { line: string }[], noun: string) => ({
    held: rows.length === 0 ? "Empty" : `${counted(rows.length, noun)}, none open`,
    found: explanations.filter(({ line, told }) => !told && rows.some((row) => row.line === line)),
  });
  const agreeing = (rows: { line: string }[], off: number) => ({
    ...among(rows, "row"),
    ...(rows.length > 0 && {
      held: `${counted(rows.length, "row")}, ${off === 0 ? "all agree" : `${off} not agreeing`}`,
    }),
  });
  return {
    count: agreeing(facts.straps, facts.straps.filter((row) => row.counted !== row.logged).length),
    entries: agreeing(
      facts.entries,
      facts.entries.filter(({ keyed, source }) => source !== null && source !== keyed).length,
    ),
    vault: among(facts.tickets, "ticket"),
    transit: among(facts.transit, "item"),
    adjustments: among(facts.adjustments, "adjustment"),
    notes: {
      held: facts.typed_lines.length === 0 ? "Empty" : "No cause taken",
      found: explanations.filter(({ told }) => told),
    },
    register: {
      held: "No summary",
      found: facts.summaries.map(({ amount, times, days }) => ({
        effect: amount,
        words: `seen on ${times} of the last ${days} business days`,
      })),
    },
  };
}

export function Panels({ facts }: { facts: CashFacts }) {
  const difference = differenceOf(facts);
  if (!difference) return null;
  const panels = holdings(facts, difference);
  const lack = (panel: Panel) =>
    facts.absent.includes(panel) ? "Absent" : facts.unsupplied.includes(panel) ? "Not supplied" : null;
  return (
    <Card
      flush
      title="Panels"
      description={`What each would do to the drawer, which is out by ${groupSigned(difference, facts.currency)}.`}
    >
      <Table label="Panels">
        <tbody>
          {panelSchema.exclude(["header"]).options.map((panel) => {
            const { held, found } = panels[panel];
            return (
              <tr key={panel} className="align-top">
                <th scope="row" className="w-1/2 font-normal">
                  <span className="text-muted">{panelNumber(panel)}</span> {PANEL_TITLES[panel]}
                </th>
                <td className="space-y-1.5">
                  {found.length === 0 &&
                    (lack(panel) ? (
                      <Badge tone="warn">{lack(panel)}</Badge>
                    ) : (
                      <span className="text-muted">{held}</span>
                    ))}
                  {found.map(({ effect, words }, index) => (
                    <p key={index}>
                      <span className="font-medium tabular-nums">{groupSigned(effect, facts.currency)}</span>{" "}
                      {effect === difference && <Badge tone="accent">Equals the difference</Badge>}
                      <span className="block text-xs text-muted">{asSentence(words)}</span>
                    </p>
                  ))}
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}
