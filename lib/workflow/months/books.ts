// Everything beside records that an engine asks about, passed through one function so that a pack can keep the answers.
import { z } from "zod";
import { formatInstant, instantSchema } from "@/lib/core/calendar";
import { compareText } from "@/lib/core/collections";
import { chargeEntrySchema, chargeSchema, type Ledger } from "@/lib/core/ledger";
import { formatMinor } from "@/lib/core/money";
import { type Book, bookRowSchema } from "@/lib/desks/book";
import type { Desk, Printed } from "@/lib/desks/desk";
import type { Ask, Shelf } from "@/lib/desks/engine";
import type { Answer } from "./format";

const chargesSchema = z.array(chargeSchema);
const entriesSchema = z.array(chargeEntrySchema);
const rowsSchema = z.array(bookRowSchema);
const unreadSchema = z.object({ files: z.array(z.string()), onCharge: z.boolean(), undone: z.int() });

function ledgerThrough(ask: Ask, ledger: Ledger): Ledger {
  const asking =
    <Asked extends unknown[], Found>(name: string, schema: z.ZodType<Found>, find: (...asked: Asked) => Found) =>
    (...asked: Asked) =>
      ask([name, ...asked], schema, () => find(...asked));
  return {
    byReference: asking("charges by reference", chargesSchema, ledger.byReference),
    byArn: asking("charges by ARN", chargesSchema, ledger.byArn),
    byAuthCode: asking("charges by authorisation code", chargesSchema, ledger.byAuthCode),
    byLast4: asking("charges by last four", chargesSchema, ledger.byLast4),
    byAmount: asking("charges by amount", chargesSchema, ledger.byAmount),
    byCustomer: asking("charges by customer", chargesSchema, ledger.byCustomer),
    countAlike: asking("look-alikes", z.int(), ledger.countAlike),
    descriptors: asking("descriptors", z.array(z.string()).readonly(), ledger.descriptors),
    entriesOf: asking("entries of", entriesSchema, ledger.entriesOf),
    unreadRows: asking("unread rows", unreadSchema, ledger.unreadRows),
    reaches: asking("reaches", z.boolean(), ledger.reaches),
    endsAt: asking("ends at", instantSchema.nullable(), ledger.endsAt),
  };
}

export function booksThrough(
  ask: Ask,
  desk: Desk,
  { ledger, book, kept }: { ledger: Ledger; book: Book; kept: unknown },
): Pick<Shelf, "ledgerFor" | "book" | "kept"> {
  const asked = ledgerThrough(ask, ledger);
  return {
    ledgerFor: () => asked,
    book: (...where) => ask(["book", ...where], rowsSchema, () => book(...where)),
    kept: desk.keptThrough(ask, kept),
  };
}

/** Every charge that was looked at, each followed by what happened to it. */
export function ledgerRowsIn(answers: Answer[]): Printed[] {
  const given = (name: string) => answers.filter(({ asked }) => String(asked[0]).startsWith(name));
  const found = given("charges by").flatMap(({ answer }) => chargesSchema.parse(answer));
  const entries = new Map(given("entries of").map(({ asked, answer }) => [asked[1], entriesSchema.parse(answer)]));
  const charges = [...new Map(found.map((charge) => [charge.id, charge])).values()];
  return charges
    .sort((a, b) => a.postedAt - b.postedAt || compareText(a.id, b.id))
    .flatMap(({ currency, ...charge }) => {
      const row = (type: string, { id, postedAt, amount }: Pick<typeof charge, "id" | "postedAt" | "amount">) => ({
        ...{ id, type, transaction_id: charge.id, posted_at: formatInstant(postedAt) },
        ...{ amount: formatMinor(amount, currency), currency },
      });
      const { cardLast4: card_last4, cardholderName: cardholder_name, descriptor, arn } = charge;
      return [
        { ...row("charge", charge), card_last4, cardholder_name, descriptor, arn },
        ...(entries.get(charge.id) ?? []).map((entry) => row(entry.kind, entry)),
      ];
    });
}
