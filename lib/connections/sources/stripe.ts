// Pulls from Stripe: its lists once, and from then on its events, which hold every later change.
import { setTimeout as sleep } from "node:timers/promises";
import Stripe from "stripe";
import { z } from "zod";
import { DAY, HOUR, MINUTE } from "@/lib/core/calendar";
import { SCHEMAS, settingsOf } from "../settings";
import type { Endpoint, Page, Session } from "./source";
import { deliveredInEvent, deliveredInList, EVENT_TYPES } from "./stripe-objects";

const PAGE_SIZE = 100;
/** Stripe allows 25 requests a second on one endpoint, which the merchant's own programs need too. */
const BETWEEN_REQUESTS_MS = 100;
const MOST_WAITS = 6;
const USUAL_HISTORY = 30 * DAY;
/** A warning comes months after its charge at most, and would read as matching nothing without it. */
const LEDGER_LEADS_BY = 180 * DAY;
/** Stripe lists events for 30 days. After a longer pause its lists are read again. */
const EVENTS_LAST = 29 * DAY;
/** An event may be listed a little after a later one. */
const OVERLAP = 10 * MINUTE;

const cursorSchema = z.object({
  /** When the lists were begun, or the events last read to their end. */
  at: z.int(),
  /** Which list is being read, and the last object taken from it. */
  list: z.int(),
  after: z.string().optional(),
  /** By Stripe's clock, once there has been an event. */
  eventsFrom: z.int(),
});
type Cursor = z.infer<typeof cursorSchema>;

type Query = Stripe.PaginationParams & { created?: { gte: number } };
type List<Item = { id: string }> = (query: Query) => Promise<{ data: Item[]; has_more: boolean }>;

const seconds = (instant: number) => Math.floor(instant / 1000);

/** Stripe's library tries again after a dropped connection or a server's fault, but not when it is told to slow down. */
async function patiently<Answer>(ask: () => Promise<Answer>, waits = 0): Promise<Answer> {
  await sleep(waits === 0 ? BETWEEN_REQUESTS_MS : 250 * 2 ** waits * (1 + Math.random() / 2));
  return ask().catch((error: unknown) => {
    if (error instanceof Stripe.errors.StripeRateLimitError && waits < MOST_WAITS) return patiently(ask, waits + 1);
    if (error instanceof Stripe.errors.StripeAuthenticationError) throw new Error("Stripe refused the key.");
    // Stripe's own words quote the key's last characters.
    throw new Error(`Stripe: ${(error instanceof Error ? error.message : String(error)).replace(/rk_[\w*]+/g, "…")}`);
  });
}

function clientOf(key: string, apiUrl: string | undefined): Stripe {
  const options = { telemetry: false, maxNetworkRetries: 2, timeout: 30_000 };
  if (!apiUrl) return new Stripe(key, options);
  const { hostname: host, port, protocol } = new URL(apiUrl);
  const isPlain = protocol === "http:";
  return new Stripe(key, {
    ...options,
    host,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? "http" : "https",
  });
}

export function openStripe(endpoint: Endpoint): Session {
  const { since, apiUrl } = settingsOf(SCHEMAS.stripe, endpoint);
  const stripe = clientOf(endpoint.secret, apiUrl);
  // In this order no alert meets a charge whose refund or dispute is still to come.
  const lists: List[] = [
    (query) => stripe.refunds.list(query),
    (query) => stripe.disputes.list(query),
    (query) => stripe.charges.list(query),
    (query) => stripe.radar.earlyFraudWarnings.list(query),
  ];
  const events: List<Stripe.Event> = (query) => stripe.events.list({ ...query, types: EVENT_TYPES });

  async function* paged<Item extends { id: string }>(list: List<Item>, from: number, after?: string) {
    for (let more = true; more;) {
      const query = { limit: PAGE_SIZE, created: { gte: seconds(from) }, starting_after: after };
      const { data, has_more } = await patiently(() => list(query));
      after = data.at(-1)?.id;
      more = has_more && after !== undefined;
      yield { data, after: more ? after : undefined };
    }
  }

  async function* listed(cursor: Cursor): AsyncIterable<Page> {
    const from = since ? Date.parse(since) : cursor.at - USUAL_HISTORY;
    for (const [nth, list] of lists.entries()) {
      if (nth < cursor.list) continue;
      const isWarnings = nth === lists.length - 1;
      for await (const { data, after } of paged(
        list,
        isWarnings ? from : from - LEDGER_LEADS_BY,
        nth === cursor.list ? cursor.after : undefined,
      )) {
        yield {
          found: deliveredInList(`${cursor.at} ${data[0]?.id}`, data, Date.now()),
          cursor: { ...cursor, list: after ? nth : nth + 1, after },
          // The warnings wait for whatever has happened since the lists were begun.
          isPartial: isWarnings,
        };
      }
    }
  }

  /** Events come newest first, so the cursor moves only when the last page is in. */
  async function* changed(cursor: Cursor): AsyncIterable<Page> {
    const at = Date.now();
    let { eventsFrom } = cursor;
    for await (const { data } of paged(events, cursor.eventsFrom)) {
      eventsFrom = Math.max(eventsFrom, ...data.map(({ created }) => created * 1000 - OVERLAP));
      yield { found: data.flatMap(deliveredInEvent), isPartial: true };
    }
    yield { found: [], cursor: { at, list: lists.length, eventsFrom }, reaches: at };
  }

  return {
    async test() {
      for (const list of [...lists, events]) await patiently(() => list({ limit: 1 }));
      return "The key can read charges, refunds, disputes, early fraud warnings and events.";
    },
    async *pages(stored) {
      const [known, now] = [cursorSchema.safeParse(stored).data, Date.now()];
      const cursor = known && now - known.at < EVENTS_LAST ? known : { at: now, list: 0, eventsFrom: now - HOUR };
      yield* listed(cursor);
      yield* changed(cursor);
    },
  };
}
