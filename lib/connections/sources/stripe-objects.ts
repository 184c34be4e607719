// Stripe's objects and events as deliveries: warnings for the desk, and the rest as rows for the ledger.
import { z } from "zod";
import { formatInstant } from "@/lib/core/calendar";
import { formatMinor } from "@/lib/core/money";
import { bodyOf, textAt, valueAt } from "./payload";
import type { Delivered } from "./source";

/** Stripe's events API takes at most 20. */
export const EVENT_TYPES = [
  ...["succeeded", "captured", "updated", "failed", "refunded", "refund.updated"].map((type) => `charge.${type}`),
  ...["created", "updated", "closed"].map((type) => `charge.dispute.${type}`),
  ...["created", "updated", "failed"].map((type) => `refund.${type}`),
  ...["created", "updated"].map((type) => `radar.early_fraud_warning.${type}`),
];
const OF_THE_DESK = /^(?:charge|refund|radar\.early_fraud_warning)\./;

/** Where Stripe's amounts do not have the decimals of ISO 4217. */
const COUNTED_LIKE: Record<string, string> = { ISK: "USD", UGX: "USD", MGA: "JPY" };

const secondsSchema = z.int().positive().max(1e11);
const minorSchema = z.int();
const listSchema = z.array(z.unknown()).catch([]);

const instantAt = (object: unknown, key: string) => {
  const seconds = secondsSchema.safeParse(valueAt(object, key)).data;
  return seconds && seconds * 1000;
};

/** A field that is missing or malformed stays empty, and the ledger then names it. */
function rowOf(object: unknown, asOf: number): Record<string, string> {
  const text = (...paths: string[]) => paths.map((path) => textAt(object, path)).find(Boolean) ?? "";
  const card = (field: string) =>
    text(...["card", "card_present", "interac_present"].map((how) => `payment_method_details.${how}.${field}`));
  const currency = text("currency").toUpperCase();
  const amount = (key: string) => {
    const minor = minorSchema.safeParse(valueAt(object, key)).data;
    return minor === undefined ? "" : formatMinor(minor, COUNTED_LIKE[currency] ?? currency);
  };
  const createdAt = instantAt(object, "created");
  return {
    ...{ stripe_object: text("object"), id: text("id"), status: text("status"), captured: text("captured") },
    ...{ posted_at: createdAt ? formatInstant(createdAt) : "", as_of: formatInstant(asOf) },
    ...{ amount: amount("amount"), currency },
    ...{ captured_total: amount("amount_captured"), refunded_total: amount("amount_refunded") },
    ...{ transaction_id: text("charge"), payment_id: text("payment_intent"), customer_id: text("customer") },
    ...{ order_id: text("metadata.order_id"), subscription_id: text("metadata.subscription_id") },
    descriptor: text("calculated_statement_descriptor", "statement_descriptor"),
    cardholder_name: text("billing_details.name") || card("cardholder_name"),
    ...{ card_last4: card("last4"), card_brand: card("brand"), card_bin: card("iin") },
    ...{ wallet: card("wallet.type"), wallet_last4: card("wallet.dynamic_last4") },
    auth_code: card("authorization_code") || text("authorization_code"),
  };
}

const isWarning = (object: unknown) => textAt(object, "object") === "radar.early_fraud_warning";

/** A warning that is no longer actionable never becomes so again, whatever came when. */
function warningOf(key: string, warning: unknown, asOf: number): Delivered {
  const id = textAt(warning, "id");
  const rank = asOf + (valueAt(warning, "actionable") === false ? 2 ** 50 : 0);
  return { key, label: `Early fraud warning ${id}`, subject: id, rank, holds: "documents", body: bodyOf(warning) };
}

/** One page of one of Stripe's lists, as it stood at `asOf`. */
export function deliveredInList(key: string, objects: unknown[], asOf: number): Delivered[] {
  if (objects.every(isWarning)) return objects.map((one) => warningOf(`${key} ${textAt(one, "id")}`, one, asOf));
  // Refunds have a list of their own, with their dates.
  const rows = objects.map((one) => ({ ...rowOf(one, asOf), refunded_total: "" }));
  const label = `Stripe's list from ${textAt(objects[0], "id")} to ${textAt(objects.at(-1), "id")}`;
  return [{ key, label, holds: "ledger", body: bodyOf(rows) }];
}

export function deliveredInEvent(event: unknown): Delivered[] {
  const [key, type, object] = [textAt(event, "id"), textAt(event, "type"), valueAt(event, "data.object")];
  if (!OF_THE_DESK.test(type)) return [];
  // A refund that is dated ahead of this clock would not count yet.
  const asOf = Math.min(instantAt(event, "created") ?? Infinity, Date.now());
  if (isWarning(object)) return [warningOf(key, object, asOf)];
  // Older versions of the API list a charge's refunds inside it.
  const refunds = listSchema.parse(valueAt(object, "refunds.data"));
  const own = rowOf(object, asOf);
  const inside = refunds.map((refund) => ({ ...rowOf(refund, asOf), transaction_id: own.id }));
  return [{ key, label: `${type} ${own.id}`, holds: "ledger", body: bodyOf([own, ...inside]) }];
}
