// The verdict table and what a bank carries, at their boundaries. The band is 50.00 unless a test says otherwise.
import { describe, expect, test } from "vitest";
import { bank, sheet, work } from "./sheets";

const verdicts = (...sessions) => work(bank(...sessions)).map(({ verdict }) => verdict);
const last = (...sessions) => work(bank(...sessions)).at(-1);
const slip = (code) => ({ recorded: [`SLIP: ${code}`] });
const [NOISE, BIAS, TEAM] = ["IN_TOLERANCE_NOISE", "STRUCTURED_BIAS", "TEAM_LINKED"];

describe("one session", () => {
  test.each([
    [99, "RECONCILED"],
    [-100, NOISE],
    [-5000, NOISE],
    [5001, "OUT_OF_TOLERANCE"],
    [null, "COUNT_INCOMPLETE"],
  ])("a variance of %s cents is %s", (off, verdict) => expect(last({ off }).verdict).toBe(verdict));

  test("the band is rounded half up, and is never under its floor", () => {
    const bands = [1_000_099, 1_000_100, 400_000].map((expected) => last({ expected }).band);
    expect(bands).toEqual(["50.00", "50.01", "25.00"]);
  });

  test("errors that cancel outrank the band, and say that a recount is owed too", () => {
    expect(last({ off: -9000, ...slip("OFFSET") })).toMatchObject({
      verdict: "OFFSETTING_ERRORS",
      cause: "OFFSETTING_POSTING",
      escalate_to: "cage accounting",
      rationale: expect.stringContaining("recount is owed too"),
    });
  });

  test("something missing outranks everything, and is named", () => {
    expect(last({ off: -9000, recorded: ["SLIP: OFFSET", "SLIP: MISSING  Box 4."] })).toMatchObject({
      verdict: "COUNT_INCOMPLETE",
      variance: null,
      escalate_now: false,
      rationale: expect.stringContaining("Box 4"),
    });
  });

  test("a sheet's own thresholds apply to it, with a warning that shows both", () => {
    const record = last({ off: -3000, thresholds: { tolerance_percent: "0.250", tolerance_floor: "15.00" } });
    expect(record).toMatchObject({ verdict: "OUT_OF_TOLERANCE", band: "25.00", unsure: [] });
    expect(record.warnings).toEqual([expect.stringMatching(/0\.250.*0\.500/)]);
  });
});

describe("a bank's history", () => {
  test("the third like sign convicts, across ties and incomplete counts", () => {
    expect(verdicts({ off: -500 }, { off: 0 }, { off: -500 }, { off: null }, { off: -500 }).at(-1)).toBe(BIAS);
    expect(last({ off: 500 }, { off: 500 }, { off: 500 }).rationale).toContain("1 in 4");
  });

  test("after one reversal C-4 never fires", () => {
    expect(verdicts({ off: 500 }, ...Array(5).fill({ off: -500 }))).not.toContain(BIAS);
  });

  test("a team link needs a tie under another team, and outranks a bias", () => {
    expect(verdicts({ off: 0 }, { off: -500 }, { off: 500 }).at(-1)).toBe(NOISE);
    expect(verdicts({ off: 0, team: "BLUE" }, { off: -500 }, { off: -500 }, { off: -500 })).toEqual([
      "RECONCILED",
      NOISE,
      TEAM,
      TEAM,
    ]);
  });

  test("a session stays a tie as it was judged then", () => {
    const lenient = { off: -200, thresholds: { immaterial_floor: "3.00" } };
    expect(verdicts(lenient, { off: -200 }, { off: -200 }).at(-1)).toBe(NOISE);
  });

  test("the latest cause and handover are carried, from ties and incomplete counts too", () => {
    const record = last(
      { off: 0, ...slip("BILL_JAM") },
      { off: null, recorded: ["SLIP: DEVICE_FAULT", "SLIP: HANDOVER Nadia Brandt"] },
      { off: 500, supervisor: "Ravi Menon" },
    );
    expect(record).toMatchObject({ cause: "DEVICE_FAULT", owner: "Nadia Brandt" });
  });

  test("each place is escalated to once, and every escalating session is counted", () => {
    const records = work(bank({ off: -9000 }, { off: -9000 }, { off: -500 }));
    expect(records.map((record) => [record.escalate_to, record.escalate_now, record.sessions_flagged])).toEqual([
      ["recount", true, 1],
      ["recount", false, 2],
      ["device audit", true, 3],
    ]);
  });

  test("a gap in the session numbers is named", () => {
    expect(work([sheet(), sheet({ session: 3 })])[1].warnings).toEqual([expect.stringContaining("lacks session 2")]);
  });
});

describe("carried doubt", () => {
  const unsettled = { off: -500, notes: ["Something odd about the validator on unit 4."] };

  test("an unsettled note makes the later sessions unsure, and names itself", () => {
    const [before, during, after] = work(bank({ off: 500 }, unsettled, { off: 500 }));
    expect(before.unsure).toEqual([]);
    expect(during.unsure).toEqual([expect.stringContaining("validator")]);
    expect(after.unsure).toEqual([expect.stringContaining("BK-0210-S2 is unsettled")]);
  });

  test("doubt ends where it can change nothing", () => {
    const rumour = { notes: ["Nadia Brandt may take over this bank."] };
    const records = work(bank(rumour, {}, slip("HANDOVER Ravi Menon"), {}));
    expect(records.map(({ unsure }) => unsure.length)).toEqual([1, 1, 0, 0]);
  });
});

describe("drift", () => {
  const alternating = Array.from({ length: 20 }, (_, index) => ({ off: (index % 2 ? -1 : 1) * (300 + 10 * index) }));
  const teams = ["AMBER", "BLUE", "CORAL"];
  const sessions = [...alternating, ...Array(12).fill({ off: -900 })].map((one, index) => ({
    ...one,
    team: teams[index % 3],
  }));

  test("the chart alarms on a bias that C-4 cannot see, and decides under the drift rule", () => {
    const records = work(bank(...sessions));
    const alarm = records.findIndex(({ drift }) => drift !== null);
    expect(alarm).toBeGreaterThan(alternating.length);
    expect(records[alarm]).toMatchObject({ verdict: NOISE, drift: { scope: "bank", team: null, direction: "short" } });
    expect(work(bank(...sessions), { pattern_rule: "drift" })[alarm]).toMatchObject({
      verdict: BIAS,
      escalate_now: true,
    });
  });

  test("a variance that follows one team alarms that team's chart", () => {
    const byTeam = Array.from({ length: 30 }, (_, index) => ({
      team: teams[index % 3],
      off: index % 3 === 1 ? -900 - index : 200 + (index % 4),
    }));
    const first = work(bank(...byTeam), { pattern_rule: "drift" }).find(({ drift }) => drift !== null);
    expect(first).toMatchObject({ verdict: TEAM, drift: { scope: "team", team: "BLUE", direction: "short" } });
  });

  test("three like signs convict nobody under the drift rule", () => {
    expect(work(bank(...Array(3).fill({ off: -500 })), { pattern_rule: "drift" })[2].verdict).toBe(NOISE);
  });
});
