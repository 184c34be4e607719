// The month's cost, its break-even, and the figures that it is priced with.
import { describe, expect, it } from "vitest";
import { contestOf } from "@/lib/evals/contest";
import { typedSchema } from "@/lib/report/assumptions";
import { overviewPage } from "@/lib/report/pages/overview";
import { modelBill, monthByHand, monthOfReader, savingOf } from "@/lib/report/worth";
import { workDocuments } from "@/lib/workflow/import/documents";
import { recordView } from "@/lib/workflow/records/record";
import { confirmRecord } from "@/lib/workflow/records/review";
import { givenAssumptions, saveAssumptions, timedWork } from "@/lib/workflow/report/assumptions";
import { deskReport } from "@/lib/workflow/report/open";
import { exportAudit } from "@/lib/workflow/supervision/audit";
import { caseText, documentOf } from "../desks/cash/support";
import { contextIn, freshContext } from "../support/context";
import { blockOf, cellOf, marks } from "./support";

// A minute of every record costs $1,000 a month.
const FIGURES = {
  volume: 2000,
  hourlyCost: 30,
  minutesByHand: 10,
  minutesSure: 1,
  minutesUnsure: 5,
  wrongCost: 20,
  modelUpkeep: 300,
};
const figure = (name) => FIGURES[name];

describe("a month", () => {
  it("costs people's time, what is wrong while sure, and the model's bill", () => {
    expect(monthByHand(figure).total).toEqual({ likely: 10_000, low: 10_000, high: 10_000 });
    const month = monthOfReader(figure, { handedOver: 25, wrongWhileSure: 1 }, 100, modelBill(figure, [0.01, 0.05]));
    expect(month).toMatchObject({ people: 2000, wrong: 400, model: 400, total: { likely: 2800 } });
    // Wilson's intervals are 17.5 to 34.3 % for 25 of 100, and 0.18 to 5.45 % for 1.
    expect([month.total.low, month.total.high].map(Math.round)).toEqual([2093, 4952]);
  });

  it("breaks even at the price, the volume and the share of mistakes that leave no saving", () => {
    const duel = contestOf(marks("d".repeat(40) + "r".repeat(60)), marks("d".repeat(10) + "r".repeat(90)));
    const savingAt = (changes, each) => {
      const changed = (name) => ({ ...FIGURES, ...changes })[name];
      return savingOf(changed, duel, modelBill(changed, [each, each]));
    };
    const { net, mostPrice, leastVolume, oneWrongIn } = savingAt({}, 0.05);
    expect([net.likely, mostPrice, leastVolume, oneWrongIn]).toEqual([800, 450, 546, 50]);
    expect(net.low).toBeLessThan(0);
    expect(savingAt({}, mostPrice / 1000).net.likely).toBeCloseTo(0);
    expect([545, 546].map((volume) => savingAt({ volume }, 0.05).net.likely > 0)).toEqual([false, true]);
    expect(savingAt({ minutesUnsure: 1 }, 0)).toMatchObject({ mostPrice: null, leastVolume: null, oneWrongIn: null });
    expect(savingAt({ volume: 0 }, 0.05)).toMatchObject({ net: { likely: -300 }, mostPrice: null, leastVolume: null });
  });
});

describe("the desk's own figures", () => {
  it("are read as people type them, kept with the desk and workspace, and taken back by a blank", () => {
    const context = freshContext();
    const save = (typed) => saveAssumptions(context, "cash", typedSchema.parse(typed));
    save({ volume: " 1,200 ", hourlyCost: "$30.00", minutesByHand: "2.5", wrongCost: "" });
    const month = blockOf(overviewPage(deskReport(context, "cash")), "What a month costs");
    expect(cellOf(month, "People alone", "A month").text).toBe("$1,500");
    expect([givenAssumptions(context, "drop"), givenAssumptions(contextIn(context.store, "north"), "cash")]).toEqual([
      {},
      {},
    ]);
    save({ volume: "", hourlyCost: "30" });
    save({ hourlyCost: "30" });
    expect(givenAssumptions(context, "cash")).toEqual({ hourlyCost: 30, minutesByHand: 2.5 });
    expect(exportAudit(context, { about: "models" }, false)).toHaveLength(2);
  });

  it.each(["-1", "lots", "1,5", "1e3", "100,001"])("refuse %s for an hour, by name", (hourlyCost) => {
    expect(typedSchema.safeParse({ hourlyCost }).error.issues[0].message).toMatch(/^An analyst's hour needs a number/);
  });

  it("time sure and unsure records apart, from twenty of each, and leave breaks out", async () => {
    const context = freshContext();
    const note = (at) => (at % 2 ? "Maybe a 100 sell was not posted." : "");
    const texts = Array.from({ length: 42 }, (_, at) =>
      caseText({ id: `CD-${at}`, branch: `B${at}`, notes: note(at) }),
    );
    await workDocuments(
      context,
      "cash",
      texts.map((text) => documentOf(text)),
      {},
    );
    let now = 0;
    for (const at of texts.keys()) {
      confirmRecord(context, "cash", recordView(context, "cash", `CD-${at}`));
      now += at === 1 ? 3_600_000 : at % 2 ? 180_000 : 30_000;
      context.store.sqlite.prepare("update records set settled_at = ? where key = ?").run(now, `CD-${at}`);
      if (at === 40) expect(timedWork(context, "cash")).toEqual({ minutesSure: { minutes: 0.5, records: 20 } });
    }
    expect(timedWork(context, "cash").minutesUnsure).toEqual({ minutes: 3, records: 20 });
    const { figures } = overviewPage(deskReport(context, "cash")).blocks.find(({ kind }) => kind === "assumptions");
    expect(figures.find(({ name }) => name === "minutesUnsure")).toMatchObject({
      shown: "3",
      from: "timed on 20 records",
    });
  });
});
