// The queue under stress: colleagues, changed books, undo, bulk and hostile documents.
import { expect, expectAccessible, test } from "./support";
import {
  ALERTS,
  alertText,
  decisionOn,
  expectRecord,
  exported,
  hoursAgo,
  ledgerText,
  loadMerchant,
  refundRow,
} from "./support/merchant";

const QUEUE = "/default/alerts/queue";

test("a confirm counts only for what the analyst saw, and can be taken back", async ({ page, tieout, colleague }) => {
  const { keyboard } = page;
  const refusal = page.getByRole("alert").filter({ hasText: "Not confirmed" });
  await loadMerchant(tieout);

  await test.step("a colleague was first", async () => {
    const other = await colleague("Sam Ito");
    await Promise.all([page.goto(`${QUEUE}/PA-1`), other.goto(`${QUEUE}/PA-1`)]);
    await other.keyboard.press("c");
    await expectRecord(other, "PA-2");
    await keyboard.press("c");
    await expect(refusal).toContainText("Sam Ito was first");
    await expect(decisionOn(page)).toContainText("Confirmed by Sam Ito");
    await keyboard.press("j");
    await expectRecord(page, "PA-2");
  });

  await test.step("the ledger changed, and the key sleeps until that is read", async () => {
    await expect(decisionOn(page)).toContainText("USD 50.00");
    await tieout.run(
      "import",
      "ledger",
      tieout.file("later.csv", ledgerText(refundRow("RF-2", "TX-2", "15.00", hoursAgo(1)))),
    );
    await keyboard.press("c");
    await expect(refusal).toContainText("35.00");
    await expect(decisionOn(page)).toContainText("USD 35.00");
    await keyboard.press("c");
    await keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
    await keyboard.press("Escape");
    await expect(refusal).toBeVisible();
    await keyboard.press("Escape");
    await expect(refusal).toBeHidden();
    await keyboard.press("c");
    await expectRecord(page, "PA-3");
  });

  await test.step("the last confirm is taken back from the next record", async () => {
    await keyboard.press("z");
    await expect(page.getByRole("dialog")).toContainText("paying USD 35.00");
    await keyboard.press("Enter");
    await expectRecord(page, "PA-2");
    await expect(page.getByRole("button", { name: "Confirm" })).toBeVisible();
  });

  await test.step("once exported, an undo needs the word that it was not paid", async () => {
    await page.goto(QUEUE);
    expect(await exported(page, "Export", "csv")).toMatch(/^PA-1,confirmed,/m);
    await page.goto(`${QUEUE}/PA-1`);
    await keyboard.press("u");
    await page.getByRole("button", { name: "Undo it" }).click();
    await expect(page.getByRole("checkbox", { name: "it was not paid" })).toBeFocused();
    await keyboard.press("Space");
    await page.getByRole("button", { name: "Undo it" }).click();
    await expect(page.getByRole("list", { name: "History" })).toContainText("Undid, as not paid");
  });

  await test.step("a revision reopens a confirmed record, and its markup stays text", async () => {
    await page.getByRole("button", { name: "Confirm" }).click();
    await expectRecord(page, "PA-2");
    const markup = '<img src="x" onerror="document.title=1"><b>bold</b>';
    const revised = alertText("PA-1", ALERTS["PA-1"], `Disputed amount:      USD 100.00\nRemark: ${markup}\n`);
    await tieout.run("work", "alerts", tieout.file("again.txt", revised));
    await page.goto(`${QUEUE}/PA-1`);
    await expect(decisionOn(page)).toContainText("Reopened");
    await expect(page.getByText("A refund of USD 212.40 on TX-1 was confirmed earlier")).toBeVisible();
    await expect(page.getByRole("group", { name: "Text of again.txt" })).toContainText(markup);
    await expect(page.locator("ins")).toContainText("USD 100.00");
    await expect(page.locator("main").locator("img, b")).toHaveCount(0);
  });
});

test("the list is filtered and confirmed in bulk; the rest is picked or resolved", async ({ page, tieout }) => {
  const { keyboard } = page;
  const ids = page.getByRole("rowheader");
  await loadMerchant(tieout);

  await tieout.run("work", "alerts", tieout.file("PA 6a#1%.txt", "Someone rang about a charge."));

  await test.step("filters and order live in the address", async () => {
    await page.goto(QUEUE);
    await page.getByRole("button", { name: "Disputed" }).click();
    await expect(ids).toHaveText([/PA 6/, "PA-3", "PA-2", "PA-4", "PA-1"]);
    await keyboard.press("/");
    await keyboard.type("vela");
    await expect(ids).toHaveText(["PA-2"]);
    await page.reload();
    await expect(ids).toHaveText(["PA-2"]);
    await page.getByRole("button", { name: "Clear" }).click();
    await expect(ids).toHaveCount(5);
    await expect(page.getByRole("searchbox")).toHaveValue("");
  });

  await test.step("only clean records are confirmed in bulk", async () => {
    await expect(page.getByRole("checkbox", { name: "Select PA-4" })).toBeDisabled();
    await keyboard.press("a");
    await page.getByRole("checkbox", { name: "Select PA-3" }).uncheck();
    await keyboard.press("b");
    await expect(page.getByRole("dialog", { name: "Confirm 2 records?" })).toContainText("They pay USD 262.40");
    await keyboard.press("Enter");
    await expect(ids).toHaveText([/PA 6/, "PA-3", "PA-4"]);
  });

  await test.step("an unreadable document, whose id needs escaping, is resolved", async () => {
    await page.getByRole("link", { name: "PA 6" }).click();
    await expect(decisionOn(page)).toContainText("Unsure");
    await expect(page.getByRole("button", { name: "Confirm" })).toBeHidden();
    await keyboard.press("r");
    await page.getByRole("dialog").getByLabel("Disposition").selectOption("No match");
    await page.getByLabel("Note").fill("Wrong number.");
    await keyboard.press("Control+Enter");
    await expectRecord(page, "PA-3");
    await expect(page.getByText("Resolved PA 6a#1%: No match")).toBeVisible();
  });

  await test.step("of two tied rows, a person picks one", async () => {
    await keyboard.press("j");
    await expectRecord(page, "PA-4");
    await expect(decisionOn(page)).toContainText("Needs review");
    await page.setViewportSize({ width: 768, height: 1024 });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(768);
    await keyboard.press("2");
    await expect(decisionOn(page)).toContainText("USD 99.00 is owed on TX-5");
  });
});
