import { afterEach, expect, test, vi } from "vitest";
import { tryOut } from "@/lib/workflow/connections/try-out";
import { deskOn } from "../support/desk";
import { connect, contextNow } from "./support/connected";
import { charge, dispute, eventOf, hoursAgo, KEY, refund, stripeApi, warning } from "./support/providers";

afterEach(() => vi.useRealTimers());

async function shop(charges = 3) {
  const [api, context] = [await stripeApi(), contextNow()];
  api.lists.charges.push(...Array.from({ length: charges }, (_, n) => charge(n, { created: hoursAgo(96) + n })));
  const source = connect(context, "stripe", { apiUrl: api.url }, KEY);
  const desk = deskOn("alerts", context);
  const held = () =>
    context.store.sqlite.prepare("select count(*) from ledger_rows where kind = 'charge'").pluck().get();
  return { api, context, source, desk, held, warnings: api.lists["radar/early_fraud_warnings"] };
}

test("it pages through a throttled and dropped line, goes on from where it failed, and then follows later changes", async () => {
  const { api, source, desk, held, warnings } = await shop(250);
  api.lists.refunds.push(refund(1));
  api.lists.disputes.push(dispute(2));
  warnings.push(warning(0), warning(1), warning(2), warning(249));
  api.faults = { 2: 429, 4: "drop", 6: 403 };
  expect((await source.pull()).error).toBe("Stripe: The provided key '…' does not have the required permissions.");
  expect([held(), await desk.all(), source.health().state]).toEqual([100, [], "failing"]);

  expect((await source.pull()).error).toBeNull();
  expect(api.requests[6].query.get("starting_after")).toBe("ch_150");
  expect([held(), source.health().state]).toEqual([250, "working"]);
  expect(await desk.each("disposition")).toEqual({
    issfr_0: "REFUND_NOW",
    issfr_1: "ALREADY_REFUNDED",
    issfr_2: "ALREADY_CHARGED_BACK",
    issfr_249: "REFUND_NOW",
  });
  // The last charge is four days old, and the pull shows that nothing came after it.
  expect(desk.view("issfr_0").outcome.warnings).toEqual([]);

  const later = (type, object) => eventOf(type, object, Math.ceil(Date.now() / 1000));
  api.lists.events.push(later("refund.failed", refund(1, { status: "failed" })), later("refund.created", refund(0)));
  api.lists.events.push(...Array.from({ length: 110 }, (_, n) => later("charge.succeeded", charge(300 + n))));
  api.lists.events.push(later("radar.early_fraud_warning.created", warning(300)));
  // The newest page alone would show a warning without its charge.
  api.faults = { [api.requests.length + 2]: 403 };
  await source.pull();
  expect([held(), await desk.all()]).toMatchObject([250, { length: 4 }]);
  expect((await source.pull()).taken).toBe(113);
  expect(await desk.each("disposition")).toMatchObject({
    issfr_0: "ALREADY_REFUNDED",
    issfr_1: "REFUND_NOW",
    issfr_300: "REFUND_NOW",
  });
  expect([(await source.pull()).taken, held()]).toEqual([0, 360]);
  expect([new Set(api.requests.map(({ method }) => method)), api.overLimit]).toEqual([new Set(["GET"]), 0]);
});

test("after a pause longer than Stripe keeps its events, the lists are read again", async () => {
  const { api, source, desk, warnings } = await shop();
  warnings.push(warning(1));
  await source.pull();
  api.lists.refunds.push(refund(1));
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.now() + 30 * 86_400_000 });
  await source.pull();
  expect(await desk.each("disposition")).toEqual({ issfr_1: "ALREADY_REFUNDED" });
});

test("a warning of the first day still finds its charge, and earlier warnings stay out", async () => {
  const { api, source, desk, warnings } = await shop();
  api.lists.charges.push(charge(7, { created: hoursAgo(24 * 209) }));
  warnings.push(warning(7, { created: hoursAgo(24 * 29.9) }), warning(1, { created: hoursAgo(24 * 30.1) }));
  await source.pull();
  expect(await desk.each("matched_txn_id")).toEqual({ issfr_7: "ch_7" });
});

test("a key that can write is not kept, a redirect is not followed, and a test takes nothing", async () => {
  const { api, context, source, held } = await shop();
  expect(() => source.change({}, "sk_test_movesMoney")).toThrow("give a restricted key");
  expect(() => source.change({ apiUrl: "http://127.0.0.1:1" })).toThrow("give it again, since apiUrl changes");
  expect([await tryOut(context, "source", "STRIPE"), held()]).toEqual([expect.stringContaining("can read"), 0]);
  api.faults[api.requests.length + 1] = 307;
  expect((await source.pull()).error).not.toBeNull();
  expect(api.requests.map(({ pathname }) => pathname)).not.toContain("/elsewhere");
  source.change({}, "rk_test_another");
  await expect(tryOut(context, "source", "stripe")).rejects.toThrow("stripe: Stripe refused the key.");
});
