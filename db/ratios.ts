// What the dispute ratios are counted from: the ledger's sales and disputes, and the alerts.
import { z } from "zod";
import { brandSchema } from "@/lib/core/card-brand";
import type { Period } from "@/lib/core/ledger";
import { dayOf } from "@/lib/intake/ledger/row";
import { COUNTED } from "./records";
import type { Store } from "./store";

const seen = (row: string) =>
  `${row}.workspace_id = :workspaceId and ${row}.import_id in (select id from imports where state = 'published')`;
const another = (condition: string) =>
  `exists (select 1 from ledger_rows other where ${seen("other")} and ${condition})`;

const salesSchema = z.array(z.object({ brand: brandSchema.nullable(), bin: z.string().nullable(), sales: z.int() }));

/** A sale counts once, however many exports or revisions hold it, and not at all once it is voided. `bin` is its first four digits. */
export function salesIn({ sqlite }: Store, workspaceId: number, { from, until }: Period) {
  const query = sqlite.prepare(`
    select brand, bin, count(*) as sales from (
      select max(brand) as brand, substr(max(bin), 1, 4) as bin from ledger_rows sale
      where ${seen("sale")} and day between :first and :last and posted_at >= :from and posted_at < :until
        and not ${another("other.id = sale.alias and other.kind = 'charge'")}
        and not ${another("other.id = sale.id and other.kind = 'void_charge' and other.posted_at >= sale.posted_at")}
      group by coalesce(payment_ref, id)
    ) group by brand, bin`);
  return salesSchema.parse(query.all({ workspaceId, from, until, first: dayOf(from), last: dayOf(until) }));
}

/** The references by which the ledger's disputes name their charges. */
export function disputedReferences({ sqlite }: Store, workspaceId: number): string[] {
  const query = sqlite.prepare(`
    select distinct coalesce(payment_ref, order_ref, id) from ledger_rows dispute not indexed
    where kind in ('chargeback', 'dispute_won') and ${seen("dispute")}`);
  return z.array(z.string()).parse(query.pluck().all({ workspaceId }));
}

const alertSchema = z.object({
  key: z.string(),
  at: z.int(),
  network: z.string().nullable(),
  reason: z.string().nullable(),
  state: z.string().nullable(),
  brand: brandSchema.nullable(),
  chargeId: z.string().nullable(),
  code: z.string().nullable(),
  /** What the desk has sent, or the ledger shows. */
  refunded: z.int().nullable(),
  currency: z.string().nullable(),
});
export type CountedAlert = z.infer<typeof alertSchema>;

export function alertsToCount({ sqlite }: Store, workspaceId: number, firstMonth: string): CountedAlert[] {
  const query = sqlite.prepare(`
    select key, coalesce(outcome ->> '$.detail.issuedAt', created_at) as at, outcome ->> '$.printed.network' as network,
      outcome ->> '$.printed.reading.reason' as reason, outcome ->> '$.printed.reading.provider_state' as state,
      coalesce(outcome ->> '$.printed.reading.card_brand', outcome ->> '$.detail.row.brand') as brand,
      group_key as chargeId, coalesce(resolution ->> '$.code', code) as code, payments.amount as refunded, currency
    from records left join payments on record_id = records.id and released_by is null and (sent_at is not null or shown)
    where records.workspace_id = ? and desk = 'alerts' and month >= ? and status in (${COUNTED.map((status) => `'${status}'`).join()}) and outcome is not null`);
  return z.array(alertSchema).parse(query.all(workspaceId, firstMonth));
}
