import { describe, expect, test } from "vitest";
import { trackRecordOf } from "@/lib/desks/supervision";
import { nameSchema } from "@/lib/workflow/access/roles";
import { toRefund } from "@/lib/workflow/desks/alerts/to-refund";
import { confirmInBulk } from "@/lib/workflow/records/review";
import { saveReviewed } from "@/lib/workflow/report/save-corpus";
import { auditPage } from "@/lib/workflow/supervision/audit";
import { replayRules } from "@/lib/workflow/supervision/replay-rules";
import { isSpotChecked, ruleStandings } from "@/lib/workflow/supervision/rules";
import { assignRecord } from "@/lib/workflow/supervision/team";
import { deskOn, table } from "../../support/desk";
import { charge, disputeDesk, LATE_CHARGE } from "../../support/dispute-desk";
import { earnRule } from "../../support/earn-rule";

const counts = table("bank,gaming_date,team,counted,expected");
/** Each bank has one count, so that none has a pattern. */
const sheet = (variances) => ({
  "counts.csv": counts(
    ...Object.entries(variances).map(([bank, by]) => `${bank},2026-03-02,RED,${(9000 + by).toFixed(2)},9000.00`),
  ),
});
const idOf = (bank) => `${bank}-2026-03-02`;
const SMALL = { standing_rules: [{ name: "small", codes: ["RECONCILED", "IN_TOLERANCE_NOISE"], up_to: "5.00" }] };

describe("a standing rule", () => {
  test("takes its codes up to and including its limit, either way", async () => {
    const desk = deskOn("drop");
    desk.setPolicy(SMALL);
    await desk.send(sheet({ A: 0, B: 5, C: -5, D: 5.01, E: -5.01, F: 300 }));
    expect(Object.values(await desk.each("confirmed_by"))).toEqual([...Array(3).fill("rule:small"), null, null, null]);
    expect((await desk.all())[0]).toMatchObject({ status: "confirmed", in_bulk: false, policy_version: 2 });
  });

  test("takes what was waiting when it is saved, but nothing that a person has begun with", async () => {
    const desk = deskOn("drop");
    await desk.send(sheet({ A: 0, B: 0, C: 0, D: 0 }));
    desk.correct(idOf("B"), { team: "BLUE" });
    desk.flag(idOf("C"));
    await assignRecord(desk.context, "drop", idOf("D"), "Tom");
    desk.setPolicy(SMALL);
    expect(Object.values(await desk.each("status"))).toEqual(["confirmed", "waiting", "flagged", "waiting"]);
  });

  test("leaves a record that is unsure, has a warning or needs a second approval", async () => {
    const desk = deskOn("cash");
    const codes = ["TRUE-DIFFERENCE", "UNCLEAR-NEEDS-REVIEW"];
    const drawers = table("case_number,branch,station,business_date,custodian,system_balance,counted_balance");
    const policy = { standing_rules: [{ name: "all", codes }], second_approval: { above: "50.00" } };
    desk.setPolicy(policy);
    await desk.send({ "a.csv": drawers("C-1,Elm,1,2026-03-02,Ann,500.00,497.00") });
    expect(desk.view("C-1")).toMatchObject({ status: "waiting", mark: "unsure" });
    desk.setPolicy({ ...policy, required_panels: ["header"] });
    await desk.send({
      "b.csv": drawers("C-2,Elm,2,2099-03-02,Bo,500.00,497.00", "C-3,Elm,3,2026-03-02,Cy,500.00,443.00"),
    });
    expect(await desk.each("status")).toEqual({ "C-1": "confirmed", "C-2": "waiting", "C-3": "waiting" });
  });

  test("does not take back what a person undid, or what a revision reopened", async () => {
    const desk = deskOn("drop");
    desk.setPolicy(SMALL);
    await desk.send(sheet({ A: 0, B: 0 }));
    desk.undo(idOf("A"));
    await desk.send(sheet({ B: 2 }));
    desk.setPolicy({ ...SMALL, tolerance_floor: "30.00" });
    expect(Object.values(await desk.each("status"))).toEqual(["waiting", "waiting"]);
    expect(desk.view(idOf("B")).reopened).toBe(true);
  });

  test("takes a record again whose import was undone and repeated", async () => {
    const desk = deskOn("drop");
    desk.setPolicy(SMALL);
    await desk.unsend(await desk.send(sheet({ A: 0 })));
    await desk.send(sheet({ A: 0 }));
    expect(desk.view(idOf("A")).settledBy).toBe("rule:small");
  });

  test("waits for the whole batch, so that it never confirms what a later row changes", async () => {
    const desk = deskOn("drop");
    desk.setPolicy({ standing_rules: [{ name: "noise", codes: ["IN_TOLERANCE_NOISE"] }] });
    const banks = Array.from({ length: 90 }, (_, nth) => `B${nth}`);
    const day = (date) => banks.map((bank) => `${bank},2026-03-0${date},RED,8995.00,9000.00`);
    await desk.send({ "late-first.csv": counts(...day(3), ...day(2), ...day(1)) });
    const third = (await desk.all()).filter(({ gaming_date }) => gaming_date === "2026-03-03");
    expect(new Set(third.map(({ verdict, status }) => `${verdict} ${status}`))).toEqual(
      new Set(["STRUCTURED_BIAS waiting"]),
    );
    expect(third.flatMap(({ id }) => desk.view(id).events)).toEqual([]);
  });

  test("gives no answer key, and nobody can sign in its name", async () => {
    const desk = deskOn("drop");
    desk.setPolicy(SMALL);
    await desk.send(sheet({ A: 0 }));
    await expect(saveReviewed(desk.context, "drop", "ours")).rejects.toThrow("No record has been opened and confirmed");
    expect(nameSchema.safeParse("rule:small").success).toBe(false);
  });

  test.each([
    [[{ name: "a", codes: ["NO_SUCH"] }], /standing_rules\[0\]\.codes/],
    [[{ name: "a", codes: [] }], /choose at least one/],
    [["Ties", "ties"].map((name) => ({ name, codes: ["RECONCILED"] })), /two rules have one name/],
  ])("is refused when it makes no sense (%#)", (standing_rules, cause) => {
    expect(() => deskOn("drop").setPolicy({ standing_rules })).toThrow(cause);
  });
});

test("a replay goes by the engine's first answer, and names what people decided otherwise", async () => {
  const desk = deskOn("drop");
  await desk.send(sheet({ A: 0, B: 0, C: 0, D: 0, E: 0, F: 300, G: 0 }));
  desk.confirm(idOf("A"));
  desk.correct(idOf("B"), { drop_counted: "8000.00" });
  desk.confirm(idOf("B"));
  desk.resolve(idOf("C"), "COUNT_INCOMPLETE");
  desk.void(idOf("D"));
  desk.correct(idOf("F"), { drop_counted: "9000.00" });
  desk.confirm(idOf("F"));
  desk.resolve(idOf("G"), "RECONCILED");
  const [{ summary, overruled }] = replayRules(desk.context, "drop", SMALL);
  expect(summary).toBe("The rule small would have taken 6 records so far. People have decided 5 of them, 3 otherwise.");
  expect(overruled.map(({ id, decided }) => [id[0], decided])).toEqual([
    ["D", null],
    ["C", "COUNT_INCOMPLETE"],
    ["B", "OUT_OF_TOLERANCE"],
  ]);

  // A store from before first answers were kept.
  desk.context.store.sqlite.exec("delete from suggestions");
  expect(replayRules(desk.context, "drop", SMALL)[0].summary).toMatch(
    /taken 5 records.* 4 of them, 2 otherwise\. Left out: 2 records/,
  );
});

describe("on the dispute desk", () => {
  const REFUNDS = { standing_rules: [{ name: "refunds", codes: ["REFUND_NOW"] }] };
  async function shop(alerts) {
    const desk = deskOn("alerts");
    const books = disputeDesk(desk.context);
    const own = (nth) => ({ last4: String(1000 + nth), amount: `${100 + 10 * nth}.00` });
    await books.load(
      LATE_CHARGE,
      ...Array.from({ length: alerts }, (_, nth) => charge({ id: `TX-${nth}`, ...own(nth) })),
    );
    await books.work(...Array.from({ length: alerts }, (_, nth) => ({ id: `PA-${nth}`, ...own(nth) })));
    desk.setPolicy(REFUNDS);
    return { ...desk, standing: () => ruleStandings(desk.context, "alerts")[0] };
  }

  test("the upper bound falls below 1 % at 381 decisions with none against, and at 563 with one", () => {
    // Wilson's upper end with no error is z² / (n + z²), and z² is 3.8415.
    expect([380, 381].map((decisions) => trackRecordOf(decisions, 0).toGo)).toEqual([1, 0]);
    expect([562, 563].map((decisions) => trackRecordOf(decisions, 1).toGo)).toEqual([1, 0]);
    expect(trackRecordOf(0, 0)).toMatchObject({ bound: null, toGo: 381 });
  });

  test("a rule is earned one by one, leaves a sample to people, and goes off when they overrule it", async () => {
    const desk = await shop(120);
    earnRule(desk.context, "REFUND_NOW", 379);
    confirmInBulk(desk.context, "alerts", ["PA-0", "PA-1", "PA-2"].map(desk.seen));
    desk.confirm("PA-3");
    expect(await desk.all({ status: "confirmed" })).toHaveLength(4);
    expect(desk.standing()).toMatchObject({ on: false, record: { decisions: 380, toGo: 1 } });

    desk.confirm("PA-4");
    const left = (await desk.all({ status: "waiting" })).map(({ id }) => desk.view(id));
    const sampled = Array.from({ length: 115 }, (_, nth) => `PA-${nth + 5}`).filter((id) => isSpotChecked(1, id));
    expect(sampled.length).toBeGreaterThan(1);
    expect(left.map(({ id }) => id).sort()).toEqual(sampled.sort());
    expect(left[0]).toMatchObject({ spotCheck: "refunds", bulk: false });
    expect(desk.standing()).toMatchObject({ on: true, confirmed: 115 - sampled.length });
    expect(toRefund(desk.context)).toHaveLength(120 - sampled.length);

    desk.resolve(left[0].id, "NO_MATCH");
    expect(desk.standing()).toMatchObject({ on: false, record: { decisions: 382, overruled: 1 } });
    desk.undo(left[0].id);
    const switches = auditPage(desk.context, { about: "policy", q: "Switched" }, false).rows;
    expect(switches.map(({ changes }) => changes[0].after)).toEqual(["on", "off", "on"]);
  });

  test("a long good past does not hide a rule that has gone bad", async () => {
    const desk = await shop(4);
    await desk.all();
    earnRule(desk.context, "REFUND_NOW", 4000);
    for (const id of ["PA-0", "PA-1", "PA-2"]) desk.resolve(id, "NO_MATCH");
    expect(desk.standing().on).toBe(true);
    desk.resolve("PA-3", "NO_MATCH");
    expect(desk.standing()).toMatchObject({ on: false, record: { decisions: 1000, overruled: 4 } });
  });

  test("the sample is one record in twenty", () => {
    const sampled = Array.from({ length: 20_000 }, (_, nth) => isSpotChecked(7, `A-${nth}`)).filter(Boolean).length;
    // Three standard deviations.
    expect(Math.abs(sampled - 1000)).toBeLessThan(93);
  });
});
