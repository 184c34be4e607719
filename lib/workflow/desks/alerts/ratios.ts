// The dispute ratios by month and card brand, and what the alerts did about them.
import { latestMonth } from "@/db/closings";
import { storedLedger } from "@/db/ledger";
import { alertsToCount, type CountedAlert, disputedReferences, salesIn } from "@/db/ratios";
import { addMonths, dateAt, type Instant, startOfDay } from "@/lib/core/calendar";
import { type Brand, brandOfBin } from "@/lib/core/card-brand";
import type { Ledger } from "@/lib/core/ledger";
import { type Money, parseMinor } from "@/lib/core/money";
import { alertsDesk } from "@/lib/desks/alerts";
import type { RatioLimit } from "@/lib/desks/alerts/network-policy";
import type { AlertPolicy } from "@/lib/desks/alerts/policy";
import { type MonthCounts, type Standing, standingOf } from "@/lib/desks/alerts/ratios";
import { type Context, deskKey } from "../../context";
import { catchUp } from "../../records/refresh";
import { currentPolicy } from "../../supervision/policy";
import { isDispute } from "@/lib/desks/alerts/decide/payment";

export interface BrandMonth extends MonthCounts {
  month: string;
  /** Null where neither the export nor the alert gives one. */
  brand: Brand | null;
  standings: Standing[];
  alerts: number;
  /** Alerts that were refunded, by the desk or by their network, on a charge that has no chargeback. */
  prevented: number;
  refunded: Money[];
  fees: Money[];
}

export interface Ratios {
  /** The latest month first. */
  rows: BrandMonth[];
  limits: RatioLimit[];
  /** Disputes that their export gives no date for. They are counted in their charge's month. */
  undated: number;
  /** Networks whose alerts have no fee in the policy. */
  unpriced: string[];
}

function disputesIn(ledger: Ledger, references: string[]) {
  const charges = new Map(references.flatMap((one) => ledger.byReference(one)).map((charge) => [charge.id, charge]));
  return [...charges.values()].flatMap(({ id, brand }) => {
    const first = ledger.entriesOf(id).find(isDispute);
    return first ? { id, brand, at: first.postedAt, undated: first.undated === true } : [];
  });
}

function isRefunded({ refunded, code, state, network }: CountedAlert, policy: AlertPolicy): boolean {
  const elsewhere = state === "refunded" || policy.self_refunding_networks.includes(network ?? "");
  return refunded !== null || (code === "ALREADY_REFUNDED" && elsewhere);
}

export function ratiosOf(context: Context, months = 12): Ratios {
  const { store, workspace } = context;
  catchUp(context, "alerts");
  const { policy } = currentPolicy(context, alertsDesk);
  const [currency] = policy.settlement_currencies;
  const ledger = storedLedger(store, workspace.id);
  const thisMonth = dateAt(context.now(), policy.timezone).slice(0, 7);
  const usual = latestMonth(store, deskKey(context, "alerts"), addMonths(thisMonth, 1)) ?? thisMonth;
  const alerts = alertsToCount(store, workspace.id, addMonths(usual, -months));
  const disputes = disputesIn(ledger, disputedReferences(store, workspace.id));
  const monthOf = (at: Instant) => dateAt(at, policy.timezone).slice(0, 7);
  const latest = alerts.reduce((last, { at }) => Math.max(last, at), ledger.endsAt() ?? 0);
  const last = monthOf(Math.min(latest, context.now()));

  const cells = new Map<string, BrandMonth>();
  function cell(month: string, brand: Brand | null): BrandMonth {
    const counts = { sales: 0, disputes: 0, fraudReports: 0, alerts: 0, prevented: 0 };
    const found = cells.get(`${month} ${brand}`) ?? { month, brand, ...counts, standings: [], refunded: [], fees: [] };
    cells.set(`${month} ${brand}`, found);
    return found;
  }
  for (let back = 0; back <= months; back++) {
    const month = addMonths(last, -back);
    const [from = 0, until = 0] = [month, addMonths(month, 1)].map((one) => startOfDay(`${one}-01`, policy.timezone));
    for (const { brand, bin, sales } of salesIn(store, workspace.id, { from, until }))
      cell(month, brand ?? (bin === null ? null : brandOfBin(bin))).sales += sales;
  }
  for (const { at, brand } of disputes) cell(monthOf(at), brand).disputes += 1;

  const disputed = new Set(disputes.map(({ id }) => id));
  const [reported, saved, unpriced] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const isFirst = (set: Set<string>, { chargeId, key }: CountedAlert) => set.size < set.add(chargeId ?? key).size;
  for (const alert of alerts.sort((a, b) => a.at - b.at)) {
    const row = cell(monthOf(alert.at), alert.brand);
    if ((alert.reason === "fraud" || alert.state === "fraud_report") && isFirst(reported, alert)) row.fraudReports += 1;
    if (alert.code === "NOTHING_TO_ANSWER" && alert.state !== "closed") continue;
    row.alerts += 1;
    if (isRefunded(alert, policy) && !disputed.has(alert.chargeId ?? "") && isFirst(saved, alert)) row.prevented += 1;
    if (alert.refunded && alert.currency) row.refunded.push({ minor: alert.refunded, currency: alert.currency });
    const fee = parseMinor(policy.alert_fees[alert.network ?? ""] ?? "", currency);
    if (fee !== null) row.fees.push({ minor: fee, currency });
    else if (alert.network) unpriced.add(alert.network);
  }

  const rows = [...cells.values()].filter(({ month }) => month > addMonths(last, -months) && month <= last);
  for (const row of rows) {
    const before = cells.get(`${addMonths(row.month, -1)} ${row.brand}`)?.sales ?? 0;
    const limits = policy.ratio_limits.filter(({ brand }) => brand === row.brand);
    row.standings = limits.map((limit) => standingOf(limit, row, before));
  }
  return {
    rows: rows.sort((a, b) => b.month.localeCompare(a.month) || b.sales - a.sales),
    limits: policy.ratio_limits,
    undated: disputes.filter(({ undated }) => undated).length,
    unpriced: [...unpriced].sort(),
  };
}
