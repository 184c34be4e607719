// The ledger that an engine sees, over kept rows: one charge however many exports name it, with its own entries.
import { brandOfBin } from "@/lib/core/card-brand";
import type { Charge, ChargeEntry, Ledger, Period } from "@/lib/core/ledger";
import { isContentId } from "./content-ids";
import { entriesFrom, releasedBy } from "./life-cycle";
import { authCodeKey, dayOf, idsOf, isSameMoment, type KeptRow, overlay, present, type RowIndex } from "./row";

const isCharge = (row: KeptRow) => row.kind === "charge";
const byPosting = (a: KeptRow, b: KeptRow) => a.postedAt - b.postedAt || a.sequence - b.sequence;
const uniqueBy = <Row>(rows: Row[], key: (row: Row) => unknown) => [
  ...new Map(rows.map((row) => [key(row), row])).values(),
];
const referencesOf = (rows: KeptRow[]) =>
  new Set(rows.flatMap((row) => present(row.id, row.alias, row.paymentRef, row.orderRef)));

function latest(rows: KeptRow[]): KeptRow[] {
  if (rows.length < 2) return [...rows];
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

function asCharge(row: KeptRow): Charge {
  const { id, postedAt, amount, currency, cardLast4, walletLast4, descriptor, cardholderName } = row;
  const { bin, customerId, subscriptionId, arn, authCode } = row;
  const brand = row.brand ?? (bin === null ? null : brandOfBin(bin));
  const wallet = row.wallet !== null || walletLast4 !== null;
  // prettier-ignore
  return {
    id, postedAt, amount, currency, cardLast4, walletLast4, descriptor, cardholderName,
    bin, customerId, subscriptionId, arn, authCode, brand, wallet,
  };
}

export function ledgerOver(index: RowIndex): Ledger {
  const named = (id: string) => [...index.byKey("id", id), ...index.byKey("alias", id)];
  const inPayment = (reference: string) =>
    [...named(reference), ...index.byKey("paymentRef", reference)].filter(isCharge);
  const referredTo = (reference: string) => {
    const direct = inPayment(reference);
    return direct.length > 0 ? direct : index.byKey("orderRef", reference).filter(isCharge);
  };
  const filesOf = (row: KeptRow) =>
    index.byKey("id", row.id).flatMap(({ kind, sequence }) => (kind === row.kind ? index.filesOf(sequence) : []));

  /** A failure before the charge, or beside it in one file, was another attempt under the same id. */
  function takesBack(voided: KeptRow, charge: KeptRow): boolean {
    if (voided.id === charge.alias) return true;
    if (!isSameMoment(voided.postedAt, charge.postedAt)) return voided.postedAt > charge.postedAt;
    return !filesOf(voided).some(({ id }) => filesOf(charge).some((file) => file.id === id));
  }

  /** By its id, or by its payment and amount where the void's own id is no charge's. */
  function isVoided(charge: KeptRow): boolean {
    const isVoid = (row: KeptRow) => row.kind === "void_charge";
    const ofPayment = index
      .byKey("paymentRef", charge.paymentRef ?? charge.id)
      .filter((row) => isVoid(row) && row.amount === charge.amount && !named(row.id).some(isCharge));
    return [...idsOf(charge).flatMap(named).filter(isVoid), ...ofPayment].some((row) => takesBack(row, charge));
  }

  /** Every export's row for one charge, in order of arrival; none once it is voided. */
  function rowsOf(charge: KeptRow): KeptRow[] {
    const ids = new Set(idsOf(charge));
    // A Set's iterator also visits what is added while it runs.
    for (const id of ids) for (const row of named(id).filter(isCharge)) for (const other of idsOf(row)) ids.add(other);
    const direct = [...ids].flatMap(named).filter(isCharge);
    if (latest(direct).some(isVoided)) return [];
    const siblings = present(...direct.map((row) => row.paymentRef))
      .flatMap((reference) => index.byKey("paymentRef", reference))
      .filter((row) => isCharge(row) && isSameByPayment(charge, row));
    return [...direct, ...siblings].sort((a, b) => a.sequence - b.sequence);
  }

  /** The rows that name a charge, and the voids that name those. */
  function rowsOn(rows: KeptRow[]): KeptRow[] {
    const isOurs = (entry: KeptRow) =>
      present(entry.paymentRef, entry.orderRef)
        .map(referredTo)
        .find((found) => found.length > 0)
        ?.some((found) => rows.some(({ id }) => id === found.id));
    const linked = [...referencesOf(rows)].flatMap((reference) => [
      ...index.byKey("paymentRef", reference),
      ...index.byKey("orderRef", reference),
    ]);
    const entries = latest(linked.filter((row) => !isCharge(row))).filter(isOurs);
    const refunds = entries.filter(({ kind }) => kind === "refund" || kind === "pending_refund");
    const endings = refunds
      .flatMap(idsOf)
      .flatMap(named)
      .filter(({ kind }) => kind === "void_refund");
    return latest([...entries, ...endings]).sort(byPosting);
  }

  function merged(rows: KeptRow[]): KeptRow | undefined {
    if (rows.length < 2) return rows[0];
    // A row with an alias is a balance entry, which may be converted; the charge's own row outranks it.
    const ranked = latest(rows).sort((a, b) => Number(a.alias === null) - Number(b.alias === null));
    return rows[0] && { ...ranked.reduce(overlay), id: rows[0].id, sequence: rows[0].sequence };
  }

  function captured(row: KeptRow): KeptRow[] {
    const rows = rowsOf(row);
    const charge = merged(rows);
    if (!charge) return [];
    // Only a balance report or a connection, whose rows have an alias or a payment, tells of a release.
    const mayBeCut = rows.some(({ alias, paymentRef }) => alias !== null || paymentRef !== null);
    const releases = mayBeCut ? rowsOn(rows).filter(({ kind }) => kind === "release") : [];
    const released = releasedBy(releases.filter(({ currency }) => currency === charge.currency));
    return [{ ...charge, amount: Math.max(0, charge.amount - released) }];
  }

  function charges(rows: KeptRow[], holds: (charge: KeptRow) => boolean = () => true): Charge[] {
    return uniqueBy(latest(rows.filter(isCharge)).flatMap(captured), ({ id }) => id)
      .filter(holds)
      .sort(byPosting)
      .map(asCharge);
  }

  function daysOf({ from, until }: Period): number[] {
    const extent = index.extent();
    if (!extent) return [];
    const first = dayOf(Math.max(from, extent.first));
    return Array.from({ length: dayOf(Math.min(until, extent.last)) - first + 1 }, (_, offset) => first + offset);
  }

  function within(period: Period, find: (days: number[]) => KeptRow[], holds = (_: KeptRow) => true): Charge[] {
    const isInside = ({ postedAt }: KeptRow) => postedAt >= period.from && postedAt < period.until;
    return charges(find(daysOf(period)), (charge) => isInside(charge) && holds(charge));
  }

  function rowsNamed(chargeId: string): KeptRow[] {
    const charge = index.byKey("id", chargeId).find(isCharge);
    return charge ? rowsOf(charge) : [];
  }

  function entriesOf(chargeId: string): ChargeEntry[] {
    const own = rowsNamed(chargeId);
    const [charge, rows] = [merged(own), rowsOn(own)];
    return charge && rows.length > 0 ? entriesFrom({ charges: own, currency: charge.currency, rows, filesOf }) : [];
  }

  return {
    byReference: (reference) => charges([...inPayment(reference), ...index.byKey("orderRef", reference)]),
    byArn: (arn) => charges(index.byKey("arn", arn)),
    byCustomer: (id) => charges([...index.byKey("customerId", id), ...index.byKey("subscriptionId", id)]),
    byAuthCode: (code, period) => within(period, (days) => index.chargesOn(days, "authCode", authCodeKey(code))),
    byLast4: (last4, period) =>
      within(period, (days) => [
        ...index.chargesOn(days, "cardLast4", last4),
        ...index.chargesOn(days, "walletLast4", last4),
      ]),
    byAmount: (currency, least, most, period, { cardless = false, limit = Infinity } = {}) =>
      within(
        period,
        (days) =>
          index.chargesLike(days, { ...period, currency, least, most, brands: null, bin: null }, cardless, limit),
        (charge) =>
          charge.currency === currency &&
          charge.amount >= least &&
          charge.amount <= most &&
          !(cardless && charge.cardLast4 !== null),
      ),
    countAlike: (likeness, limit) => index.countLike(daysOf(likeness), likeness, limit),
    descriptors: index.descriptors,
    entriesOf,
    unreadRows(chargeId) {
      const unread = index.unread();
      const references = referencesOf(rowsNamed(chargeId));
      return {
        files: [...new Set(unread.map(({ file }) => file))],
        onCharge: unread.some(({ links }) => links.some((link) => references.has(link))),
        undone: index.undone([...references]),
      };
    },
    reaches: (instant) => instant <= (index.extent()?.last ?? Infinity),
    endsAt: () => index.extent()?.last ?? null,
  };
}
