// Looks up the record that was just worked, so that the page reports the store's word on it and not the browser's.
import { told } from "@/components/shell/page-words";
import { recordPath } from "@/components/shell/paths";
import type { Context } from "@/lib/workflow/context";
import { recordView, type RecordView } from "@/lib/workflow/records/record";
import { LastActBar } from "./last-act-bar";
import { showAnswer, STATUS_LOOKS } from "./record-state";

interface Props {
  context: Context;
  desk: string;
  id: unknown;
  search: string;
}

export const undoableOn = ({ undo, codes }: RecordView) => undo && { ...undo, summary: told(undo.summary, codes) };

export function LastAct({ context, desk, id, search }: Props) {
  const record = typeof id === "string" ? recordView(context, desk, id) : null;
  if (!record || record.status === "waiting" || record.events.at(-1)?.actor !== context.actor) return null;
  return (
    <LastActBar
      key={record.id}
      target={{ desk, id: record.id, version: record.version }}
      done={STATUS_LOOKS[record.status]}
      result={record.flagReason ?? showAnswer(record, record.codes)}
      href={recordPath(context.workspace.name, desk, record.id, search)}
      undoable={undoableOn(record)}
    />
  );
}
