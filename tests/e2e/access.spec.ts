import { expect, expectAccessible, test } from "./support";

const PASSWORD = "a long enough password";

test("an admin opens the desk to a team, and the audit page tells who did what", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  async function addUser(name: string, email: string) {
    await page.getByRole("button", { name: "Add a user" }).click();
    await dialog.getByLabel("Name").fill(name);
    await dialog.getByLabel("Email").fill(email);
    await dialog.getByLabel("Password").fill(PASSWORD);
    await dialog.getByLabel("Type it again").fill(PASSWORD);
    await dialog.getByRole("button", { name: "Add", exact: true }).click();
  }
  async function signIn(email: string, password: string) {
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Password", { exact: true }).fill(password);
    await page.getByRole("button", { name: "Sign in" }).click();
  }

  await page.goto("/default/access");
  await addUser("Mara Quill", "mara@shop.example");
  await expect(page.getByRole("heading", { name: "Sign in to Tieout" })).toBeVisible();
  await signIn("mara@shop.example", "not the password");
  await expect(page.getByText("do not match")).toBeVisible();
  await expectAccessible(page);
  await signIn("Mara@shop.example", PASSWORD);
  await expect(page.getByRole("heading", { name: "Access" })).toBeVisible();

  await page.reload();
  await addUser("Tom Reed", "tom@shop.example");
  await expect(page.getByRole("row", { name: /Tom Reed.*analyst/ })).toBeVisible();
  await page.getByRole("button", { name: "Change Tom Reed" }).click();
  await dialog.getByLabel("Role in every workspace").selectOption("none");
  await dialog.getByLabel("Role in default").selectOption("supervisor");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row", { name: /Tom Reed.*supervisor in default/ })).not.toContainText("everywhere");
  await page.getByRole("button", { name: "Create a token" }).click();
  await dialog.getByLabel("Name").fill("Portal");
  await dialog.getByRole("button", { name: "Create" }).click();
  await expect(dialog.getByText(/^tieout_/)).toBeVisible();
  await page.keyboard.press("Escape");
  await expectAccessible(page);

  await page.goto("/default/audit?q=mara");
  await expect(page.getByRole("row", { name: /Mara Quill.*Created the analyst token Portal/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /Gave a wrong password for Mara Quill/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto("/default/account");
  await page.getByRole("button", { name: "Sign out" }).click();
  await signIn("tom@shop.example", PASSWORD);
  await page.waitForURL("/default");
  await page.goto("/default/access");
  await page.getByRole("button", { name: /default workspace/ }).click();
  await expect(page.getByRole("menuitem")).toHaveText(["default"]);
  await page.keyboard.press("Escape");
  await expect(page.getByText("That page needs the admin role")).toBeVisible();
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill(`another ${PASSWORD}`);
  await page.getByLabel("Type it again").fill(`another ${PASSWORD}`);
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Your password is changed.")).toBeVisible();
  await expectAccessible(page);
  await page.goto("/default/audit");
  await expect(page.getByRole("row", { name: /Portal/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /password/ })).toHaveCount(0);
});
