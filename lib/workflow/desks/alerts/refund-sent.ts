// "Refund sent at": fixes the moment of working, and counts as paying.
import type { z } from "zod";
import { storedLedger } from "@/db/ledger";
import { paymentOf, paymentsOn, updatePayment } from "@/db/payments";
import { DAY, type Instant, instantSchema, MINUTE, showInstant } from "@/lib/core/calendar";
import type { ChargeEntry } from "@/lib/core/ledger";
import { InputError } from "@/lib/core/problem";
import { decideAlert } from "@/lib/desks/alerts/decide/alert";
import { coverageOf } from "@/lib/desks/alerts/decide/coverage";
import { matchAlert } from "@/lib/desks/alerts/decide/match";
import { actOn, requireRow, type Seen, seenSchema } from "../../records/act";
import { eventsOf } from "../../records/events";
import type { Context } from "../../context";
import { mayBeOwnRefund } from "@/lib/desks/alerts/decide/payment";
import { liveAlerts } from "./live";
import { commitPayment, REFUND_SENT } from "./settle";
import type { AlertScope, HeldAlert } from "./types";

export const refundSentSchema = seenSchema.extend({ at: instantSchema });

/** What the record paid at that moment. The ledger may already hold that very refund, stamped a little earlier. */
function paymentAt({ context, policy, now }: AlertScope, { reading }: HeldAlert, at: Instant) {
  const { store, workspace } = context;
  const ledger = storedLedger(store, workspace.id);
  const match = matchAlert(reading.facts, ledger, policy);
  const { row } = match;
  const [other] = row ? paymentsOn(store, workspace.id, row.id) : [];
  if (other)
    throw new InputError(
      `${other.key} already pays on ${other.chargeId}. If a second refund was sent, flag this record and say so.`,
    );

  const decide = (entries: ChargeEntry[]) =>
    decideAlert({
      reading,
      match,
      entries,
      claim: null,
      now,
      fixedAt: at,
      ledger,
      policy,
    });
  const all = row ? ledger.entriesOf(row.id) : [];
  const isOwn = (entry: ChargeEntry) => mayBeOwnRefund(entry, reading.facts.issued_at);
  const known = all.filter((entry) => !isOwn(entry) || (entry.postedAt <= at && entry.kind !== "pending_refund"));
  const latest = known.findLast((entry) => isOwn(entry) && (entry.undated || entry.postedAt >= at - DAY));
  const without = known.filter((entry) => !isOwn(entry) || entry.postedAt !== latest?.postedAt);
  const isThatRefund = decide(without).listing.pays?.minor === coverageOf(known, at) - coverageOf(without, at);
  const entries = isThatRefund ? without : known;

  const { listing, why, detail } = decide(entries);
  if (!row || !listing.pays)
    throw new InputError(
      `At ${showInstant(at)} this record did not pay. ${why} To record a refund all the same, flag the record and resolve it with the amount.`,
    );
  return { row, amount: listing.pays.minor, coverage: detail.coverage ?? 0, entries };
}

function refuseSecondSending(context: Context, id: string): void {
  const recordId = requireRow(context, "alerts", id).id;
  const sentAt = paymentOf(context.store, recordId)?.sentAt;
  if (!sentAt) return;
  const first = eventsOf(context, recordId).findLast(({ kind }) => kind === REFUND_SENT)?.actor ?? "A colleague";
  throw new InputError(
    `${first} has already recorded this refund as sent, at ${showInstant(sentAt)}. If you sent one too, flag the record: it may be paid twice.`,
  );
}

export function markRefundSent(context: Context, { at, ...seen }: z.infer<typeof refundSentSchema>): Seen {
  const { store } = context;
  refuseSecondSending(context, seen.id);
  return actOn(context, liveAlerts, seen, (held, scope) => {
    const issuedAt = held.reading.facts.issued_at;
    if (at > scope.now + MINUTE)
      throw new InputError(`${showInstant(at)} has not come yet. Record a refund after it is sent.`);
    if (issuedAt !== null && at < issuedAt - MINUTE)
      throw new InputError(`The alert was only issued at ${showInstant(issuedAt)}.`);
    const standing = paymentOf(store, held.id);
    if (!standing && held.settled)
      throw new InputError(`${held.key} was ${held.status} as paying nothing. Undo that first.`);
    const commitment = standing ? null : paymentAt(scope, held, at);
    return {
      kind: REFUND_SENT,
      summary: `Refund sent at ${showInstant(at)}.`,
      columns: commitment ? { workedAt: at } : {},
      data: { inClosedMonth: true },
      then(eventId) {
        if (commitment) commitPayment(context, { ...commitment, recordId: held.id, eventId });
        updatePayment(store, held.id, { sentAt: at });
      },
    };
  });
}
