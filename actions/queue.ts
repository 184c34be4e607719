"use server";
// The acts on a record. Each answers with the page to show next, so an act costs one round trip.
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { action, may } from "./gate";
import { deskSchema } from "./gate/desk";
import { queryOf, searchOf } from "@/components/queue/address";
import { deskPath, recordPath } from "@/components/shell/paths";
import type { Desk } from "@/lib/desks/desk";
import { seenSchema } from "@/lib/workflow/records/act";
import type { Context } from "@/lib/workflow/context";
import { pairSchema, rulePair } from "@/lib/workflow/records/pairs";
import { neighbours, PAGE_SIZE } from "@/lib/workflow/records/queue";
import { putBack, putBackSchema, voidRecord, voidSchema } from "@/lib/workflow/records/remove";
import * as review from "@/lib/workflow/records/review";
import { undoLast, undoSchema } from "@/lib/workflow/records/undo";
import { approveRecord } from "@/lib/workflow/supervision/approval";

const onDesk = { desk: deskSchema };
const inList = { desk: deskSchema, search: z.string() };

/** The page is drawn again after a refusal too, since it must show the record as it now is. */
function stay<Value>(act: () => Value): Value {
  refresh();
  return act();
}

/** The next record is found first, while this one still has its place in the list. */
function moveOn(context: Context, { desk, id, search }: { desk: Desk; id: string; search: string }, act: () => void) {
  const query = queryOf(search);
  const { onward } = neighbours(context, desk.name, id, query);
  stay(act);
  const [workspace, after] = [context.workspace.name, searchOf({ ...query, after: id })];
  redirect(onward === null ? deskPath(workspace, desk.name) + after : recordPath(workspace, desk.name, onward, after));
}

export const confirm = action("analyst", seenSchema.extend(inList), (context, input) =>
  moveOn(context, input, () => review.confirmRecord(context, input.desk.name, input)),
);

export const approve = action("supervisor", seenSchema.extend(inList), (context, input) =>
  moveOn(context, input, () => approveRecord(context, input.desk.name, input)),
);

export const flag = action("analyst", review.flagSchema.extend(inList), (context, input) =>
  moveOn(context, input, () => review.flagRecord(context, input.desk.name, input)),
);

export const resolve = action("analyst", review.resolveSchema.extend(inList), (context, input) =>
  moveOn(context, input, () => review.resolveRecord(context, input.desk.name, input)),
);

export const correct = action("analyst", review.correctionSchema.extend(onDesk), (context, { desk, ...input }) =>
  stay(() => review.correctRecord(context, desk.name, input)),
);

export const undo = action("analyst", undoSchema.extend(onDesk), (context, { desk, ...input }) =>
  stay(() => undoLast(context, desk.name, input)),
);

export const voidOne = action("analyst", voidSchema.extend(inList), (context, input) =>
  moveOn(context, input, () => voidRecord(context, input.desk.name, input, may(context, "supervisor"))),
);

export const putVersionBack = action("analyst", putBackSchema.extend(onDesk), (context, { desk, ...input }) =>
  stay(() => putBack(context, desk.name, input)),
);

export const pair = action("analyst", pairSchema.extend(onDesk), (context, { desk, ...input }) =>
  stay(() => rulePair(context, desk.name, input)),
);

export const confirmSelected = action(
  "analyst",
  z.object({ ...onDesk, records: z.array(seenSchema).min(1).max(PAGE_SIZE) }),
  (context, { desk, records }) => stay(() => review.confirmInBulk(context, desk.name, records)),
);
