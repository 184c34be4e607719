// An operations manager's first month, from an empty workspace: the summary alone, limits, pairs and the account.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support";
import { finishImport, uploadFiles } from "./support/upload";

const SHOWCASE = "data/cash/showcase/inbox";
const SUMMARY = readFileSync(`${SHOWCASE}/drawers.csv`, "utf8").replace(
  /.*/,
  "Teller Balancing Summary\nDate,Branch,Drawer,Teller ID,Adj Closing Cash,Total Cash Counted",
);

test("a balancing summary is enough to follow each teller", async ({ page, tieout }) => {
  const preview = page.getByRole("region", { name: "Preview" });
  await page.goto("/default/cash/tellers");
  await page.getByRole("link", { name: "Import a balancing summary" }).click();

  await test.step("the import offers to work from the summary alone", async () => {
    await page.getByLabel("Files to import").setInputFiles(tieout.file("balancing.csv", SUMMARY));
    await preview.getByLabel("System balance (required)").selectOption("Adj Closing Cash");
    await preview.getByLabel("Counted balance (required)").selectOption("Total Cash Counted");
    const offer = preview.getByRole("button", { name: "Work from the summary alone" });
    await expect(offer).toBeVisible();
    await expectAccessible(page);
    await offer.click();
    await expect(preview).not.toContainText("No items came");
    await finishImport(page);
  });

  await test.step("a limit is set in the policy", async () => {
    await page.goto("/default/cash/tellers");
    await page.getByRole("link", { name: "Set yours in the policy" }).click();
    await page.getByRole("button", { name: "Add to Limits for a teller" }).click();
    for (const [part, value] of Object.entries({ Name: "Gross", Days: "30", Total: "75.00" }))
      await page.getByLabel(`Limits for a teller 1: ${part}`).fill(value);
    await page.getByRole("button", { name: "Review changes" }).click();
    await expect(page.getByRole("dialog")).toContainText(/\d+ of 42 open records would change/);
    await expectAccessible(page);
    await page.getByRole("button", { name: /^Save as version/ }).click();
    await expect(page.getByRole("button", { name: /^Save as version/ })).toBeHidden();
  });

  await test.step("the list and a teller's sheet show who stands where", async () => {
    await page.goto("/default/cash/tellers");
    await expect(page.getByRole("row", { name: /^A\. Brisk/ })).toContainText(/Reached \d+\.\d\d of 75\.00/);
    await expect(page.getByRole("row", { name: /^H\. Ionescu/ })).not.toContainText("Reached");
    await expectAccessible(page);
    await page.getByRole("link", { name: "D. Eze" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("D. Eze, September 2026");
    await expect(page.getByRole("figure", { name: /differences of D. Eze/ }).locator(".recharts-bar")).toHaveCount(1);
    await expectAccessible(page);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button", { name: "Show" })).toBeHidden();
    await expectAccessible(page);
    await page.emulateMedia({ media: "screen" });
  });

  await test.step("a pair is broken, and made again", async () => {
    await page.getByRole("link", { name: "2026-09-16", exact: true }).click();
    await expect(page.getByRole("region", { name: "Decision" })).toContainText("From the summary alone");
    await expect(page.getByText("The same custodian")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Break the pair" }).click();
    await page.getByRole("button", { name: "Pair with…" }).click();
    await page.getByLabel("The other record’s id").fill("CANAL-STREET-2-2026-09-21");
    await page.getByRole("button", { name: "Make the pair" }).click();
    await expect(page.getByText("Paired by a person")).toBeVisible();
  });

  await test.step("the month is tied to the account", async () => {
    await uploadFiles(page, "/default/cash", [`${SHOWCASE}/account.csv`]);
    await page.goto("/default/cash/month");
    await expect(page.getByRole("table", { name: "Tie to the over-and-short account" }).getByRole("row")).toHaveText([
      /Date/,
      /F\. Galindo.*not posted.*USD \+12\.00/,
    ]);
    await expectAccessible(page);
  });
});
