// The policy page, which every desk draws from its own schema.
import { expect, expectAccessible, test } from "./support";
import { loadMerchant } from "./support/merchant";

test("a change is tried on the waiting records, saved as a version, and can be gone back on", async ({
  page,
  tieout,
}) => {
  const review = () => page.getByRole("button", { name: "Review changes" }).click();
  async function save(version: number) {
    await page.getByRole("button", { name: `Save as version ${version}` }).click();
    await expect(page.getByText(`Version ${version} is in force`)).toBeVisible();
  }
  await loadMerchant(tieout);

  await test.step("a bad value is named at its setting", async () => {
    await page.goto("/default/alerts/policy");
    await page.getByRole("combobox", { name: "Time zone" }).fill("Mars/Olympus");
    await review();
    await expect(page.getByRole("group", { name: "Time zone" })).toContainText("not a time zone name");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Discard" }).click();
    await expect(page.getByRole("combobox", { name: "Time zone" })).toHaveValue("UTC");
  });

  await test.step("a window of 18 hours expires the alert that is 20 hours old, and no other", async () => {
    const windows = page.getByRole("group", { name: "Response windows" });
    await windows.getByRole("button", { name: "Add" }).click();
    await windows.getByRole("textbox").last().fill("SENTINEL");
    await page.getByRole("spinbutton", { name: "Response windows: SENTINEL" }).fill("18");
    await review();
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText("1 of 5 open records would change");
    await expect(dialog.getByRole("row")).toContainText(/PA-1.*Refund now.*Expired/);
    expect(await tieout.run("export", "alerts")).toMatch(/^PA-1,.*REFUND_NOW/m);
    await save(2);
    await page.goto("/default/alerts/queue?view=expired");
    await expect(page.getByRole("rowheader")).toHaveText(["PA-5", "PA-1"]);
  });

  await test.step("an earlier version comes back as a new one", async () => {
    await page.getByRole("group", { name: "Dispute desk" }).getByRole("link", { name: "Policy" }).click();
    await page.getByRole("link", { name: "Open version 1" }).click();
    await expect(page.getByRole("spinbutton", { name: "Response windows: SENTINEL" })).toHaveCount(0);
    await review();
    await save(3);
  });

  await test.step("the other desks' settings", async () => {
    await page.goto("/default/cash/policy");
    await page.getByRole("button", { name: "Missed entry earlier" }).click();
    await review();
    await expect(page.getByRole("dialog")).toContainText("Strap denomination, Missed entry, Entry transposition");
    await save(2);

    await page.goto("/default/drop/policy");
    await page.getByRole("combobox", { name: "Pattern rule" }).selectOption("Drift");
    await review();
    await save(2);
    await expect(page.getByText("the bank's drift chart alarms")).toBeVisible();
  });
});
