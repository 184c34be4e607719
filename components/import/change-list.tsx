"use client";
// What an import, or its undo, does to records that are already held.
import Link from "next/link";
import { deskPath, recordPath } from "@/components/shell/paths";
import { useSession } from "@/components/shell/session";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import { sentenceCase } from "@/lib/core/words";
import { type Code } from "@/lib/desks/desk";
import { inDeskWords } from "@/lib/desks/wording";
import type { DocumentsImport } from "@/lib/workflow/import/summary";

const MOST_LISTED = 200;

export const FATE_TONES: Record<string, Tone> = { revised: "warn", reopened: "bad", settled: "bad", joined: "accent" };

export interface DeskCodes {
  name: string;
  codes: Code[];
}

interface Props extends Pick<DocumentsImport, "changes"> {
  desk: DeskCodes;
  /** The changes have been made, so there are records to lead to. */
  isDone?: boolean;
}

export function ChangeList({ desk, changes, isDone }: Props) {
  const { workspace, zone } = useSession();
  if (changes.length === 0) return null;
  /** A row of a report is named with its date, and leads to that day's records. */
  function pathOf(id: string): string {
    const [day] = /(?<=, )\d{4}-\d\d-\d\d$/.exec(id) ?? [];
    if (!day) return recordPath(workspace, desk.name, id);
    return `${deskPath(workspace, desk.name)}?view=all&from=${day}&to=${day}`;
  }
  return (
    <ul aria-label="Changes" tabIndex={0} className="max-h-64 divide-y overflow-y-auto rounded-md border text-left">
      {changes.slice(0, MOST_LISTED).map(({ id, fate, note }, place) => (
        <li key={place} className="space-x-1.5 px-3 py-1.5 wrap-anywhere">
          {isDone ? (
            <Link className="link font-medium" href={pathOf(id)} prefetch={false}>
              {id}
            </Link>
          ) : (
            <span className="font-medium">{id}</span>
          )}
          {fate && <Badge tone={FATE_TONES[fate]}>{sentenceCase(fate)}</Badge>}
          <span className="text-muted">{inDeskWords(note, desk.codes, zone)}</span>
        </li>
      ))}
      {changes.length > MOST_LISTED && (
        <li className="px-3 py-1.5 text-muted">And {changes.length - MOST_LISTED} more.</li>
      )}
    </ul>
  );
}
