"use client";
// The columns and words that the workspace remembers, to change or forget.
import { useState } from "react";
import { editColumn, forgetColumn } from "@/actions/import";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import { ActionsHead, Table } from "@/components/ui/table";
import { sentenceCase } from "@/lib/core/words";
import type { Column } from "@/lib/workflow/import/column-maps";
import { showColumn } from "./words";

function kindOf(scope: string): string {
  if (scope === "ledger-words") return "A ledger's word";
  if (scope === "ledger:native") return "Ledger";
  return scope.startsWith("ledger:") ? `Ledger (${sentenceCase(scope.slice("ledger:".length))})` : "Documents";
}

export function RememberedColumns({ columns, editable }: { columns: Column[]; editable: boolean }) {
  const [editing, setEditing] = useState<Column | null>(null);
  const [edit, forget] = [useAction(editColumn), useAction(forgetColumn)];
  if (columns.length === 0) return null;
  return (
    <Card
      flush
      title="Remembered columns"
      description="They apply to every later file. What is imported stays as it is."
    >
      <Table label="Remembered columns">
        <thead>
          <tr>
            <th>In</th>
            <th>Header</th>
            <th>Is read as</th>
            <ActionsHead />
          </tr>
        </thead>
        <tbody>
          {columns.map((column) => (
            <tr key={Object.values(column).join()}>
              <td>{kindOf(column.scope)}</td>
              <td className="wrap-anywhere">{column.header || <span className="text-muted">Not in the file</span>}</td>
              <td>{showColumn(column.field)}</td>
              <td className="space-x-1 text-right whitespace-nowrap">
                {editable && (
                  <>
                    <Button
                      size="sm"
                      variant="ghost"
                      aria-label={`Edit ${showColumn(column.field)}`}
                      onClick={() => setEditing(column)}
                    >
                      Edit
                    </Button>
                    <Button
                      size="sm"
                      variant="ghost"
                      aria-label={`Forget ${showColumn(column.field)}`}
                      onClick={() => forget.run(column)}
                    >
                      Forget
                    </Button>
                  </>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {editing && (
        <FormDialog
          title={`Which header is read as ${showColumn(editing.field)}?`}
          description="Leave it empty if your files have no such column."
          submit="Remember"
          pending={edit.pending}
          error={edit.error}
          onClose={() => setEditing(null)}
          onSubmit={async ({ header = "" }) =>
            (await edit.run({ ...editing, header, was: editing.header })).ok && setEditing(null)
          }
        >
          <Labelled label="Header">
            <Input name="header" defaultValue={editing.header} maxLength={200} />
          </Labelled>
        </FormDialog>
      )}
    </Card>
  );
}
