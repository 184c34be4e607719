import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { queryOf } from "@/components/queue/address";
import { briefingOf } from "@/lib/workflow/briefing";
import { trendOf } from "@/lib/workflow/briefing/trend";
import { importLedger } from "@/lib/workflow/import/ledger";
import { queuePage } from "@/lib/workflow/records/queue";
import { deskOn, table } from "../../support/desk";
import { charge, disputeDesk, entry, LATE_CHARGE, LEDGER_HEADER } from "../../support/dispute-desk";

// The clock stands at 08:00 on Friday, 13 March 2026.
const textsOf = async ({ context }, name) => (await briefingOf(context, name)).map(({ text }) => text);

test("the dispute desk's briefing has deadlines, refunds, a ratio and a late ledger, and its links give its figures", async () => {
  const desk = deskOn("alerts");
  const books = disputeDesk(desk.context);
  const limit = { name: "Ours", brand: "visa", counts: "disputes", sales_of: "same_month", percent: 1, cases: 1 };
  desk.setPolicy({ ratio_limits: [limit], standing_rules: [{ name: "all", codes: ["REFUND_NOW"] }] });
  await books.load(LATE_CHARGE, charge());
  // AEGIS gives 72 hours: PA-2 has 24 left, and PA-3 a second more.
  const aegis = (id, issued) => ({ id, issued, network: "AEGIS", last4: "7777" });
  await books.work(
    {},
    aegis("PA-2", "2026-03-11T08:00:00Z"),
    aegis("PA-3", "2026-03-11T08:00:01Z"),
    aegis("PA-4", "2026-03-10T07:59:59Z"),
  );
  desk.confirm("PA-1");
  const items = await briefingOf(desk.context, "alerts");
  expect(items.map(({ text }) => text)).toEqual([
    ...["1 record expiring within 24 hours", "1 record past the deadline", "1 confirmed refund to send"],
    "The standing rule all is off until it is earned",
  ]);
  const listedBy = ({ page }) =>
    queuePage(desk.context, "alerts", queryOf(page.split("?")[1])).rows.map(({ id }) => id);
  expect(items.slice(0, 2).map(listedBy)).toEqual([["PA-2"], ["PA-4"]]);

  const disputed = `${charge({ id: "TX-V", last4: "4242" })},visa`;
  const file = `${desk.context.store.home}/visa.csv`;
  writeFileSync(
    file,
    `${LEDGER_HEADER},card_brand\n${disputed}\n${entry("chargeback", "CB-1", "2026-03-12T00:00:00Z", "200.00", "TX-V")},\n`,
  );
  await importLedger(desk.context, [file], {});
  books.setClock("2026-04-02T00:00:00Z");
  expect((await textsOf(desk, "alerts")).slice(2, 5)).toEqual([
    "Ours is reached in March 2026",
    "No ledger has arrived that goes beyond 2026-03-13 07:00 UTC",
    "March 2026 is not closed",
  ]);
});

test("only a branch that reports daily is missed, and a teller at a limit is named", async () => {
  const desk = deskOn("cash");
  desk.setPolicy({ required_panels: ["header"], limits: [{ name: "one", days: 30, count: 1 }] });
  const closes = (branch, ...days) => days.map((day) => `${branch},1,2026-03-${day},${branch} teller,500.00,500.00`);
  const rows = [
    ...closes("Elm", "10", "11", "12"),
    ...closes("Oak", "09", "10", "11"),
    "Ash,1,2026-03-10,Ann,500.00,493.00",
  ];
  await desk.send({
    "closes.csv": table("branch,station,business_date,custodian,system_balance,counted_balance")(...rows),
  });
  expect(await briefingOf(desk.context, "cash")).toMatchObject([
    { text: "1 teller at or over a limit", examples: [{ page: "tellers/Ann" }] },
    { text: "1 branch report did not arrive", examples: [{ label: "Oak, last on 2026-03-11" }] },
  ]);
});

test("the count room's briefing has its escalations and silent banks, and its weeks add up", async () => {
  const desk = deskOn("drop");
  desk.setPolicy({ standing_rules: [{ name: "ties", codes: ["RECONCILED"] }] });
  const rows = [
    "A,2026-03-08,RED,600.00,900.00",
    "A,2026-03-09,RED,910.00,900.00",
    "A,2026-03-12,RED,900.00,900.00",
    "B,2026-03-11,RED,895.00,900.00",
  ];
  await desk.send({ "counts.csv": table("bank,gaming_date,team,counted,expected")(...rows) });
  desk.confirm("A-2026-03-09");
  expect(await textsOf(desk, "drop")).toEqual(["1 open escalation", "1 bank sent no count for 2026-03-12"]);
  expect(trendOf(desk.context, "drop").slice(-2)).toMatchObject([
    { from: "2026-03-02", to: "2026-03-08", open: 1, byPeople: 0, byRule: 0, gross: { minor: 30_000 } },
    { from: "2026-03-09", to: "2026-03-15", open: 1, byPeople: 1, byRule: 1, gross: { minor: 1500, currency: "USD" } },
  ]);
});
