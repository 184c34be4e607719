// A newcomer's first hour, from an empty workspace, and a notice followed on a phone.
import { expect, expectAccessible, test } from "./support";
import { decisionOn, expectRecord, loadMerchant, merchantFiles } from "./support/merchant";
import { finishImport } from "./support/upload";

test.use({ timezoneId: "Asia/Tokyo" });

test("an empty workspace leads to its first record, in its own zone and under its own name", async ({
  page,
  tieout,
}) => {
  const { ledger, alerts } = merchantFiles(tieout);
  const result = page.getByRole("region", { name: "Result" });
  await page.goto("/default");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Use Asia/Tokyo" }).click();
  await expect(page.getByText("shows its times in UTC")).toBeHidden();
  await page.getByRole("region", { name: "Dispute desk" }).getByRole("link", { name: "Import" }).click();
  await expect(page.getByText("Start with your payments")).toBeVisible();

  const wrong = tieout.file("wrong.csv", "type,id,posted_at,amount\ncharge,X,never,1.00\n");
  await page.getByLabel("Files to import").setInputFiles([wrong, ledger]);
  await expect(page.getByText("Your own columns").first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Take ledger.csv out" }).click();
  await page.getByRole("button", { name: "Import 1 file" }).click();
  await expect(result).toContainText("Nothing was imported", { timeout: 30_000 });
  await page.getByLabel("Files to import").setInputFiles(ledger);
  await finishImport(page);
  await expect(result).toContainText("Now add the alerts.");
  await page.getByLabel("Files to import").setInputFiles(alerts);
  await finishImport(page);
  await result.getByRole("link", { name: "Open the queue" }).click();
  await page.getByRole("link", { name: "Start working" }).click();
  await expectRecord(page, "PA-1");
  await expect(page.getByText(/The window closes at .* GMT\+9/)).toBeVisible();

  await page.keyboard.press("r");
  await page.getByLabel("Disposition").selectOption("PARTIAL_REFUND");
  await page.getByLabel(/^Amount to pay/).fill("$100");
  await page.getByRole("dialog").getByLabel("Note").fill("Half was agreed.");
  await page.getByRole("button", { name: "Resolve record" }).click();
  await expectRecord(page, "PA-2");

  await page.getByRole("button", { name: /default workspace/ }).click();
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("alder");
  await page.getByRole("button", { name: "Rename" }).click();
  await expect(page).toHaveURL("/alder/alerts/queue");
  await page.goto("/default/alerts/queue/PA-1");
  await expect(page.getByRole("list", { name: "History" })).toContainText(
    /Resolved as Partial refund, paying USD 100.00.*GMT\+9/,
  );
  await expectAccessible(page);

  await page.goto("/alder/alerts/month");
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.getByText(/^Printed \d{4}-.* GMT\+9 by Dana Reyes/)).toBeVisible();
  await expect(page.getByRole("table", { name: "Every alert" }).getByRole("row", { name: /PA-1/ })).toContainText(
    /Partial refund.*Resolved.*USD 100.00/,
  );
});

test("the policy takes what is typed, refuses nonsense, and warns before edits are lost", async ({ page }) => {
  await page.goto("/default/alerts/policy");
  await expect(page.getByRole("main")).not.toContainText("SENTINEL");
  await page.goto("/default/cash/policy");
  await page.getByRole("textbox", { name: "Review threshold" }).fill("$1,000.00");
  await page.getByRole("textbox", { name: "Holidays" }).fill("Dec 25, 2026, 2027-01-01");
  await page.getByRole("spinbutton", { name: "Recurrence count" }).fill("30");

  const asked: string[] = [];
  page.on("dialog", (dialog) => dialog.dismiss().then(() => asked.push(dialog.message())));
  await page.getByRole("link", { name: "Overview" }).click();
  await expect.poll(() => asked).toEqual([expect.stringContaining("not saved")]);
  await page.getByRole("button", { name: "Review changes" }).click();
  await expect(page.getByText("cannot recur on 30 days in a window of 20")).toBeVisible();
  await page.getByRole("spinbutton", { name: "Recurrence count" }).fill("3");
  await page.getByRole("button", { name: "Review changes" }).click();
  await expect(page.getByRole("dialog")).toContainText(/1000.00.*2026-12-25, 2027-01-01/);
});

test("on a phone, a record is read, confirmed and marked as sent with nothing off screen", async ({ page, tieout }) => {
  await loadMerchant(tieout);
  await page.setViewportSize({ width: 375, height: 720 });
  async function expectOnScreen(...texts: (string | RegExp)[]) {
    for (const text of texts) {
      const box = await page.getByRole("main").getByText(text).filter({ visible: true }).first().boundingBox();
      expect((box?.x ?? Infinity) + (box?.width ?? 0), String(text)).toBeLessThanOrEqual(375);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectAccessible(page);
  }
  await page.goto("/default/alerts/queue");
  await expectOnScreen("212.40", "Refund now");
  await page.goto("/default/alerts/queue/PA-1");
  await expect(decisionOn(page)).toBeInViewport();
  await expectOnScreen("USD 212.40", /^Confirm/, "Mark refund sent");
  await page.getByRole("button", { name: "Confirm" }).click();
  await expectRecord(page, "PA-2");
  await page.goto("/default/alerts/to-refund");
  await expectOnScreen("USD 212.40", "Mark refund sent");
  await page.goto("/default/audit");
  await expectOnScreen("Confirmed as Refund now");
});
