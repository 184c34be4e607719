// A person voids a record, or puts an earlier version of its document back. Both can be undone.
import { z } from "zod";
import { revisionRows } from "@/db/documents";
import { InputError } from "@/lib/core/problem";
import { type Context, deskKey } from "../context";
import { liveDesk } from "../desks/registry";
import { needsSecond } from "../supervision/approval";
import { actOn, type Seen, seenSchema } from "./act";
import { typedText } from "./review";
import { UNSETTLED } from "./scope";
import { withdrawCompanions } from "./companions";
import { readingOn, rulesReadingOf } from "./versions";

export const voidSchema = seenSchema.extend({ reason: typedText("a reason") });
export const putBackSchema = seenSchema.extend({ documentId: z.int() });

export function voidRecord(
  context: Context,
  desk: string,
  input: z.infer<typeof voidSchema>,
  bySupervisor = true,
): Seen {
  const { reason, ...seen } = voidSchema.parse(input);
  return actOn(context, liveDesk(desk), seen, (held, scope) => {
    if (held.parentId !== null)
      throw new InputError(`${held.key} was raised by another record. Resolve it, or void that one.`);
    if (!bySupervisor && needsSecond(scope, held, held.resolution))
      throw new InputError(`${held.key} needs a second approval, so only a supervisor can void it. Flag it for one.`);
    return {
      kind: "voided",
      summary: `Voided: ${reason}`,
      columns: { ...UNSETTLED, status: "voided", flagReason: reason, reopenedFrom: null },
      then(eventId) {
        withdrawCompanions(scope, held);
        scope.live.remove?.(scope, held, eventId);
      },
    };
  });
}

export function putBack(context: Context, desk: string, { documentId, ...seen }: z.infer<typeof putBackSchema>): Seen {
  return actOn(context, liveDesk(desk), seen, (held, scope) => {
    const versions = revisionRows(context.store, deskKey(context, desk), held.key).reverse();
    const number = versions.findIndex(({ id }) => id === documentId) + 1;
    if (number === 0) throw new InputError(`${held.key} has no such version.`);
    const { readingId, changes } = readingOn(scope, held, rulesReadingOf(scope, documentId));
    return {
      kind: "put-back",
      summary: `Put version ${number} back${changes && `: ${changes}`}.`,
      columns: { readingId },
      data: { readingId },
    };
  });
}
