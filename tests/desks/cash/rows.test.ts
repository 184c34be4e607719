import { describe, expect, it } from "vitest";
import { cashDesk } from "@/lib/desks/cash";
import { caseText, documentOf, work, workAll } from "./support";

it.each([
  ["SAVINGS WDL", 90],
  ["CHEQUE PAID", 90],
  ["MONEY ORDER SOLD", -90],
  ["BUSINESS TAKINGS", -90],
])("reads %s keyed 90.00 too high as a difference of %d", (type, difference) => {
  const record = work({ difference, items: [["entry", type, 540, 450]] });
  expect(record).toMatchObject({ code: "ENTRY-TRANSPOSITION", unsure: [] });
});

it.each([
  ["ticket in tray", "MISSED-ENTRY"],
  ["written only", "MISSED-ENTRY"],
  ["entered on paper, not posted", "MISSED-ENTRY"],
  ["posted late, was on the spike", "TRUE-DIFFERENCE"],
  ["unkeyed at noon, since posted", "TRUE-DIFFERENCE"],
])("codes a sell that is “%s” as %s", (status, code) => {
  expect(work({ items: [["vault", "DRAWER TO VAULT", 100, status]] })).toMatchObject({ code, unsure: [] });
});

it.each([
  ["Bag, courier run", "not due next business day", "BRANCH-OPERATIONS"],
  ["Bag, courier run", "not due until the next business day", "COURIER-OR-ARMOURED"],
  ["Bag, courier run", "due 3/11/2026", "COURIER-OR-ARMOURED"],
  ["Bag, courier run", "due 11/03/26", "COURIER-OR-ARMOURED"],
  ["Bag, courier run", "due 3/12/2026", "BRANCH-OPERATIONS"],
  ["Non-courier bag", "verifies next business day", "NONE-CLEARS-ITSELF"],
])("gives “%s”, “%s” to %s", (description, status, owner) => {
  expect(work({ items: [["transit", description, 100, status]] })).toMatchObject({ owner, unsure: [] });
});

it("is unsure of an open ticket that a note says was posted", () => {
  const items = [["vault", "SELL TO VAULT", 100, "unkeyed"]];
  expect(work({ items, notes: "That ticket did get posted before close." }).unsure).toHaveLength(1);
});

it.each([
  ["adjustments", "Open adjustments are those written and not posted. Those above USD 100.00 need approval."],
  ["register", "Summary covers the last 20 business days only, and differences of USD 100.00 or more."],
  [
    "count",
    "Straps are banded at 100 notes: USD 20 = 2,000.00 and USD 1 =",
    "100.00. Coin is not logged by the vault.",
  ],
  ["vault", "A ticket marked written, not posted was signed and never keyed. Limit 100.00 per ticket."],
])("takes the form's own words in %s for no row and no account", (panel, ...lines) => {
  expect(work({ difference: 100, add: { [panel]: lines } })).toMatchObject({ code: "TRUE-DIFFERENCE", unsure: [] });
});

describe("a file of several cases", () => {
  const recordsOf = (text) => workAll(cashDesk.split(documentOf(text)));

  it("gives a record each, also to one that lacks its header", () => {
    const sell = caseText({ id: "CD-2", items: [["vault", "SELL TO VAULT", 100, "unkeyed"]] });
    const records = recordsOf(`${caseText()}\n${sell}\n${caseText({ id: "CD-3", omit: ["header"] })}`);
    expect(records.map(({ reading, code }) => [reading.id, code])).toEqual([
      ["CD-1", "TRUE-DIFFERENCE"],
      ["CD-2", "MISSED-ENTRY"],
      ["CD-3", "UNCLEAR-NEEDS-REVIEW"],
    ]);
  });

  it("is not cut at a title that heads a later page, or that a note quotes", () => {
    const text = caseText({ notes: "Cash difference case CD-9 is filed." });
    const paged = text.replace("PANEL 4", "CASH DIFFERENCE CASE  CD-1  page 2\nPANEL 4");
    expect(recordsOf(paged)).toMatchObject([{ code: "TRUE-DIFFERENCE", unsure: [] }]);
  });
});
