import fc from "fast-check";
import { Webhook } from "standardwebhooks";
import { afterEach, expect, test, vi } from "vitest";
import { InputError } from "@/lib/core/problem";
import { troublesOf } from "@/lib/workflow/connections/health";
import { dismissMessage, resend, sentMessages } from "@/lib/workflow/connections/send";
import { markRefundSent } from "@/lib/workflow/desks/alerts/refund-sent";
import { toRefund } from "@/lib/workflow/desks/alerts/to-refund";
import { importHistory } from "@/lib/workflow/import/history";
import { undoImport } from "@/lib/workflow/import/undo";
import { refreshStale } from "@/lib/workflow/records/refresh";
import { undoLast } from "@/lib/workflow/records/undo";
import { contextIn, freshContext } from "../support/context";
import { deskOn, table } from "../support/desk";
import { charge, disputeDesk, entry, LATE_CHARGE } from "../support/dispute-desk";
import { earnRule } from "../support/earn-rule";
import { connect } from "./support/connected";
import { receiver } from "./support/loopback";

afterEach(() => vi.useRealTimers());

async function shop(context = freshContext(), settings = {}) {
  const system = await receiver();
  const hook = connect(context, "webhook", { url: system.url, ...settings });
  const [alerts, desk] = [disputeDesk(context), deskOn("alerts", context)];
  await alerts.load(charge(), LATE_CHARGE);
  await alerts.work({});
  const heard = async () => (await hook.send(), system.posts.splice(0).map(({ event }) => event));
  return { context, system, hook, alerts, desk, heard, messages: () => sentMessages(context, "webhook", 50) };
}

test("a confirm is posted once, signed, with the refund to send, and taking it back is posted too", async () => {
  const { context, system, hook, desk, heard } = await shop();
  expect(() => context.store.write(() => [desk.confirm("PA-1"), desk.confirm("PA-1")])).toThrow("already confirmed");
  expect(await heard()).toEqual([]);

  desk.confirm("PA-1");
  await Promise.all([hook.send(), hook.send()]);
  expect(system.posts).toHaveLength(1);
  const { body, headers } = system.posts.pop();
  const { type, data } = new Webhook(hook.madeSecret).verify(body, headers);
  expect([type, data]).toMatchObject([
    "record.settled",
    {
      workspace: "default",
      desk: "alerts",
      id: "PA-1",
      record: { confirmed_by: "Ada" },
      refund: { charge_id: "TX-1", amount: "200.00", currency: "USD" },
    },
  ]);
  expect(toRefund(context)[0].cautions).toEqual(["The webhook webhook is told of this refund, and may send it."]);
  expect(() => undoLast(context, "alerts", desk.seen("PA-1"))).toThrow("say that it was not paid");
  desk.undo("PA-1");
  desk.confirm("PA-1");
  expect(await heard()).toMatchObject([
    { type: "record.reopened", data: { status: "waiting", record: null } },
    { type: "record.settled", data: { refund: { id: data.refund.id } } },
  ]);
});

test("it waits for the second approval, tells of a rule's confirm, and keeps to its desk", async () => {
  const { context, alerts, desk, heard } = await shop(freshContext(), { desk: "alerts" });
  desk.setPolicy({ second_approval: { above: "100.00" } });
  desk.confirm("PA-1");
  const drop = deskOn("drop", context);
  await drop.send({ "a.csv": table("bank,gaming_date,team,counted,expected")("A,2026-03-02,RED,9.00,9.00") });
  drop.confirm("A-2026-03-02");
  expect(await heard()).toEqual([]);
  desk.approve("PA-1");
  expect(await heard()).toMatchObject([{ data: { record: { approved_by: "Sue" } } }]);

  earnRule(context, "NO_MATCH");
  desk.setPolicy({ standing_rules: [{ name: "none", codes: ["NO_MATCH"] }] });
  await alerts.work({ id: "PA-2", last4: "5555", amount: "3.00" });
  expect(await heard()).toMatchObject([{ data: { id: "PA-2", refund: null, record: { confirmed_by: "rule:none" } } }]);
});

test("it is tried for two days under one id, follows no redirect, heeds Retry-After, and can be sent again", async () => {
  const { context, system, hook, desk, messages } = await shop();
  vi.useFakeTimers({ toFake: ["Date"] });
  desk.confirm("PA-1");
  system.answers.push(
    [307, { location: "/elsewhere" }],
    "drop",
    [429, { "retry-after": "3600" }],
    ...Array(8).fill(500),
  );
  const waits = [];
  for (let message = messages()[0]; message.state === "waiting"; message = messages()[0]) {
    waits.push(message.dueAt - Date.now());
    vi.setSystemTime(message.dueAt - 1);
    expect(await hook.send()).toEqual({ sent: 0, error: null });
    vi.setSystemTime(message.dueAt);
    expect((await hook.send()).error).not.toBeNull();
  }
  const least = [0, 5, 30, 3600, 600, 1800, 3600, 7200, 21_600, 50_400, 86_400];
  expect(waits.map((wait, nth) => wait >= least[nth] * 1000 && wait <= least[nth] * 1100)).toEqual(
    least.map(() => true),
  );
  expect(troublesOf(context).map(({ text }) => text)).toEqual([
    "The webhook webhook is failing",
    "The webhook webhook has 1 message that could not be sent",
  ]);

  expect(() => resend(contextIn(context.store, "other"), "webhook", messages()[0].id)).toThrow("no such message");
  dismissMessage(context, "webhook", messages()[0].id);
  expect(troublesOf(context)).toHaveLength(1);
  resend(context, "webhook", messages()[0].id);
  expect([await hook.send(), troublesOf(context)]).toEqual([{ sent: 1, error: null }, []]);
  expect(new Set(system.posts.map(({ url, headers, body }) => url + headers["webhook-id"] + body)).size).toBe(1);
  expect(system.posts).toHaveLength(12);
});

test.each([
  [
    "was marked as sent",
    ({ context, desk }) => markRefundSent(context, { ...desk.seen("PA-1"), at: context.now() }),
    [["record.settled", null]],
  ],
  [
    "is in the ledger",
    ({ alerts }) => alerts.load(entry("refund", "R1", "2026-03-13T08:30:00Z", "200.00")),
    [["record.settled", null]],
  ],
  [
    "is in the ledger in part",
    ({ alerts }) => alerts.load(entry("refund", "R1", "2026-03-13T08:30:00Z", "50.00")),
    [["record.settled", "150.00"]],
  ],
  [
    "was overtaken by a chargeback",
    ({ alerts }) => alerts.load(entry("chargeback", "C1", "2026-03-13T08:30:00Z")),
    [["record.reopened", null]],
  ],
  ["was undone", ({ desk }) => desk.undo("PA-1"), [["record.reopened", null]]],
])("a late message asks for no more than is owed, where the refund %s meanwhile", async (_, meanwhile, expected) => {
  const own = await shop();
  own.desk.confirm("PA-1");
  own.system.answers.push(410);
  await own.heard();
  const [{ id, state }] = own.messages();
  expect(state).toBe("failed");
  own.alerts.setClock("2026-03-13T09:00:00Z");
  await meanwhile(own);
  const again = () => resend(own.context, "webhook", id);
  if (expected[0][0] === "record.reopened") expect(again).toThrow("has changed since");
  else again();
  expect((await own.heard()).map(({ type, data }) => [type, data.refund?.amount ?? null])).toEqual(expected);
});

test("whatever is done to a record, and however the line fails, the last word that a receiver has of it is true", async () => {
  const { store } = freshContext();
  const undoLatest = async ({ context }, isLedger) => {
    const latest = importHistory(context, "alerts").find(
      ({ target, undoable }) => undoable && (target === "ledger") === isLedger,
    );
    if (latest) await undoImport(context, latest.id);
  };
  const ACTS = {
    confirm: ({ desk }) => desk.confirm("PA-1"),
    flag: ({ desk }) => desk.flag("PA-1"),
    resolve: ({ desk }) => desk.resolve("PA-1", "NO_MATCH"),
    undo: ({ desk }) => desk.undo("PA-1"),
    void: ({ desk }) => desk.void("PA-1"),
    correct: ({ desk }) => desk.correct("PA-1", { disputed_amount: "120.00" }),
    refund: ({ alerts }) => alerts.load(entry("refund", "R0", "2026-03-10T00:00:00Z", "20.00")),
    revise: ({ alerts }) => alerts.work({ disputed: "150.00" }),
    undoLedger: (own) => undoLatest(own, true),
    undoAlert: (own) => undoLatest(own, false),
    fail: ({ system, hook }) => (system.answers.push(500), hook.send()),
    send: ({ hook }) => hook.send(),
  };
  let run = 0;
  const acts = fc.array(fc.constantFrom("confirm", "confirm", "undo", ...Object.keys(ACTS)), {
    minLength: 6,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(acts, async (names) => {
      const own = await shop(contextIn(store, `run-${run++}`));
      for (const name of names) {
        await (async () => ACTS[name](own))().catch((error) => expect(error).toBeInstanceOf(InputError));
        await refreshStale(own.context, "alerts");
      }
      own.system.answers.length = 0;
      own.hook.change({});
      const heard = (await own.heard()).map(({ type, data }) => ({ type, version: data.version }));
      const isSettled = ["confirmed", "resolved"].includes(own.desk.view("PA-1").status);
      expect(heard.at(-1)?.type === "record.settled").toBe(isSettled);
      expect(heard).toEqual(heard.toSorted((a, b) => a.version - b.version));
    }),
    { numRuns: 30 },
  );
});
