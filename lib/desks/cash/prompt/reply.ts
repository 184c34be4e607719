// What a model is asked to say of a case's free text. No field of it can post, write off, blame or predict.
import { z } from "zod";

export const readingReplySchema = z.strictObject({
  quote: z.string().max(200),
  event: z.enum(["none", "wrong_strap", "wrong_digits", "not_posted", "in_transit"]),
  status: z.enum(["fact", "denied", "guess", "put_right", "elsewhere", "none"]),
  cash: z.enum(["in", "out", "none"]),
  real: z.number(),
  recorded: z.number(),
  count: z.number(),
  party: z.enum(["vault", "courier", "none"]),
});
export type ReadingReply = z.infer<typeof readingReplySchema>;

export const READING_FIELDS = `quote: the few words that hold the figures, copied exactly, or "".
event: wrong_strap (a strap does not hold what its band says), wrong_digits (an amount was keyed with digits swapped), not_posted (a ticket, entry or correction is not on the system), in_transit (sealed cash that will be verified next business day), or none.
status: fact, denied, guess, put_right, elsewhere (another drawer or day), or none.
cash: in to the drawer (deposit, buy from vault, overage) or out (withdrawal, cashed cheque, sell to vault, shortage).
real: the true amount. recorded: the amount keyed, else 0. For a strap, the value of one note inside and one note by its band.
count: for a strap, the number of notes if stated, else 0.
party: vault if the strap came from the vault, courier if a courier or armoured van has the cash, else none.`;
