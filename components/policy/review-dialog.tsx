// Shows what a changed policy would do to the waiting records, and saves it as a new version.
import { save } from "@/actions/policy";
import { recordPath } from "@/components/shell/paths";
import { useSession } from "@/components/shell/session";
import { useAction } from "@/components/shell/use-action";
import { Badge } from "@/components/ui/badge";
import { Changes } from "@/components/ui/changes";
import { FormDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import { counted } from "@/lib/core/words";
import type { Difference } from "@/lib/desks/policy-differences";
import type { PolicyBody } from "@/lib/desks/policy-settings";

export interface Effect {
  /** Each standing rule that is new or changed, tried on the desk's history. */
  rules: { name: string; summary: string; overruled: { id: string; told: string }[] }[];
  /** Waiting and flagged records, and how many of them were tried. */
  open: number;
  tried: number;
  changing: number;
  /** Settled records that would be reopened. */
  reopening: number;
  /** The first of those that would change. */
  records: { id: string; reopens: boolean; changes: Omit<Difference, "setting">[] }[];
}

interface Props {
  desk: string;
  version: number;
  policy: PolicyBody;
  changes: Difference[];
  effect: Effect;
  onClose(): void;
}

export function ReviewDialog({ desk, version, policy, changes, effect, onClose }: Props) {
  const { workspace } = useSession();
  const { run, pending, error } = useAction(save);
  const { open, tried, changing, reopening, records, rules } = effect;
  return (
    <FormDialog
      wide
      title="Review changes"
      description="Waiting and flagged records are decided again. A settled record keeps its version, and is reopened only if an open one that it rests on changes its answer."
      submit={`Save as version ${version + 1}`}
      pending={pending}
      error={error}
      onClose={onClose}
      onSubmit={() => run({ desk, version, policy })}
    >
      <div className="rounded-md border px-3 py-2">
        <Changes changes={changes} />
      </div>
      {rules.map(({ name, summary, overruled }) => (
        <Notice key={name} tone={overruled.length > 0 ? "warn" : "accent"} title={summary}>
          <ul className="max-h-40 overflow-y-auto">
            {overruled.map(({ id, told }) => (
              <li key={id}>
                <a href={recordPath(workspace, desk, id)} target="_blank" className="link">
                  {id}
                </a>
                : {told}
              </li>
            ))}
          </ul>
        </Notice>
      ))}
      <Notice
        tone={changing > 0 ? "warn" : "neutral"}
        title={
          open === 0
            ? "No record is open, so none would change"
            : `${changing === 0 ? "None" : changing.toLocaleString("en-US")} of ${counted(tried, "open record")} would change${rules.length > 0 ? " their answer" : ""}`
        }
      >
        {reopening > 0 && `${counted(reopening, "settled record")} would be reopened too. `}
        {open > tried && `Of ${counted(open, "open record")}, only the most urgent were tried. `}
        {changing + reopening > records.length && `The first ${records.length} are listed.`}
      </Notice>
      {records.length > 0 && (
        <div className="max-h-64 overflow-y-auto rounded-md border">
          <Table label="Records that would change">
            <tbody>
              {records.map(({ id, reopens, changes }) => (
                <tr key={id}>
                  <th scope="row" className="w-0 align-top whitespace-nowrap">
                    <a href={recordPath(workspace, desk, id)} target="_blank" className="link">
                      {id}
                    </a>{" "}
                    {reopens && <Badge tone="bad">Reopens</Badge>}
                  </th>
                  <td>
                    <Changes changes={changes} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </div>
      )}
    </FormDialog>
  );
}
