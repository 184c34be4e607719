// Events as each provider writes and signs them, and a stand-in for Stripe's API that pages and throttles as that does.
import { createHmac, randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import { listening } from "./loopback";

export const SECRET = `whsec_${Buffer.from("a secret of the tests alone").toString("base64")}`;
export const KEY = "rk_test_onlyReads7731";

const nowInSeconds = () => Math.floor(Date.now() / 1000);
const START = nowInSeconds();
export const hoursAgo = (hours) => START - Math.round(hours * 3600);
export const isoOf = (seconds) => new Date(seconds * 1000).toISOString();

export const charge = (n, more = {}) => ({
  ...{ id: `ch_${n}`, object: "charge", amount: 10_000, amount_captured: 10_000, amount_refunded: 0, currency: "usd" },
  ...{ captured: true, status: "succeeded", created: hoursAgo(96), payment_intent: `pi_${n}` },
  billing_details: { name: "Noor Haddad" },
  payment_method_details: { type: "card", card: { brand: "visa", last4: String(1000 + n), wallet: null } },
  ...more,
});
const on = (n) => ({ charge: `ch_${n}`, payment_intent: `pi_${n}` });
export const refund = (n, more = {}) => ({
  ...{ id: `re_${n}`, object: "refund", amount: 10_000, currency: "usd", status: "succeeded", created: hoursAgo(48) },
  ...{ ...on(n), ...more },
});
export const dispute = (n, more = {}) => ({
  ...refund(n),
  id: `du_${n}`,
  object: "dispute",
  status: "needs_response",
  ...more,
});
export const warning = (n, more = {}) => ({
  ...{ id: `issfr_${n}`, object: "radar.early_fraud_warning", actionable: true, fraud_type: "made_with_stolen_card" },
  ...{ created: hoursAgo(2), ...on(n), ...more },
});
export const eventOf = (type, object, created = object.created) => ({
  id: `evt_${randomUUID()}`,
  object: "event",
  type,
  created,
  data: { object },
});

export const chargeblastAlert = (n, more = {}) => ({
  ...{ id: `al_${n}`, alertId: `al_${n}`, alertType: "FRAUD", subprovider: "Ethoca", amount: 100, currency: "usd" },
  ...{ card: `411111xxxxxx${1000 + n}`, createdAt: isoOf(hoursAgo(1)), transactionDate: isoOf(hoursAgo(96)) },
  ...{ reasonCode: "None", ...more },
});
export const stopEvent = (type, n, more = {}) => ({
  ...{ id: `evt_${randomUUID()}`, type },
  data: {
    object: {
      ...{
        id: `netalrt_${n}`,
        status: "ACTION_REQUIRED",
        created_at: isoOf(hoursAgo(1)),
        updated_at: isoOf(hoursAgo(1)),
      },
      ...{ action_required_deadline: isoOf(hoursAgo(-23)), integration_transaction_id: `pi_${n}` },
      ...{ transaction_amount_in_cents: 10_000, transaction_currency_code: "USD" },
      ...{ transaction_authorised_at: isoOf(hoursAgo(96)), transaction_card_last4: String(1000 + n), ...more },
    },
  },
});

const SIGNERS = {
  "stripe-webhook": (payload, { secret, at }) => ({
    "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp: at }),
  }),
  chargeblast: (body, { secret, at, type = "alert.created", id = `msg_${randomUUID()}` }) => ({
    ...{ "svix-id": id, "svix-timestamp": String(at), "x-event-type": type },
    "svix-signature": `v1,bm90IHRoaXMgb25l ${new Webhook(secret).sign(id, new Date(at * 1000), body)}`,
  }),
  chargebackstop: (body, { secret, at }) => ({
    "x-signature": `t=${at},v1=${createHmac("sha512", secret).update(`${at}.${body}`).digest("hex")}`,
  }),
};

/** For `fetch` or a `Request`. */
export function signed(kind, event, options = {}) {
  const body = typeof event === "string" ? event : JSON.stringify(event, null, 2);
  return { method: "POST", body, headers: SIGNERS[kind](body, { secret: SECRET, at: nowInSeconds(), ...options }) };
}

/** `faults` gives, by a request's number: a status, "drop", or a function to call before it is dropped. */
export async function stripeApi() {
  const lists = { charges: [], refunds: [], disputes: [], "radar/early_fraud_warnings": [], events: [] };
  const api = { lists, requests: [], faults: {}, overLimit: 0, url: "" };
  const server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, "http://stub");
    const answer = (status, json, headers) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(json));
    const refuse = (status, message, headers) =>
      answer(status, { error: { type: "invalid_request_error", message } }, headers);
    const fault = api.faults[api.requests.push({ method: request.method, pathname, query, at: Date.now() })];
    const isOver = api.requests.filter(({ at }) => at > Date.now() - 1000).length > 25;
    api.overLimit += Number(isOver);
    if (fault === 429 || isOver)
      return refuse(429, "Too many requests.", { "stripe-rate-limited-reason": "endpoint-rate" });
    if (typeof fault === "number")
      return refuse(fault, "The provided key 'rk_test_*****7731' does not have the required permissions.", {
        location: "/elsewhere",
      });
    if (fault) return void (fault === "drop" || fault(), request.socket.destroy());
    if (request.headers.authorization !== `Bearer ${KEY}`) return refuse(401, "Invalid API Key provided.");
    const types = [...query].flatMap(([name, value]) => (name.startsWith("types[") ? value : []));
    const limit = Number(query.get("limit") ?? 10);
    if (limit > 100 || types.length > 20) return refuse(400, "Invalid parameter.");
    const all = lists[pathname.slice("/v1/".length)]
      .filter(({ created, type }) => created >= Number(query.get("created[gte]")) && (!type || types.includes(type)))
      .toReversed()
      .sort((a, b) => b.created - a.created);
    const from = all.findIndex(({ id }) => id === query.get("starting_after")) + 1;
    answer(200, { object: "list", data: all.slice(from, from + limit), has_more: all.length > from + limit });
  });
  return Object.assign(api, { url: `http://127.0.0.1:${await listening(server)}` });
}
