// Random days on each desk, held against a model of which things ought to be there.
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "@/lib/core/problem";
import { liveDesk } from "@/lib/workflow/desks/registry";
import { importHistory } from "@/lib/workflow/import/history";
import { markStale } from "@/lib/workflow/records/derive";
import { adjustmentsTo } from "@/lib/workflow/months/adjustments";
import { closingOf, reopenMonth } from "@/lib/workflow/months/closable";
import { closeMonth } from "@/lib/workflow/months/close";
import { toRefund } from "@/lib/workflow/desks/alerts/to-refund";
import { earnRule } from "../support/earn-rule";
import { verifyBytes } from "../support/packs";
import { contextIn, freshContext } from "../support/context";
import { deskOn, table } from "../support/desk";
import { charge, disputeDesk, entry } from "../support/dispute-desk";
import "../support/seed";

const THINGS = 5;
const day = (thing) => `2026-03-1${thing}`;

/** Each thing has one id and several versions. Things depend on each other: one charge, one station, one bank. */
const DESKS = {
  alerts: {
    id: (thing) => `A-10${thing}`,
    file: table("alert_id,network,issued_at,card_last4,transaction_date,transaction_amount,disputed_amount"),
    row: (thing, version) =>
      `A-10${thing},CDRN,2026-03-12T1${thing}:00:00Z,100${thing % 3},2026-03-09,200.00,${200 - version * 50}.00`,
    correction: (nth) => (nth % 2 ? { disputed_amount: "75.00" } : { card_last4: `100${nth % 3}` }),
    ruled: ["REFUND_NOW", "DUPLICATE_ALERT"],
    large: "160.00",
    policy: (nth) => ({ tolerance_floor: `${nth}.00`, max_coincidence: nth % 2 ? 0.0002 : 0.02 }),
  },
  cash: {
    id: (thing) => `C-${thing}`,
    file: table("case_number,branch,station,business_date,custodian,system_balance,counted_balance"),
    row: (thing, version) => `C-${thing},Elm,1,${day(thing)},Ann,500.00,${480 - version * 5}.00`,
    correction: (nth) => (nth % 2 ? { custodian: "Bo" } : { station: String(nth) }),
    ruled: ["TRUE-DIFFERENCE", "RECURRING-PATTERN"],
    large: "25.00",
    policy: (nth) => ({ recurrence_count: 2 + (nth % 3), review_threshold: `${20 + nth}.00` }),
  },
  drop: {
    id: (thing) => `B-${day(thing)}`,
    file: table("bank,gaming_date,team,counted,expected"),
    row: (thing, version) => `B,${day(thing)},${thing % 2 ? "RED" : "BLUE"},${[8990, 8700, 9000][version]}.00,9000.00`,
    correction: (nth) => (nth % 2 ? { drop_counted: "8995.00" } : { cause: "DEVICE_FAULT" }),
    ruled: ["RECONCILED", "IN_TOLERANCE_NOISE", "STRUCTURED_BIAS"],
    large: "100.00",
    policy: (nth) => ({ tolerance_floor: `${nth * 100}.00`, sessions_to_convict: 1 + (nth % 2) }),
  },
};

const MONTH = "2026-03";

/** Some have a rule, some a second approval, and some both. */
const policyOf = ({ policy, ruled, large }, nth) => ({
  ...policy(nth),
  ...(nth > 1 && nth < 5 && { standing_rules: [{ name: "usual", codes: ruled }] }),
  ...(nth > 2 && { second_approval: { above: large } }),
});

const LEDGER_ROWS = [
  ...[0, 1, 2].map((nth) => entry("refund", `R-${nth}`, "2026-03-10T08:00:00Z", "60.00", `TX-${nth}`)),
  entry("chargeback", "CB-1", "2026-03-12T23:00:00Z", "200.00", "TX-1"),
  charge({ id: "TX-TWIN", last4: "1002", at: "2026-03-09T18:01:00Z" }),
  charge({ id: "TX-LATE", last4: "9999", at: "2026-03-13T07:00:00Z" }),
];

const thing = fc.nat(THINGS - 1);
const stepOf = fc.record({
  does: fc.constantFrom(
    ..."send send send correct confirm confirm resolve void undo unsend policy ledger".split(" "),
    ..."approve close close reopen".split(" "),
  ),
  batch: fc.uniqueArray(fc.tuple(thing, fc.nat(2)), { minLength: 1, selector: ([one]) => one }),
  thing,
  nth: fc.nat(5),
  takesBack: fc.boolean(),
});

const attempt = (act) =>
  (async () => act())().catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });

async function play(name, context, steps, firstPolicy) {
  const [desk, books, shape] = [deskOn(name, context), disputeDesk(context), DESKS[name]];
  const { settledFields, codes } = liveDesk(name).desk;
  if (name === "alerts") await books.load(...[0, 1, 2].map((nth) => charge({ id: `TX-${nth}`, last4: `100${nth}` })));
  if (name === "alerts") earnRule(context, "REFUND_NOW");
  desk.setPolicy(policyOf(shape, firstPolicy));
  const sent = [];
  let closed = null;
  const state = async (whole) =>
    (await desk.all()).map((row) =>
      whole && ["waiting", "flagged"].includes(row.status)
        ? row
        : [
            row.id,
            row.status,
            row.final_outcome,
            row.final_amount,
            row.sessions_flagged,
            ...settledFields.map((field) => row[field]),
          ],
    );

  const isOpen = ({ status }) => ["waiting", "flagged", "awaiting_approval"].includes(status);
  const ofMonth = async () =>
    new Map(
      (await desk.all())
        .filter(({ month }) => month === MONTH)
        .map((row) => [
          row.id,
          [row.status, row.final_outcome, row.final_amount, row.confirmed_by, row.sessions_flagged].join(),
        ]),
    );

  /** Settles what it can first, since a random month is seldom ready. */
  async function close() {
    for (const { id } of [...(await desk.all()), ...(await desk.all())]) {
      const { status, confirmBar, code } = desk.view(id);
      const settle = () => (confirmBar === null ? desk.confirm(id) : desk.resolve(id, code, "20.00"));
      await attempt(() => (status === "awaiting_approval" ? desk.approve(id) : isOpen({ status }) && settle()));
    }
    const rows = (await desk.all()).filter(({ month }) => month === MONTH);
    let pack;
    const closing = await attempt(() => closeMonth(context, name, MONTH, { deliver: (bytes) => (pack = bytes) }));
    if (rows.length > 0) expect(Boolean(closing), "closes").toBe(!closed && !rows.some(isOpen));
    if (!closing) return;
    expect(await verifyBytes(pack)).toMatchObject({ faults: [], fingerprint: closing.fingerprint });
    closed = await ofMonth();
  }

  for (const [turn, { does, batch, thing, nth, takesBack }] of steps.entries()) {
    const id = shape.id(thing);
    const record = desk.view(id);
    const before = await state(false);
    // Each gives the way to take it back at once, where that must restore everything.
    const acts = {
      async send() {
        const worked = await desk.send({ [`day-${turn}.csv`]: shape.file(...batch.map((pair) => shape.row(...pair))) });
        const own = { ...worked, ids: batch.map(([one]) => shape.id(one)) };
        sent.push(own);
        const isPlain = batch.every(([one]) => !desk.view(shape.id(one)).events.some(({ kind }) => kind === "voided"));
        return isPlain && (() => desk.unsend(sent.pop()));
      },
      unsend: () => sent.length > 0 && desk.unsend(sent.splice(nth % sent.length, 1)[0]),
      async ledger() {
        if (name !== "alerts") return null;
        const { files } = await books.load(LEDGER_ROWS[nth]);
        return files[0].held === 0 && (() => desk.unsend({ importId: importHistory(context, name)[0].id }));
      },
      policy: () => void desk.setPolicy(policyOf(shape, nth)),
      correct: () => record && desk.correct(id, shape.correction(nth)) && (() => desk.undo(id)),
      confirm: () => record && desk.confirm(id) && (() => desk.undo(id)),
      resolve: () => record && desk.resolve(id, codes(record.policy)[nth].code, "20.00"),
      void: () => record && desk.void(id) && (() => desk.undo(id)),
      undo: () => void (record && desk.undo(id)),
      approve: () => record && desk.approve(id, nth % 2 ? "Sue" : "ada") && (() => desk.undo(id)),
      close,
      reopen() {
        reopenMonth(context, name, { month: MONTH, reason: "A late sheet." });
        closed = null;
      },
    };
    const takeBack = await attempt(acts[does]);
    if (record?.closedIn && ["correct", "resolve", "void", "undo"].includes(does))
      expect(desk.view(id).version, "a closed record").toBe(record.version);
    if (takeBack && takesBack) {
      await takeBack();
      // What an act has made sure, a rule may confirm, and that is the rule's own act.
      const byRule = (await desk.all()).filter((row) => row.confirmed_by === "rule:usual").map((row) => row.id);
      const asBefore = ([key, status, ...rest]) => [key, byRule.includes(key) ? "by rule" : status, ...rest];
      expect((await state(false)).map(asBefore), `taking back ${does}`).toEqual(before.map(asBefore));
    }

    const stored = await state(true);
    markStale(context, name);
    expect(await state(true), "a fresh decision").toEqual(stored);

    const voided = Object.keys(await desk.each("id", { status: "voided" }));
    const listed = Object.keys(await desk.each("id")).filter((key) => !key.endsWith("-DRIFT"));
    expect([...listed, ...voided].sort(), "what is there").toEqual([...new Set(sent.flatMap(({ ids }) => ids))].sort());
    for (const key of voided) expect(desk.view(key).events.some(({ kind }) => kind === "voided")).toBe(true);

    for (const row of await desk.all()) {
      const { policy, listing, events } = desk.view(row.id);
      const isLarge = Math.abs(listing.amount?.minor ?? 0) > 100 * Number(policy.second_approval.above ?? Infinity);
      if (!isOpen(row) && isLarge) expect(row.approved_by, "a second approval").toBe("Sue");
      if (row.confirmed_by !== "rule:usual") continue;
      expect(policy.standing_rules[0].codes).toContain(row.final_outcome);
      expect(events.findLast(({ kind }) => kind === "confirmed").actor).toBe("rule:usual");
    }
    if (name === "alerts") expect(toRefund(context).filter((refund) => isOpen(desk.view(refund.id)))).toEqual([]);
    if (closed) {
      const now = await ofMonth();
      const changed = [...new Set([...closed.keys(), ...now.keys()])].filter((key) => closed.get(key) !== now.get(key));
      const adjusted = adjustmentsTo(context, closingOf(context, name, MONTH)).map((one) => one.id);
      expect(adjusted, "adjustments").toEqual(expect.arrayContaining(changed));
    }

    const paid = "select sum(amount) from payments where workspace_id = ? and released_by is null group by charge_id";
    for (const sum of context.store.sqlite.prepare(paid).pluck().all(context.workspace.id))
      expect(sum).toBeLessThanOrEqual(20_000);
    const paying = (await desk.all()).filter((row) => row.status === "waiting" && Number(row.refund_amount) > 0);
    expect(new Set(paying.map((row) => row.matched_txn_id)).size).toBe(paying.length);
  }
}

test.each(Object.keys(DESKS))(
  "on the %s desk nothing is lost, stale, paid twice or changed unseen in a closed month, and an undo restores",
  async (name) => {
    const { store } = freshContext();
    let run = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(stepOf, { minLength: 8, maxLength: 24 }), fc.nat(5), (steps, firstPolicy) =>
        play(name, contextIn(store, `run-${run++}`), steps, firstPolicy),
      ),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 12), endOnFailure: true },
    );
  },
  900_000,
);
