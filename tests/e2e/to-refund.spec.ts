// What follows a confirm on the dispute desk.
import { expect, expectAccessible, test } from "./support";
import { decisionOn, expectRecord, exported, hoursAgo, ledgerText, loadMerchant, refundRow } from "./support/merchant";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a refund is followed until the ledger shows it, and outcomes are exported", async ({ page, tieout }) => {
  const listed = (name: string) => page.getByRole("table", { name }).getByRole("rowheader");
  await loadMerchant(tieout);
  await page.goto("/default/alerts/queue/PA-1");
  for (const next of ["PA-2", "PA-3", "PA-4"]) {
    await page.keyboard.press("c");
    await expectRecord(page, next);
  }

  await test.step("a refund sent at hour 23 and confirmed at hour 25 is in time", async () => {
    await page.goto("/default/alerts/queue/PA-5");
    await expect(decisionOn(page)).toContainText("Expired");
    await page.getByRole("button", { name: "Refund sent for PA-5" }).click();
    await page.getByLabel("Sent at").fill(hoursAgo(2).slice(0, 16));
    await page.getByRole("button", { name: "Record as sent" }).click();
    await expect(decisionOn(page)).toContainText("Refund now");
    await page.getByRole("button", { name: "Confirm" }).click();
    await expectRecord(page, "PA-4");
  });

  await test.step("the list gives each charge id, and keeps what is sent apart", async () => {
    await page.getByRole("link", { name: "To refund 2 waiting" }).click();
    await expect(listed("To send")).toHaveText(["PA-1", "PA-2"]);
    await expect(page.getByText("2 refunds, USD 262.40")).toBeVisible();
    await page.getByRole("button", { name: "Copy TX-1" }).click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("TX-1");
    await page.getByRole("button", { name: "Refund sent for PA-1" }).click();
    await page.getByRole("button", { name: "Record as sent" }).click();
    await expect(listed("To send")).toHaveText(["PA-2"]);
    await expect(listed("Sent")).toHaveCount(2);
    await expectAccessible(page);
  });

  await test.step("the ledger clears a refund, and flags one beyond what was owed", async () => {
    const rows = [refundRow("RF-2", "TX-1", "212.40", hoursAgo(0)), refundRow("RF-3", "TX-2", "80.00", hoursAgo(0))];
    await tieout.run("import", "ledger", tieout.file("later.csv", ledgerText(...rows)));
    await page.reload();
    await expect(page.getByRole("rowheader")).toHaveText(["PA-5"]);
    await page.goto("/default/alerts/queue/PA-2");
    await expect(decisionOn(page)).toContainText("USD 30.00 more than was owed");
  });

  await test.step("outcomes and fee claims", async () => {
    await page.getByRole("link", { name: "Outcomes" }).click();
    await expect(page.getByRole("table", { name: "Fee claims" }).getByRole("link")).toHaveText(["PA-3"]);
    expect(JSON.parse(await exported(page, "Export fee claims", "json"))).toMatchObject([{ id: "PA-3" }]);
    const outcomes = JSON.parse(await exported(page, "Export outcomes", "json"));
    expect(Object.fromEntries(outcomes.map(({ id, outcome }) => [id, outcome]))).toEqual({
      "PA-1": "refunded",
      "PA-3": "not_found",
      "PA-5": "refunded",
    });
  });
});
