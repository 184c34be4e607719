// The desk's earlier imports.
import { showTime } from "@/components/shell/page-words";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Table } from "@/components/ui/table";
import { counted } from "@/lib/core/words";
import { describeCounts } from "@/lib/intake/ledger/summary";
import type { PastImport } from "@/lib/workflow/import/history";
import { describeFates } from "@/lib/workflow/import/summary";
import { ChangeList, type DeskCodes } from "./change-list";
import { UndoButton } from "./controls";
import { Notes } from "./notes";
import { listNames, showFormat } from "./words";

const NOTES_KEPT = 50;

function describe(result: PastImport["result"]) {
  if ("names" in result) return { names: listNames(result.names), kind: null, lines: [describeFates(result)] };
  const { files, refused } = result;
  return {
    names: listNames(files.length > 0 ? files.map(({ name }) => name) : refused.map(({ where }) => where)),
    kind: [...new Set(files.map(({ format }) => showFormat(format)))].join(", ") || "Ledger",
    lines: files.length > 0 ? files.map((file) => describeCounts(file)) : ["nothing new"],
  };
}

function Row({ past, desk, editable }: { past: PastImport; desk: DeskCodes; editable: boolean }) {
  const { names, kind, lines } = describe(past.result);
  const { refused, warnings } = past.result;
  const changes = "changes" in past.result ? past.result.changes : [];
  const notes = [
    changes.length > 0 && counted(changes.length, "change"),
    refused.length > 0 && counted(refused.length, "refusal"),
    warnings.length > 0 && counted(warnings.length, "warning"),
  ].filter(Boolean);
  return (
    <tr>
      <td className="whitespace-nowrap tabular-nums">
        {showTime(past.at)}
        <p className="text-xs text-muted">
          {past.actor}, import {past.id}
        </p>
      </td>
      <td className="w-1/4 wrap-anywhere">
        {names}
        <p className="text-xs text-muted">{kind}</p>
      </td>
      <td className="w-1/2">
        {lines.map((line, place) => (
          <p key={place} className="first-letter:uppercase">
            {line}
          </p>
        ))}
        {notes.length > 0 && (
          <details className="space-y-2">
            <summary className={`cursor-pointer text-xs ${refused.length > 0 ? "text-bad" : "text-warn"}`}>
              {notes.join(", ")}
            </summary>
            <ChangeList isDone desk={desk} changes={changes.slice(0, NOTES_KEPT)} />
            <Notes refused={refused.slice(0, NOTES_KEPT)} warnings={warnings.slice(0, NOTES_KEPT)} />
          </details>
        )}
      </td>
      <td className="text-right">
        {past.undone && <Badge>Undone</Badge>}
        {past.undoable && editable && <UndoButton id={past.id} names={names} desk={desk} />}
      </td>
    </tr>
  );
}

export function ImportHistory({ imports, ...rest }: { imports: PastImport[]; desk: DeskCodes; editable: boolean }) {
  return (
    <Card title="History" flush>
      {imports.length === 0 ? (
        <EmptyState title="No imports yet">Add a file above, or start from a template.</EmptyState>
      ) : (
        <Table stacks label="Imports">
          <thead>
            <tr>
              <th>When</th>
              <th>Files</th>
              <th>Result</th>
              <th>
                <span className="sr-only">State</span>
              </th>
            </tr>
          </thead>
          <tbody className="align-top">
            {imports.map((past) => (
              <Row key={past.id} past={past} {...rest} />
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}
