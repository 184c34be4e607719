// The providers that post to Tieout: how each signs, which of its events count, and which of two is the later.
import { createHmac, timingSafeEqual } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { MINUTE } from "@/lib/core/calendar";
import { STATES } from "@/lib/desks/alerts/payloads/lines";
import { chargeblastState } from "@/lib/desks/alerts/payloads/sources";
import type { KindName } from "../kinds";
import { bodyOf, textAt, valueAt } from "./payload";
import type { Listener } from "./source";
import { deliveredInEvent } from "./stripe-objects";

/** As Stripe's library and that of Standard Webhooks allow. */
const FRESH_FOR = 5 * MINUTE;

function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}

/** Of a header such as `t=1773390000,v1=5257a8`. */
function partsOf(header: string | null, name: string): string[] {
  return (header ?? "").split(",").flatMap((part) => part.trim().split(new RegExp(`^${name}=`))[1] ?? []);
}

const isFresh = (header: string | null) =>
  Math.abs(Number(partsOf(header, "t").at(-1)) * 1000 - Date.now()) <= FRESH_FOR;

const stripe: Listener = {
  async isSigned({ body, headers }, secret) {
    const { webhooks } = (await import("stripe")).default;
    const header = headers.get("stripe-signature") ?? "";
    // The library lets a time in the future pass.
    return (
      isFresh(header) &&
      webhooks.signature !== null &&
      passes(() => webhooks.signature?.verifyHeader(body, header, secret, FRESH_FOR / 1000))
    );
  },
  read: deliveredInEvent,
};

const CHARGEBLAST_TYPES = /^(?:|alert\.(?:created|updated|refunded|matched|will_expire|within_refund_rules))$/;

const chargeblast: Listener = {
  isSigned({ body, headers }, secret) {
    // Svix signs as Standard Webhooks do, under headers with its own name.
    const own = ["id", "timestamp", "signature"].map((part) => [
      `webhook-${part}`,
      headers.get(`svix-${part}`) ?? headers.get(`webhook-${part}`) ?? "",
    ]);
    return passes(() => new Webhook(secret).verify(body, Object.fromEntries(own), { jsonParse: false }));
  },
  /** Its alerts carry no time of change. But an answer is never taken back, and any update follows the creation. */
  read(event, headers) {
    const type = headers.get("x-event-type") ?? textAt(event, "type");
    if (!CHARGEBLAST_TYPES.test(type)) return [];
    const id = textAt(event, "alertId") || textAt(event, "id");
    const alert = type === "alert.refunded" ? Object.assign({}, event, { reasonCode: "Resolved" }) : event;
    const state = chargeblastState((name) => textAt(alert, name) || undefined);
    const progress = state === STATES.refunded ? 4 : state ? 2 : 0;
    return [
      {
        key: headers.get("svix-id") ?? headers.get("webhook-id") ?? "",
        ...{ label: `${type} ${id}`.trim(), subject: id, holds: "documents", body: bodyOf(alert) },
        rank: progress + Number(type !== "alert.created"),
      },
    ];
  },
};

const chargebackStop: Listener = {
  isSigned({ body, headers }, secret) {
    const header = headers.get("x-signature");
    const expected = createHmac("sha512", secret)
      .update(`${partsOf(header, "t").at(-1)}.`)
      .update(body)
      .digest();
    const given = partsOf(header, "v1").map((hex) => Buffer.from(hex, "hex"));
    return isFresh(header) && given.some((one) => one.length === expected.length && timingSafeEqual(one, expected));
  },
  read(event, headers) {
    const [type, alert] = [textAt(event, "type"), valueAt(event, "data.object")];
    if (type !== "alert.created" && type !== "alert.updated") return [];
    const id = textAt(alert, "id");
    const changedAt = Date.parse(textAt(alert, "updated_at") || textAt(event, "created_at")) || 0;
    // Two changes may fall in one second.
    const isAnswered = /^(?:RESOLVED|INVALID)$/i.test(textAt(alert, "status"));
    return [
      {
        key: textAt(event, "id") || (headers.get("x-idempotency-key") ?? ""),
        ...{ label: `${type} ${id}`, subject: id, holds: "documents", body: bodyOf(alert) },
        rank: changedAt * 4 + 2 * Number(isAnswered) + Number(type === "alert.updated"),
      },
    ];
  },
};

export const LISTENERS: Partial<Record<KindName, Listener>> = {
  "stripe-webhook": stripe,
  chargeblast,
  chargebackstop: chargebackStop,
};
