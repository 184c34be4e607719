import { rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { storedLedger } from "@/db/ledger";
import { removeConnection } from "@/lib/workflow/connections/connections";
import { troublesOf } from "@/lib/workflow/connections/health";
import { dismissRefused, listRefused, retryRefused } from "@/lib/workflow/connections/refused";
import { importHistory } from "@/lib/workflow/import/history";
import { importLedger } from "@/lib/workflow/import/ledger";
import { undoImport } from "@/lib/workflow/import/undo";
import { contextIn } from "../support/context";
import { deskOn } from "../support/desk";
import { connect, contextNow, filesWith } from "./support/connected";
import {
  charge,
  chargeblastAlert,
  dispute,
  eventOf,
  hoursAgo,
  isoOf,
  refund,
  SECRET,
  signed,
  stopEvent,
  warning,
} from "./support/providers";

afterEach(() => vi.useRealTimers());

function shop(context = contextNow()) {
  const stripe = connect(context, "stripe-webhook", {}, SECRET);
  const desk = deskOn("alerts", context);
  return {
    ...{ context, stripe, desk },
    async tell(...events) {
      for (const event of events) expect(await stripe.sign(event)).toBe(200);
      expect(await stripe.pull()).toMatchObject({ refused: [], error: null });
    },
    answers: async () =>
      Object.fromEntries(
        (await desk.all()).map((one) => [
          one.id,
          `${one.disposition} ${one.refund_amount}${one.unsure.length ? " unsure" : ""}`,
        ]),
      ),
  };
}
const paid = (n, more) => eventOf("charge.succeeded", charge(n, more));
const warned = (n) => eventOf("radar.early_fraud_warning.created", warning(n));
const stored = ({ store }) => store.sqlite.prepare("select count(*) from deliveries").pluck().get();

describe.each([
  ["stripe-webhook", warned(1), [eventOf("customer.created", { id: "cus_1", object: "customer" })]],
  ["chargeblast", chargeblastAlert(1), [{ id: "cb_1" }, { type: "merchant.enrolled" }]],
  ["chargebackstop", stopEvent("alert.created", 1), [stopEvent("representment.created", 1)]],
])("%s", (kind, alert, other) => {
  test("stores nothing that is unsigned, altered, too long or more than five minutes off, and passes over other types", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: hoursAgo(0) * 1000 });
    const context = contextNow();
    const source = connect(context, kind, {}, SECRET);
    const good = signed(kind, alert);
    const statuses = [
      await source.post({ ...good, headers: {} }),
      await source.post({ ...good, body: `${good.body} ` }),
      await source.sign(alert, { secret: `whsec_${btoa("another source's secret")}` }),
      await source.sign(alert, { at: hoursAgo(0) - 301 }),
      await source.sign(alert, { at: hoursAgo(0) + 301 }),
      await source.sign(JSON.stringify(alert).padEnd(1024 * 1024 + 1)),
    ];
    expect(statuses).toEqual([400, 400, 400, 400, 400, 413]);
    expect(source.health()).toMatchObject({ state: "new", error: null });
    expect([await source.sign(...other), stored(context)]).toEqual([200, 0]);

    for (const at of [hoursAgo(0) - 300, hoursAgo(0) + 300])
      expect(await source.sign(alert, { at, id: "msg_1" })).toBe(200);
    expect(stored(context)).toBe(1);
    vi.useRealTimers();
    expect(await source.pull()).toEqual({ taken: 1, refused: [], error: null });
    expect(await deskOn("alerts", context).all()).toHaveLength(1);
  });
});

test("Stripe's events give the same answers in any order, repeated and in any batches", async () => {
  const refunded = (n, amount, hours) =>
    eventOf("charge.refunded", charge(n, { amount_refunded: amount }), hoursAgo(hours));
  const events = [
    ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [paid(n), warned(n)]),
    ...[eventOf("refund.created", refund(2, { amount: 3000 })), refunded(2, 3000, 48)],
    ...[
      eventOf("refund.created", refund(3, { status: "pending" })),
      eventOf("refund.updated", refund(3), hoursAgo(40)),
    ],
    ...[eventOf("refund.created", refund(4)), refunded(4, 10_000, 48)],
    eventOf("refund.failed", refund(4, { status: "failed" }), hoursAgo(24)),
    eventOf("charge.dispute.created", dispute(5, { status: "warning_needs_response" })),
    eventOf("charge.dispute.updated", dispute(5), hoursAgo(30)),
    ...[refunded(6, 2000, 50), refunded(6, 4500, 40)],
    eventOf("charge.failed", charge(7, { status: "failed" }), hoursAgo(60)),
    eventOf("radar.early_fraud_warning.updated", warning(8, { actionable: false })),
  ];
  const { store } = contextNow();
  let run = 0;
  const steps = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: events.length, maxLength: events.length });
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(events, { minLength: events.length }), steps, async (order, steps) => {
      const { stripe, tell, answers, desk } = shop(contextIn(store, `run-${run++}`, isoOf(hoursAgo(0))));
      for (const [nth, event] of order.entries()) {
        await stripe.sign(event);
        if (steps[nth] === 0) await stripe.sign({ ...order[nth >> 1], id: `again-${nth}` });
        if (steps[nth] > 3) await tell();
      }
      await tell();
      expect(await answers()).toMatchObject({
        ...{ issfr_1: "REFUND_NOW 100.00", issfr_2: "PARTIAL_REFUND 70.00", issfr_3: "ALREADY_REFUNDED 0.00" },
        ...{ issfr_4: "REFUND_NOW 100.00", issfr_5: "ALREADY_CHARGED_BACK 0.00", issfr_6: "PARTIAL_REFUND 55.00" },
        issfr_7: "NO_MATCH 0.00",
      });
      expect(desk.view("issfr_8").document.text).toContain("not actionable");
    }),
    { numRuns: 8 },
  );
});

test.each([
  ["only part of it was captured", [paid(1, { amount_captured: 6000 })], "REFUND_NOW 60.00"],
  [
    "it was captured in two steps",
    [paid(1, { amount_captured: 6000 }), paid(1, { amount_captured: 2500 })],
    "REFUND_NOW 60.00",
  ],
  [
    "part of a partial capture was refunded",
    [paid(1, { amount_captured: 6000, amount_refunded: 1000 }), eventOf("refund.created", refund(1, { amount: 1000 }))],
    "PARTIAL_REFUND 50.00",
  ],
  [
    "a refund may be only the part that was not captured",
    [paid(1, { amount_captured: 5000 }), eventOf("refund.created", refund(1, { amount: 5000 }))],
    "NEEDS_REVIEW 0.00",
  ],
  ["a total may be only that part", [paid(1, { amount_captured: 6000, amount_refunded: 4000 })], "NEEDS_REVIEW 0.00"],
  [
    "its refund failed in the second that it was made",
    [
      paid(1),
      eventOf("charge.refunded", charge(1, { amount_refunded: 10_000 }), hoursAgo(48)),
      eventOf("refund.failed", refund(1, { status: "failed" })),
    ],
    "REFUND_NOW 100.00",
  ],
  ["it was never captured", [paid(1, { captured: false, amount_captured: 0 })], "NO_MATCH 0.00"],
  [
    "its refund is pending",
    [paid(1), eventOf("refund.created", refund(1, { status: "pending" }))],
    "NEEDS_REVIEW 0.00",
  ],
  [
    "its refunds are listed inside it",
    [paid(1, { amount_refunded: 2500, refunds: { data: [refund(1, { amount: 2500 })] } })],
    "PARTIAL_REFUND 75.00",
  ],
  [
    "it has only an inquiry",
    [paid(1), eventOf("charge.dispute.closed", dispute(1, { status: "warning_closed" }))],
    "REFUND_NOW 100.00",
  ],
  ["it is in yen", [paid(1, { currency: "jpy" })], "REFUND_NOW 10000"],
  ["it is in krónur, which Stripe counts in hundredths", [paid(1, { currency: "isk" })], "REFUND_NOW 100"],
  ["it is in dinars", [paid(1, { currency: "kwd" })], "REFUND_NOW 10.000"],
])("a warning on a charge when %s", async (_, events, answer) => {
  const { tell, answers, desk } = shop();
  desk.setPolicy({ settlement_currencies: ["USD", "JPY", "ISK", "KWD"] });
  await tell(warned(1));
  for (const event of events) await tell(event);
  expect(await answers()).toEqual({ issfr_1: answer });
});

test("one card charged again and again in a minute keeps each charge", async () => {
  const { tell, context } = shop();
  const same = (n) => paid(n, { payment_method_details: charge(1).payment_method_details });
  await tell(...[1, 2, 3].map(same));
  await tell(...[4, 5, 6].map(same));
  expect(storedLedger(context.store, context.workspace.id).byLast4("1001", { from: 0, until: Infinity })).toHaveLength(
    6,
  );
});

test("a day of events is one import, which agrees with Stripe's export and can be undone", async () => {
  const { tell, context, answers } = shop();
  for (const event of [paid(1), paid(2), paid(1), paid(3), eventOf("refund.created", refund(3))]) await tell(event);
  const [day, ...others] = importHistory(context, "alerts");
  expect([day.actor, day.result.files, others]).toMatchObject([
    "stripe-webhook (feed)",
    [{ added: { charge: 3, refund: 1 }, held: 1 }],
    [],
  ]);

  const file = `${context.store.home}/payments.csv`;
  writeFileSync(
    file,
    `id,Created date (UTC),Amount,Currency,Status,Amount Refunded\nch_3,${isoOf(hoursAgo(96))},100.00,usd,Refunded,100.00\n`,
  );
  expect(await importLedger(context, [file], {})).toMatchObject({
    refused: [],
    files: [{ added: { refund_total: 1 } }],
  });
  await tell(warned(2), warned(3));
  expect(await answers()).toEqual({ issfr_2: "REFUND_NOW 100.00", issfr_3: "ALREADY_REFUNDED 0.00" });
  await undoImport(context, day.id);
  expect(await answers()).toEqual({ issfr_2: "NO_MATCH 0.00", issfr_3: "ALREADY_REFUNDED 0.00" });
});

test.each([
  [
    "chargeblast",
    "al_1",
    [
      [chargeblastAlert(1)],
      [chargeblastAlert(1, { externalOrder: "ch_1" }), { type: "alert.updated" }],
      [chargeblastAlert(1), { type: "alert.refunded" }],
    ],
  ],
  [
    "chargebackstop",
    "netalrt_1",
    [
      [stopEvent("alert.created", 1)],
      [stopEvent("alert.updated", 1, { updated_at: isoOf(hoursAgo(0.5)) })],
      [
        stopEvent("alert.updated", 1, {
          updated_at: isoOf(hoursAgo(0.5)),
          status: "RESOLVED",
          transaction_refund_outcome: "REFUNDED",
        }),
      ],
    ],
  ],
])("%s: once it has refunded an alert, no earlier event makes it pay", async (kind, id, events) => {
  const { store } = contextNow();
  for (const order of ["012", "021", "102", "120", "201", "210"])
    for (const together of [false, true]) {
      const { context, tell, answers } = shop(contextIn(store, `w${order}-${together}`, isoOf(hoursAgo(0))));
      const source = connect(context, kind, {}, SECRET);
      await tell(paid(1));
      for (const [nth, which] of [...order].entries()) {
        await source.sign(...events[which]);
        if (together && nth < 2) continue;
        await source.pull();
        expect(await answers(), order).toEqual({
          [id]: order.indexOf("2") > nth ? "REFUND_NOW 100.00" : "ALREADY_REFUNDED 0.00",
        });
      }
    }
});

test("an alert that its provider closes and opens again is open", async () => {
  const { context, tell, answers } = shop();
  const source = connect(context, "chargebackstop", {}, SECRET);
  await tell(paid(1));
  const seen = [];
  for (const [nth, status] of ["ACTION_REQUIRED", "RESOLVED", "ACTION_REQUIRED"].entries()) {
    await source.sign(stopEvent("alert.updated", 1, { status, updated_at: isoOf(hoursAgo(1) + nth) }));
    await source.pull();
    seen.push((await answers()).netalrt_1);
  }
  expect(seen).toEqual(["REFUND_NOW 100.00", "NOTHING_TO_ANSWER 0.00", "REFUND_NOW 100.00"]);
});

test("what cannot be taken waits with its cause, masked, and does not hold up the rest", async () => {
  const { context, stripe, answers } = shop();
  const blast = connect(context, "chargeblast", {}, SECRET);
  for (const event of [paid(1), eventOf("refund.created", refund(2, { status: "teleported" })), warned(1)])
    await stripe.sign(event);
  await blast.sign('{"card": "4111111111111111", "amount": ');
  await blast.sign(chargeblastAlert(3, { card: "5555555555554444" }));
  expect(() => removeConnection(context, "source", "chargeblast")).toThrow("2 deliveries still to work");
  expect([(await stripe.pull()).taken, (await blast.pull()).taken]).toEqual([2, 1]);
  expect(listRefused(context)).toMatchObject([
    { source: "chargeblast", cause: expect.stringContaining("cut short") },
    { label: "refund.created re_2", cause: expect.stringContaining('"teleported" is not a state of a Stripe refund') },
  ]);
  expect(Object.keys(await answers()).sort()).toEqual(["al_3", "issfr_1"]);
  for (const text of ["4111111111111111", "5555555555554444", SECRET.slice(6)])
    expect(filesWith(context.store.home, text)).toEqual([]);

  const ids = listRefused(context).map(({ id }) => id);
  expect(retryRefused(context, [ids[0]])).toEqual(["chargeblast"]);
  expect((await blast.pull()).refused).toHaveLength(1);
  expect(() => dismissRefused(contextIn(context.store, "other"), ids)).toThrow("No refused delivery");
  expect(() => removeConnection(context, "source", "chargeblast")).toThrow("1 refused delivery");
  dismissRefused(context, ids);
  expect(troublesOf(context)).toEqual([]);
  removeConnection(context, "source", "chargeblast");
  expect(await blast.sign(chargeblastAlert(4))).toBe(404);
});

test("a source says when it lacks its secret, cannot read it, or has gone quiet", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const context = contextNow();
  const source = connect(context, "stripe-webhook", { quiet: "24" });
  const troubles = () => troublesOf(context).map(({ text }) => text);
  expect([await source.sign(paid(1)), troubles()]).toEqual([
    401,
    ["The source stripe-webhook needs its signing secret"],
  ]);
  source.change({}, `${SECRET}\n`);
  rmSync(`${context.store.home}/connections.key`);
  await expect(source.sign(paid(1))).rejects.toThrow("cannot check signatures");
  expect(source.health().error).toContain("connections.key");
  source.change({}, SECRET);
  expect(await source.sign(paid(1))).toBe(200);
  vi.advanceTimersByTime(24 * 3600_000);
  expect(troubles()).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(troubles()).toEqual(["The source stripe-webhook has brought nothing for 1 d 0 h"]);
});
