import "../../support/seed";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays } from "@/lib/core/calendar";
import { printRecord } from "@/lib/desks/desk";
import { enterDrawer } from "@/lib/workflow/desks/cash/enter-drawer";
import { liveCash } from "@/lib/workflow/desks/cash/live";
import { monthOf } from "@/lib/workflow/desks/cash/month";
import { confirmRecord, correctRecord, resolveRecord } from "@/lib/workflow/records/review";
import { scopeOf } from "@/lib/workflow/records/scope";
import { workDocuments } from "@/lib/workflow/import/documents";
import { contextIn, freshContext } from "../../support/context";
import { exportRecords } from "../../support/exports";
import { caseText, documentOf, workAll } from "./support";

async function send(context, ...cases) {
  const { recordIds } = await workDocuments(
    context,
    "cash",
    cases.map((one) => documentOf(caseText(one))),
    {},
  );
  return () => recordIds.map((id) => scopeOf(context, liveCash).record(id));
}
const seen = ({ key, version }) => ({ id: key, version });
const day = (id, date, more) => ({ id, date, difference: -20, ...more });

it("gives the same records in any order of arrival", async () => {
  const { store } = freshContext();
  const planted = fc.record({
    difference: fc.constantFrom(-20, -20, 20),
    station: fc.constantFrom("1", "1", "2"),
    date: fc.nat(36).map((days) => addDays("2026-03-01", days)),
    arrives: fc.nat(5),
  });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(planted, { minLength: 4, maxLength: 12 }), async (drawn) => {
      const cases = drawn.map((one, index) => ({ ...one, id: `CD-${index}` }));
      const context = contextIn(store, `run-${run++}`);
      const batches = [];
      for (let turn = 0; turn <= 5; turn++)
        batches.push(await send(context, ...cases.filter(({ arrives }) => arrives === turn)));
      const stored = batches
        .flatMap((records) => records())
        .map(({ key, outcome }) => [key, [printRecord(key, outcome), outcome.detail]]);
      const atOnce = workAll(cases.map(caseText)).map((one) => [
        one.reading.id,
        [printRecord(one.reading.id, one), one.detail],
      ]);
      expect(new Map(stored)).toEqual(new Map(atOnce));
    }),
    { numRuns: 25 },
  );
});

it("reopens a confirmed case that a late one makes a pattern, and undoes the pattern when that is corrected", async () => {
  const context = freshContext();
  const records = await send(context, day("CD-2", "2026-03-05"), day("CD-3", "2026-03-10"));
  confirmRecord(context, "cash", seen(records()[1]));
  const late = await send(context, day("CD-1", "2026-03-02"));
  expect(records()[1]).toMatchObject({ status: "waiting", outcome: { code: "RECURRING-PATTERN" } });
  correctRecord(context, "cash", { ...seen(late()[0]), changes: { business_date: "2026-06-01" } });
  expect((await exportRecords(context, "cash")).find(({ id }) => id === "CD-3").code).toBe("TRUE-DIFFERENCE");
});

it("lists a month's cases, the latest month first, with a resolution in place of the engine's code", async () => {
  const context = freshContext();
  const records = await send(
    context,
    day("CD-1", "2026-02-28"),
    day("CD-2", "2026-03-01", { omit: ["vault"] }),
    day("CD-3", "2026-03-31", { branch: "Mill Bridge" }),
    day("CD-4", "soon"),
  );
  resolveRecord(context, "cash", { ...seen(records()[1]), code: "MISSED-ENTRY", note: "Ticket found." });
  expect(await monthOf(context, {})).toMatchObject({
    month: "2026-03",
    undated: 1,
    cases: [{ id: "CD-2", code: "MISSED-ENTRY", owner: "TELLER", note: "Ticket found." }, { id: "CD-3" }],
  });
  expect((await monthOf(context, { month: "2026-03", branch: "mill bridge" })).cases).toMatchObject([{ id: "CD-3" }]);
});

describe("a drawer typed by hand", () => {
  const drawer = {
    branch: "Quay",
    station: "2",
    business_date: "2026-03-10",
    system_balance: "1,200",
    counted_balance: "900",
  };

  it("is stored, unless it balances", async () => {
    const context = freshContext();
    expect(await enterDrawer(context, { drawer: { ...drawer, counted_balance: "1200" }, items: [] })).toEqual({
      id: null,
    });
    expect(await enterDrawer(context, { drawer, items: [] })).toEqual({ id: "QUAY-2-2026-03-10" });
    expect(await exportRecords(context, "cash")).toMatchObject([{ difference: "-300.00", unsure: [] }]);
  });

  it("names a field that cannot be read, and stores nothing", async () => {
    const context = freshContext();
    await expect(enterDrawer(context, { drawer: { ...drawer, system_balance: "" }, items: null })).rejects.toThrow(
      /^System balance: /,
    );
    await expect(enterDrawer(context, { drawer, items: [{ kind: "vault", amount: "x" }] })).rejects.toThrow(
      /^Item 1, amount: /,
    );
    expect(await exportRecords(context, "cash")).toEqual([]);
  });
});
