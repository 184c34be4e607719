// Whether a month is closed or can be, its stored pack, and reopening it.
import { z } from "zod";
import * as stored from "@/db/closings";
import { PENDING } from "@/db/records";
import { formatInstant, monthName, monthSchema } from "@/lib/core/calendar";
import { InputError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { type Context, deskKey } from "../context";
import { appendEvent } from "../records/events";
import { typedText } from "../records/review";
import { type Closing, standingClosings } from "./closed";

export const reopeningSchema = z.object({ month: monthSchema, reason: typedText("a reason") });

/** The month has records that nobody has settled, or that wait for an approval. */
export class StillOpenError extends InputError {
  constructor(
    month: string,
    readonly recordIds: number[],
  ) {
    super(`${monthName(month)} cannot be closed with ${counted(recordIds.length, "record")} still open.`);
  }
}

export const closingOf = (context: Context, desk: string, month: string): Closing | undefined =>
  standingClosings(context, desk).find((closing) => closing.month === month);

export const packOf = ({ store }: Context, { fingerprint }: Closing): Buffer => stored.packBytes(store, fingerprint);

export const packName = ({ workspace }: Context, desk: string, month: string) =>
  `${workspace.name}-${desk}-${month}.zip`;

export const isOver = (month: string) => month < formatInstant(Date.now()).slice(0, 7);

/** A month in which every drawer balanced has no record, and is not empty. */
export const isEmpty = (context: Context, desk: string, month: string) =>
  stored.versionsIn(context.store, deskKey(context, desk), month, [...stored.IN_PACK, "needless"]).length === 0;

/** Throws when something stands in the way. */
export function checkClosable(context: Context, desk: string, month: string): void {
  const closed = closingOf(context, desk, month);
  if (closed) throw new InputError(`${closed.actor} has closed ${monthName(month)} already.`);
  const open = stored.versionsIn(context.store, deskKey(context, desk), month, [...PENDING]);
  if (open.length > 0)
    throw new StillOpenError(
      month,
      open.map(({ id }) => id),
    );
  if (isEmpty(context, desk, month))
    throw new InputError(`This desk has no record in ${monthName(month)}, so there is nothing to close.`);
}

export function reopenMonth(context: Context, desk: string, input: z.input<typeof reopeningSchema>): void {
  const { month, reason } = reopeningSchema.parse(input);
  context.store.write(() => {
    const closing = closingOf(context, desk, month);
    if (!closing) throw new InputError(`${monthName(month)} is not closed.`);
    stored.updateClosing(context.store, closing.id, {
      reopenedBy: context.actor,
      reopenedAt: Date.now(),
      reopenReason: reason,
    });
    appendEvent(context, {
      ...{ kind: "month-reopened", desk, summary: `Reopened ${monthName(month)}: ${reason}` },
      data: { changes: [{ label: monthName(month), before: "closed", after: "open" }] },
    });
  });
}
