// The dispute desk's own lines in the briefing: refunds to send, a network's limit, and a ledger that has stopped.
import { storedLedger } from "@/db/ledger";
import { DAY, monthName, showInstant } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import type { Item } from "../../briefing/item";
import type { Context } from "../../context";
import { ratiosOf } from "./ratios";
import { unsentRefunds } from "./settled";

const LEDGER_IS_LATE_AFTER = 2 * DAY;

export function alertsBriefing(context: Context): Item[] {
  const unsent = unsentRefunds(context);
  const endsAt = storedLedger(context.store, context.workspace.id).endsAt();
  const reached = ratiosOf(context, 2).rows.flatMap(({ month, standings }) =>
    standings.flatMap(({ name, state }) => (state === "over" ? `${name} is reached in ${monthName(month)}` : [])),
  );
  const items: Item[] = reached.map((text) => ({ urgency: "today", text, page: "ratios" }));
  if (unsent > 0)
    items.push({ urgency: "now", text: `${counted(unsent, "confirmed refund")} to send`, page: "to-refund" });
  if (endsAt === null || endsAt < context.now() - LEDGER_IS_LATE_AFTER) {
    const text =
      endsAt === null ? "No ledger has arrived" : `No ledger has arrived that goes beyond ${showInstant(endsAt)}`;
    items.push({ urgency: "today", text, page: "import" });
  }
  return items;
}
