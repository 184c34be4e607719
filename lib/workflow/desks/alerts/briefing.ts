// The dispute desk's own lines in the briefing: refunds to send, a network's limit, and a ledger that has stopped.
import { storedLedger } from "@/db/ledger";
import { unshownPayments } from "@/db/payments";
import { recordById } from "@/db/records";
import { DAY, type Instant, monthName, showInstant } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import type { Item, Limit } from "../../briefing/item";
import type { Context } from "../../context";
import { parseOutcome } from "../../records/scope";
import { ratiosOf } from "./ratios";
import { unsentRefunds } from "./settled";

const LEDGER_IS_LATE_AFTER = 2 * DAY;

export function ratioLimitsReached(context: Context): Limit[] {
  return ratiosOf(context, 2).rows.flatMap(({ month, standings }) =>
    standings.flatMap(({ name, state }) =>
      state === "over" ? { text: `${name} is reached in ${monthName(month)}`, page: "ratios" } : [],
    ),
  );
}

/** A confirm does not stop the network's clock: only the refund does. */
export function refundsDueBy({ store, workspace, now }: Context, until: Instant) {
  return unshownPayments(store, workspace.id).flatMap(({ recordId, sentAt }) => {
    const deadline = sentAt === null ? parseOutcome(recordById(store, recordId).outcome ?? "").listing.deadline : null;
    return deadline !== null && deadline >= now() && deadline <= until
      ? { recordId, deadline, what: "a refund still to send" }
      : [];
  });
}

export function alertsBriefing(context: Context): Item[] {
  const unsent = unsentRefunds(context);
  const endsAt = storedLedger(context.store, context.workspace.id).endsAt();
  const items = ratioLimitsReached(context).map((limit): Item => ({ urgency: "today", ...limit }));
  if (unsent > 0)
    items.push({ urgency: "now", text: `${counted(unsent, "confirmed refund")} to send`, page: "to-refund" });
  if (endsAt === null || endsAt < context.now() - LEDGER_IS_LATE_AFTER) {
    const text =
      endsAt === null ? "No ledger has arrived" : `No ledger has arrived that goes beyond ${showInstant(endsAt)}`;
    items.push({ urgency: "today", text, page: "import" });
  }
  return items;
}
