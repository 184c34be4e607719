// The ledger that an engine sees, over kept rows: one charge however many exports name it, with its own entries.
import { DAY } from "@/lib/core/calendar";
import type { Charge, ChargeEntry, Ledger, Period } from "@/lib/core/ledger";
import { isContentId } from "./content-ids";
import { authCodeKey, type KeptRow, overlay, type RowIndex } from "./row";

const isCharge = (row: KeptRow) => row.kind === "charge";
const present = (...ids: (string | null)[]) => ids.filter((id) => id !== null);
const idsOf = (row: KeptRow) => present(row.id, row.alias);
const shareId = (a: KeptRow, b: KeptRow) => idsOf(a).some((id) => idsOf(b).includes(id));
const byPosting = (a: KeptRow, b: KeptRow) => a.postedAt - b.postedAt || a.sequence - b.sequence;
const uniqueBy = (rows: KeptRow[], key: (row: KeptRow) => unknown) => [
  ...new Map(rows.map((row) => [key(row), row])).values(),
];

function latest(rows: KeptRow[]): KeptRow[] {
  return uniqueBy(
    rows.toSorted((a, b) => a.revision - b.revision),
    ({ kind, id }) => `${kind} ${id}`,
  );
}

/** Stripe names a charge `txn_…` in one export and `ch_…` in another, and may give both only the payment intent. */
function isSameByPayment(a: KeptRow, b: KeptRow): boolean {
  const series = (row: KeptRow) => /^[a-z]+(?=[_-])/.exec(row.id)?.[0];
  const contradicted = [a, b].some((row) => row.alias !== null) && ![a, b].some((row) => isContentId(row.id));
  return series(a) !== series(b) && !contradicted && a.amount === b.amount && a.currency === b.currency;
}

/** A void that names no refund's id takes back the latest earlier refund of its amount. */
function withoutVoided(refunds: KeptRow[], voids: KeptRow[]): KeptRow[] {
  return voids.reduce((standing, voided) => {
    const sameAmount = (refund: KeptRow) => refund.amount === voided.amount && refund.postedAt <= voided.postedAt;
    const named = refunds.find((refund) => shareId(refund, voided));
    const failed = named ?? (voided.alias === null ? standing.findLast(sameAmount) : undefined);
    return standing.filter((refund) => refund !== failed);
  }, refunds);
}

export function ledgerOver(index: RowIndex): Ledger {
  const named = (id: string) => [...index.byKey("id", id), ...index.byKey("alias", id)];
  const inPayment = (reference: string) =>
    [...named(reference), ...index.byKey("paymentRef", reference)].filter(isCharge);
  const referredTo = (reference: string) => {
    const direct = inPayment(reference);
    return direct.length > 0 ? direct : index.byKey("orderRef", reference).filter(isCharge);
  };

  /** Every export's row for one charge, in order of arrival; none once it is voided. */
  function rowsOf(charge: KeptRow): KeptRow[] {
    const direct = idsOf(charge).flatMap(named);
    if (direct.some(({ kind }) => kind === "void_charge")) return [];
    const siblings = present(...direct.filter(isCharge).map((row) => row.paymentRef)).flatMap((reference) =>
      index.byKey("paymentRef", reference),
    );
    const rows = [
      ...direct.filter(isCharge),
      ...siblings.filter((row) => isCharge(row) && isSameByPayment(charge, row)),
    ];
    return rows.sort((a, b) => a.sequence - b.sequence);
  }

  function merged(charge: KeptRow): KeptRow[] {
    const rows = rowsOf(charge);
    // A row with an alias is a balance entry, which may be converted; the charge's own row outranks it.
    const ranked = latest(rows).sort((a, b) => Number(a.alias === null) - Number(b.alias === null));
    return rows[0] ? [{ ...ranked.reduce(overlay), id: rows[0].id, sequence: rows[0].sequence }] : [];
  }

  function charges(rows: KeptRow[], holds: (charge: KeptRow) => boolean = () => true): Charge[] {
    return uniqueBy(latest(rows.filter(isCharge)).flatMap(merged), ({ id }) => id)
      .filter(holds)
      .sort(byPosting)
      .map(({ id, postedAt, amount, currency, cardLast4, walletLast4, descriptor, cardholderName }) => ({
        id,
        postedAt,
        amount,
        currency,
        cardLast4,
        walletLast4,
        descriptor,
        cardholderName,
      }));
  }

  function within(period: Period, find: (days: number[]) => KeptRow[], holds = (_: KeptRow) => true): Charge[] {
    const extent = index.extent();
    if (!extent) return [];
    const first = Math.floor(Math.max(period.from, extent.first) / DAY);
    const length = Math.floor(Math.min(period.until, extent.last) / DAY) - first + 1;
    const rows = find(Array.from({ length }, (_, offset) => first + offset));
    return charges(rows, (charge) => charge.postedAt >= period.from && charge.postedAt < period.until && holds(charge));
  }

  function entriesOf(chargeId: string): ChargeEntry[] {
    const charge = index.byKey("id", chargeId).find(isCharge);
    const rows = charge ? rowsOf(charge) : [];
    const currency = charge && merged(charge)[0]?.currency;
    const isOurs = (entry: KeptRow) =>
      present(entry.paymentRef, entry.orderRef)
        .map(referredTo)
        .find((found) => found.length > 0)
        ?.some((found) => rows.some(({ id }) => id === found.id));
    const references = new Set(rows.flatMap((row) => present(row.id, row.alias, row.paymentRef, row.orderRef)));
    const linked = [...references].flatMap((reference) => [
      ...index.byKey("paymentRef", reference),
      ...index.byKey("orderRef", reference),
    ]);
    const entries = latest(linked.filter((row) => !isCharge(row)))
      .filter(isOurs)
      .sort(byPosting)
      .filter(
        (entry, place, all) => all.findIndex((other) => other.kind === entry.kind && shareId(other, entry)) === place,
      );
    const refunds = entries.filter(({ kind }) => kind === "refund");
    const voids = latest(
      [...entries, ...refunds.flatMap(idsOf).flatMap(named)].filter(({ kind }) => kind === "void_refund"),
    );
    const standing = withoutVoided(refunds, voids);
    return entries.flatMap((entry) => {
      const { kind, id, postedAt, amount } = entry;
      if (kind === "charge" || kind === "void_charge" || kind === "void_refund") return [];
      if (kind === "refund" && !standing.includes(entry)) return [];
      if (amount === 0 || entry.currency === currency) return [{ kind, id, postedAt, amount }];
      return [{ kind, id, postedAt, amount: 0, foreign: { minor: amount, currency: entry.currency } }];
    });
  }

  return {
    byReference: (reference) => charges([...inPayment(reference), ...index.byKey("orderRef", reference)]),
    byArn: (arn) => charges(index.byKey("arn", arn)),
    byAuthCode: (code, period) => within(period, (days) => index.chargesOn(days, "authCode", authCodeKey(code))),
    byLast4: (last4, period) =>
      within(period, (days) => [
        ...index.chargesOn(days, "cardLast4", last4),
        ...index.chargesOn(days, "walletLast4", last4),
      ]),
    byAmount: (currency, least, most, period) =>
      within(
        period,
        (days) => index.chargesBetween(days, least, most),
        (charge) => charge.currency === currency && charge.amount >= least && charge.amount <= most,
      ),
    entriesOf,
    endsAt: () => index.extent()?.last ?? null,
  };
}
