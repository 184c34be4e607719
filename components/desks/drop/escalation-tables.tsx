// The open escalations to one place, and those that were closed last.
import type { ClosureRow } from "@/db/drop";
import { Badge } from "@/components/ui/badge";
import { ActionsHead, Table } from "@/components/ui/table";
import { counted, sentenceCase } from "@/lib/core/words";
import { groupSigned } from "@/lib/core/money";
import { DAY } from "@/lib/core/calendar";
import { CAUSE_LABELS } from "@/lib/desks/drop/verdicts";
import type { OpenEscalation } from "@/lib/workflow/desks/drop/escalations";
import { CloseButton, ReopenButton } from "./close-button";
import { SessionLink } from "./figures";

interface Viewer {
  workspace: string;
  works: boolean;
}

export function OpenTable(props: Viewer & { label: string; now: number; escalations: OpenEscalation[] }) {
  const { workspace, works, label, now, escalations } = props;
  const ageOf = (since: string) => counted(Math.max(0, Math.floor((now - Date.parse(since)) / DAY)), "day");
  return (
    <Table label={label} className="min-w-180 table-fixed">
      <thead>
        <tr>
          <th>Bank</th>
          <th className="w-28">Opened</th>
          <th className="figure w-20 max-lg:hidden">Age</th>
          <th className="figure w-24">Sessions</th>
          <th className="w-32">Latest</th>
          <th className="whitespace-normal">Cause on record</th>
          <th className="xl:w-44">Owner</th>
          <th className="w-24">
            <span className="sr-only">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {escalations.map((escalation) => (
          <tr key={escalation.bank}>
            <td className="font-medium">{escalation.bank}</td>
            <td>
              <SessionLink workspace={workspace} id={escalation.openedBy} label={escalation.since} />
            </td>
            <td className="figure max-lg:hidden">{ageOf(escalation.since)}</td>
            <td className="figure">{escalation.sessions}</td>
            <td className="truncate">
              <SessionLink workspace={workspace} id={escalation.latest} />
            </td>
            <td>{escalation.cause ? CAUSE_LABELS[escalation.cause] : "–"}</td>
            <td>{escalation.owner ?? "–"}</td>
            <td className="text-right print:invisible">{works && <CloseButton escalation={escalation} />}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function ClosedTable({
  workspace,
  works,
  closures,
  currency,
}: Viewer & { closures: ClosureRow[]; currency: string }) {
  return (
    <Table label="Closed escalations">
      <thead>
        <tr>
          <th>Bank</th>
          <th>Went to</th>
          <th>Closed as of</th>
          <th>By</th>
          <th>What was found</th>
          <ActionsHead />
        </tr>
      </thead>
      <tbody>
        {closures.map(({ id, bank, openedBy, destination, asOf, actor, note, retiresCause, covers }) => (
          <tr key={id}>
            <td>
              <SessionLink workspace={workspace} id={openedBy} label={bank} />
            </td>
            <td>{sentenceCase(destination)}</td>
            <td className="whitespace-nowrap">{asOf}</td>
            <td>{actor}</td>
            <td className="wrap-anywhere">
              {note} {retiresCause && <Badge>Cause retired</Badge>}
              <p className="text-xs text-muted">
                Of{" "}
                {covers
                  .map(
                    ({ date, variance }) =>
                      `${date}${variance === null ? "" : ` at ${groupSigned(variance, currency)}`}`,
                  )
                  .join(", ")}
              </p>
            </td>
            <td className="text-right print:invisible">
              {works && <ReopenButton id={id} label={`${bank}, ${destination}`} />}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
