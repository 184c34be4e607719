// The branch desk from upload to confirm, its one-drawer form and its month.
import { expect, expectAccessible, test } from "./support";
import { uploadFiles } from "./support/upload";

const INBOX = "data/cash/corpora/independent/inbox";
// Three shortages of 12.50 at one drawer, and a guess in the notes.
const CASES = ["CD-2310", "CD-2332", "CD-2395", "CD-2340"].map((id) => `${INBOX}/${id}.txt`);
const DRAWERS = `branch,station,business_date,system_balance,counted_balance
Quay,1,2026-04-14,900.00,700.00
Quay,2,2026-04-14,900.00,1100.00
Quay,3,2026-04-14,900.00,900.00
`;
const ITEMS = `branch,station,business_date,kind,reference,description,amount,status
Quay,2,2026-04-14,vault,V-1,BUY FROM VAULT,200.00,on the spike
`;

test("print-outs and tables go from upload to confirm, and into the month", async ({ page, tieout }) => {
  const decision = page.getByRole("region", { name: "Decision" });
  await uploadFiles(page, "/default/cash", [
    ...CASES,
    tieout.file("drawers.csv", DRAWERS),
    tieout.file("items.csv", ITEMS),
  ]);

  await page.goto("/default/cash/queue/QUAY-1-2026-04-14");
  await expect(decision).toContainText("True difference");
  await page.getByRole("listitem").filter({ hasText: "on the same day" }).getByRole("link").click();
  await expect(decision).toContainText("Missed entry");
  await expect(page.getByRole("row", { name: /vault transfers/ })).toContainText("+200.00 Equals the difference");

  await page.goto("/default/cash/queue/CD-2340");
  await expect(page.getByText("because it reads as a guess")).toBeVisible();

  await page.goto("/default/cash/queue/CD-2395");
  await expect(decision).toContainText("Recurring pattern");
  await expect(page.getByRole("table", { name: "The station’s past" }).getByText("Same amount")).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press("c");
  await expect(page.getByText("Confirmed CD-2395")).toBeVisible();

  await page.goto("/default/cash/month");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cash differences, April 2026");
  await expect(page.getByRole("row", { name: /^Quay/ }).first().getByRole("cell")).toHaveText([
    "2",
    "1",
    "USD 0.00",
    "USD 400.00",
  ]);
  await expect(page.getByRole("row", { name: /CD-2395/ }).first()).toContainText("Confirmed");
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button", { name: "Show" })).toBeHidden();
  await expect(page.getByRole("table", { name: "Cases for the review" }).getByRole("link")).toHaveCount(5);
});

test("one drawer is typed by hand, and keeps what was typed when a field is refused", async ({ page }) => {
  const submit = page.getByRole("button", { name: "Code the difference" });
  await page.goto("/default/cash/drawer");
  await page.getByLabel("Branch", { exact: true }).fill("Quay");
  await page.getByLabel("Station").fill("4");
  await page.getByLabel("Business date").fill("2026-04-14");
  await page.getByLabel("System balance").fill("1,900.00");
  await page.getByLabel("Counted balance").fill("1,900.00");
  await submit.click();
  await expect(page.getByText("The drawer balances")).toBeVisible();

  await page.getByLabel("Counted balance").fill("1,25O");
  await page.getByRole("button", { name: "Item in transit" }).click();
  await page.getByLabel("Amount").fill("650");
  await submit.click();
  await expect(page.getByText('Counted balance: "1,25O" is not an amount')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Counted balance").fill("1,250");
  await submit.click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("QUAY-4-2026-04-14");
  await expect(page.getByRole("region", { name: "Decision" })).toContainText("Timing difference");
  await expect(page.getByText("Courier or armoured car").first()).toBeVisible();
});
