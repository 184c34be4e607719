// Whose a record is, what colleagues have said of it, and what they have attached.
import { showTime } from "@/components/shell/page-words";
import { deskPath } from "@/components/shell/paths";
import { Card } from "@/components/ui/card";
import { ATTACHABLE } from "@/lib/intake/attachment";
import type { Context } from "@/lib/workflow/context";
import type { RecordView } from "@/lib/workflow/records/record";
import { isOpen } from "@/lib/workflow/records/scope";
import { attachmentsOf } from "@/lib/workflow/supervision/attachments";
import { teamOf } from "@/lib/workflow/supervision/team";
import { AssignButton } from "./assign-button";
import { DetachButton, NoteForm } from "./note-form";

export function TeamCard({
  context,
  desk,
  record,
  works,
}: {
  context: Context;
  desk: string;
  record: RecordView;
  works: boolean;
}) {
  const { id, assignee, closedIn } = record;
  const comments = record.events.filter(({ kind }) => kind === "comment");
  const files = attachmentsOf(context, record.recordId);
  if (!works && !assignee && comments.length + files.length === 0) return null;
  const address = deskPath(context.workspace.name, desk, "attachment");
  return (
    <Card
      title="Comments and files"
      description={assignee && `Assigned to ${assignee}`}
      actions={
        works && isOpen(record) && <AssignButton desk={desk} what={{ id, assignee }} team={teamOf(context, desk)} />
      }
    >
      <div className="space-y-3">
        {comments.map(({ id, actor, at, summary }) => (
          <div key={id}>
            <p className="wrap-anywhere whitespace-pre-wrap">{summary}</p>
            <p className="text-xs text-muted">
              {actor}, {showTime(at)}
            </p>
          </div>
        ))}
        {files.map((file) => (
          <div key={file.id} className="flex items-center gap-2">
            <div className="min-w-0 flex-1">
              <a
                className="link wrap-anywhere"
                href={`${address}?${new URLSearchParams({ record: id, id: String(file.id) })}`}
              >
                {file.name}
              </a>
              <p className="text-xs text-muted" title={`SHA-256 ${file.sha256}`}>
                {file.actor}, {showTime(file.at)} · {Math.ceil(file.size / 1024).toLocaleString("en-US")} KB · SHA-256{" "}
                <span className="font-mono">{file.sha256.slice(0, 12)}</span>
              </p>
            </div>
            {works && !closedIn && <DetachButton {...{ desk, id }} attachment={file.id} name={file.name} />}
          </div>
        ))}
        {works && <NoteForm {...{ desk, id }} accept={ATTACHABLE} />}
      </div>
    </Card>
  );
}
