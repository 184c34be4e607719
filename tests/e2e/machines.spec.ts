// A revenue auditor's day, from an empty workspace: two reports that come apart, a follow-up, a recount and the month.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support";
import { finishImport, uploadFiles } from "./support/upload";

const SHOWCASE = "data/drop/showcase/inbox";

test("meter and count reports become exceptions that are followed up", async ({ page, tieout }) => {
  const preview = page.getByRole("region", { name: "Preview" });
  const rowsOf = (name: string) => page.getByRole("table", { name }).locator("tbody tr");

  await test.step("one report alone leaves everything missing, until the other comes", async () => {
    await uploadFiles(page, "/default/drop", [`${SHOWCASE}/counts.csv`]);
    await page.goto("/default/drop/day");
    await expect(page.getByText("No sound meter reading for 17 machines.")).toBeVisible();
    await expectAccessible(page);
    await uploadFiles(page, "/default/drop", [`${SHOWCASE}/meters.csv`]);
    await expect(page.getByRole("region", { name: "Result" })).toContainText("8 exceptions in the queue");
    await expectAccessible(page);
    await page.goto("/default/drop/day");
    await expect(rowsOf("Over the rule")).toHaveText([/^20402.*-440\.00.*M-20403/, /^20403.*\+440\.00.*M-20402/]);
    await expect(rowsOf("Missing")).toHaveText([/^20417.*bills/, /^20417.*vouchers/]);
    await expectAccessible(page);
  });

  await test.step("an exception is resolved with its follow-up", async () => {
    await rowsOf("Over the rule").first().getByRole("link", { name: "Machine over the rule" }).click();
    await expect(page.getByText("swapped boxes")).toBeVisible();
    await expect(page.getByRole("figure", { name: /drift alarm/ }).locator(".recharts-line")).toHaveCount(4);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Resolve" }).click();
    await page.getByRole("dialog").getByLabel("Verdict").selectOption("Boxes swapped");
    await page.getByLabel("Note").fill("The labels were crossed.");
    await page.keyboard.press("Control+Enter");
    await expect(page.getByText("Resolved M-20402-2026-09-29-BILLS")).toBeVisible();
    await page.goto("/default/drop/queue");
    await expectAccessible(page);
  });

  await test.step("a recount with its own headers is previewed as a revision", async () => {
    await page.goto("/default/drop/import");
    const recount = "Asset,Drop Date,Currency Total\n20402,09/29/2026,1980.00\n";
    await page.getByLabel("Files to import").setInputFiles(tieout.file("recount.csv", recount));
    await preview.getByRole("combobox", { name: "Bills counted", exact: true }).selectOption("Currency Total");
    await expect(preview).toContainText("Bills counted was 1960.00 and is now 1980.00.");
    await expect(preview).toContainText("M-20402-2026-09-29-BILLS");
    await expectAccessible(page);
    await finishImport(page);
    await page.goto("/default/drop/queue/BK-0401-2026-09-29");
    await expectAccessible(page);
  });

  await test.step("the month leads to a machine that drifts within the rule", async () => {
    await page.goto("/default/drop/month");
    await expect(rowsOf("By machine")).toHaveCount(18);
    await page.getByRole("button", { name: "Export exceptions" }).click();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    expect(readFileSync(await file.path(), "utf8")).toContain(
      "M-20402-2026-09-29-BILLS,20402,2026-09-29,bills,1980.00",
    );
    await expectAccessible(page);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button", { name: "Show" })).toBeHidden();
    await expectAccessible(page);
    await page.emulateMedia({ media: "screen" });
    await page.getByRole("link", { name: "20410" }).click();
    await expect(page.getByText(/machine has drifted short/)).toBeVisible();
    await expect(page.getByRole("figure", { name: /drift alarm/ }).locator(".recharts-line")).toHaveCount(4);
    await expectAccessible(page);
  });

  await test.step("the rule is changed in the policy", async () => {
    await page.goto("/default/drop/policy");
    await page.getByLabel("Rule for a machine: Amount").fill("300.00");
    await page.getByRole("button", { name: "Review changes" }).click();
    await expect(page.getByText("M-20408-2026-09-26-BILLS")).toBeVisible();
    await expectAccessible(page);
  });
});
