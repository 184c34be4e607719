// Machines' legs, with the exception that each has raised.
import { CodeBadge, labelOf } from "@/components/queue/code-badge";
import { recordPath } from "@/components/shell/paths";
import { DataTable } from "@/components/ui/data-table";
import { groupMinor, groupSigned } from "@/lib/core/money";
import { sentenceCase } from "@/lib/core/words";
import { CODES } from "@/lib/desks/drop/verdicts";
import type { Line } from "@/lib/workflow/desks/drop/floor";
import { MachineLink, SessionLink } from "./figures";

const FIGURES = ["counted", "expected", "variance"];

interface Props {
  label: string;
  workspace: string;
  lines: Line[];
  /** The columns before the figures. */
  by: ("date" | "machine" | "bank" | "team" | "leg")[];
}

export function LinesTable({ label, workspace, lines, by }: Props) {
  const keys = [...by, ...FIGURES, "exception", "pair", "status"];
  const rows = lines.map(({ date, machine, bank, team, leg, sessionId, currency, exception, ...line }) => {
    const figure = (minor: number | null, show = groupMinor) =>
      minor === null ? null : { value: minor, shown: show(minor, currency) };
    return {
      date,
      team,
      leg,
      counted: figure(line.counted),
      expected: figure(line.expected),
      variance: figure(line.variance, groupSigned),
      machine: machine && { value: machine, shown: <MachineLink {...{ workspace, machine }} /> },
      bank: bank &&
        sessionId && { value: bank, shown: <SessionLink workspace={workspace} id={sessionId} label={bank} /> },
      exception: exception && {
        value: labelOf(CODES, exception.code),
        shown: (
          <a href={recordPath(workspace, "drop", exception.id)} className="hover:underline">
            <CodeBadge codes={CODES} code={exception.code} />
          </a>
        ),
      },
      pair: exception?.pair
        ? { value: exception.pair, shown: <SessionLink workspace={workspace} id={exception.pair} /> }
        : null,
      status: exception && sentenceCase(exception.status),
    };
  });
  const columns = keys.map((key) => ({ key, header: sentenceCase(key), figure: FIGURES.includes(key) }));
  return <DataTable {...{ label, columns, rows }} />;
}
