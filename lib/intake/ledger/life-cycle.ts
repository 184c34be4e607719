// What stands on one charge once every export has had its say. Nothing here depends on the order of imports.
import { MINUTE } from "@/lib/core/calendar";
import type { ChargeEntry } from "@/lib/core/ledger";
import { CONTENT_ID } from "@/lib/core/ledger";
import { isContentId } from "./content-ids";
import { isSameMoment, type KeptRow, type RowKind, seriesOf, shareId, type StatingFile } from "./row";

/** One charge, as each export gave it, and the rows that name it. */
export interface History {
  charges: KeptRow[];
  currency: string;
  /** In order of posting. */
  rows: KeptRow[];
  filesOf(row: KeptRow): StatingFile[];
}

const sum = (rows: { amount: number }[]) => rows.reduce((total, { amount }) => total + amount, 0);

const isWhole = ({ id, paymentRef }: KeptRow) => id.startsWith(`${CONTENT_ID}${paymentRef}-`);

/** What was not captured. A balance report gives each release, and a connection the whole of it, which may yet shrink. */
export function releasedBy(releases: KeptRow[]): number {
  const wholes = releases.filter(isWhole).map(({ amount }) => amount);
  return Math.max(sum(releases.filter((row) => !isWhole(row))), wholes.length > 0 ? Math.min(...wholes) : 0);
}

/** One row under two ids is known by a shared id, or by its amount and moment in files that have no row in common. */
function distinct({ charges, rows, filesOf }: History): KeptRow[] {
  const renamed = new Set(charges.map(({ id }) => id)).size > 1;
  const isTwin = (a: KeptRow, b: KeptRow) =>
    a.amount === b.amount &&
    isSameMoment(a.postedAt, b.postedAt) &&
    (renamed || seriesOf(a.id) !== seriesOf(b.id)) &&
    (a.alias === null || b.alias === null);
  const groups: KeptRow[][] = [];
  for (const row of rows) {
    const isApart = (other: KeptRow) => !filesOf(other).some(({ id }) => filesOf(row).some((file) => file.id === id));
    const own = groups.filter(([first]) => first?.kind === row.kind);
    const group =
      own.find((members) => members.some((other) => shareId(other, row))) ??
      own.find((members) => members.every((other) => isTwin(other, row) && isApart(other)));
    if (group) group.push(row);
    else groups.push([row]);
  }
  return groups.flatMap(([first, second]) => (first ? { ...first, alias: first.alias ?? second?.id ?? null } : []));
}

/** A void that names no refund's id takes back the latest earlier refund of its amount. */
function failuresOf(refunds: KeptRow[], voids: KeptRow[]): Map<KeptRow, KeptRow | undefined> {
  const failures = new Map<KeptRow, KeptRow | undefined>();
  for (const voided of voids)
    failures.set(
      voided,
      refunds.find((refund) => shareId(refund, voided)),
    );
  for (const voided of voids.filter((each) => each.alias === null && !failures.get(each))) {
    const standing = refunds.filter((refund) => ![...failures.values()].includes(refund));
    failures.set(
      voided,
      standing.findLast(({ amount, postedAt }) => amount === voided.amount && postedAt <= voided.postedAt),
    );
  }
  return failures;
}

/** Where either has no id, each refund or failure ends one pending refund of its amount that came no later. */
function stillPending(pending: KeptRow[], endings: KeptRow[]): KeptRow[] {
  const unused = endings.filter((ending) => !pending.some((row) => shareId(row, ending)));
  return pending.filter((row) => {
    if (endings.some((ending) => shareId(row, ending))) return false;
    const place = unused.findIndex(
      ({ id, amount, postedAt }) =>
        (isContentId(id) || isContentId(row.id)) &&
        (amount === row.amount || row.amount === 0) &&
        postedAt > row.postedAt - MINUTE,
    );
    if (place >= 0) unused.splice(place, 1);
    return place < 0;
  });
}

interface Failure {
  amount: number;
  madeAt: number;
  failedAt: number;
}

/** A running total, less what it holds that was never refunded, and a failure that it only points to. */
function netTotal(history: History, total: KeptRow, entry: ChargeEntry, failures: Failure[], released: number) {
  const { charges, rows, filesOf } = history;
  const statedAsOf = Math.max(total.postedAt, ...filesOf(total).map(({ asOf }) => asOf));
  let amount = Math.max(0, entry.amount - released);
  let presumed = 0;
  for (const failure of failures) {
    const mayHold = failure.failedAt > statedAsOf && (entry.undated || failure.madeAt < total.postedAt + MINUTE);
    if (!mayHold || failure.amount > amount) continue;
    amount -= failure.amount;
    // An undated total may as well be that refund made again.
    if (entry.undated) presumed += failure.amount;
  }
  if (entry.undated || amount === 0) return { amount, presumed };

  const totalIn = ({ id }: StatingFile) =>
    sum(rows.filter((row) => row.kind === "refund_total" && filesOf(row).some((file) => file.id === id)));
  const later = charges.flatMap(filesOf).filter(({ totals, asOf }) => totals && asOf > statedAsOf);
  if (later.length === 0) return { amount, presumed };
  const shown = Math.max(0, Math.max(...later.map(totalIn)) - released);
  return shown < amount ? { amount: shown, presumed: amount - shown } : { amount, presumed };
}

export function entriesFrom(history: History): ChargeEntry[] {
  const rows = distinct(history);
  const all = (...kinds: RowKind[]) => rows.filter(({ kind }) => kinds.includes(kind));
  const entry = (row: KeptRow, kind: ChargeEntry["kind"]): ChargeEntry => {
    const { id, postedAt, amount, currency } = row;
    const beside = isContentId(id) && kind !== "refund" && history.charges.some((one) => one.postedAt === postedAt);
    const priced = amount === 0 || currency === history.currency;
    return {
      ...{ kind, id, postedAt },
      ...(priced ? { amount } : { amount: 0, foreign: { minor: amount, currency } }),
      ...(beside && { undated: true }),
    };
  };

  // A store may hold a released remainder as a refund too, from before the two were told apart.
  const refunds = all("refund").filter((refund) => !all("release").some((release) => shareId(release, refund)));
  const failed = [...failuresOf(refunds, all("void_refund"))];
  const made = refunds.filter((refund) => !failed.some(([, other]) => other === refund));
  // Stripe used to make a refund of what was not captured, and only a balance report tells it from a real one.
  const [releases, released] = [all("release"), releasedBy(all("release"))];
  const isUntold = released > 0 && releases.every(isWhole);
  const inDoubt = made.filter(({ amount }) => isUntold && amount === released);
  const standing = made.filter((row) => !inDoubt.includes(row)).map((row) => entry(row, "refund"));
  const failures = failed.map(([voided, refund]) => ({
    ...entry({ ...(refund ?? voided), postedAt: voided.postedAt }, "failed_refund"),
    madeAt: refund?.postedAt ?? -Infinity,
    failedAt: voided.postedAt,
  }));

  const totals = all("refund_total").flatMap((row): ChargeEntry[] => {
    const stated = entry(row, "refund_total");
    if (stated.foreign) return [stated];
    const { amount, presumed } = netTotal(history, row, stated, failures, released);
    const reached = stated.undated && standing.find((_, at) => sum(standing.slice(0, at + 1)) >= amount);
    const total = reached ? { kind: stated.kind, id: stated.id, postedAt: reached.postedAt } : stated;
    const isOpen = presumed > 0 && sum(standing) < amount + presumed;
    return [
      ...(amount > 0 ? [{ ...total, amount }] : []),
      ...(isOpen ? [{ ...stated, kind: "failed_refund", amount: presumed, presumed: true } as const] : []),
    ];
  });

  const pending = stillPending(all("pending_refund"), all("refund", "void_refund", "void_pending"));
  const escalated = all("chargeback", "dispute_won").length > 0;
  return [
    ...standing,
    ...failures.flatMap(({ id, postedAt, amount }) =>
      amount > 0 ? ({ kind: "failed_refund", id, postedAt, amount } as const) : [],
    ),
    ...totals,
    ...[...pending, ...inDoubt].map((row) => entry(row, "pending_refund")),
    ...(escalated ? [] : all("inquiry").map((row) => entry(row, "inquiry"))),
    ...(["release", "chargeback", "dispute_won", "alert"] as const).flatMap((kind) =>
      all(kind).map((row) => entry(row, kind)),
    ),
  ].sort((a, b) => a.postedAt - b.postedAt);
}
