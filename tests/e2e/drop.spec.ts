// The count room in a browser: from an upload to a confirm, its charts, an escalation's closing and the gaming day.
import { bank, sheet } from "../desks/drop/sheets";
import { expect, expectAccessible, test } from "./support";
import { uploadFiles } from "./support/upload";

test("sheets are uploaded, a bias is confirmed, and its escalation is closed", async ({ page, tieout }) => {
  const sheets = [
    ...bank(
      { off: -1200, team: "AMBER", recorded: ["SLIP: BILL_JAM  Stacker cleared."] },
      { off: -800, team: "BLUE" },
      { off: -1500, team: "CORAL" },
      { off: -900, team: "AMBER" },
    ),
    sheet({ bank: "BK-0999", off: 0 }),
  ];
  const files = sheets.map(({ text }, index) => tieout.file(`scan-${index}.txt`, text));
  await uploadFiles(page, "/default/drop", files);

  await page.goto("/default/drop/queue");
  await page.getByRole("link", { name: "BK-0210-S3" }).click();
  await expect(page.getByRole("region", { name: "Decision" })).toContainText("Structured bias");
  await expect(page.getByText("Escalation to device audit: open")).toBeVisible();
  await expect(page.getByText("1 in 4 sound banks").last()).toBeVisible();
  const chart = page.getByRole("figure", { name: /variances of the last 3 sessions/ });
  await expect(chart.locator(".recharts-bar-rectangle path")).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByText("Confirmed BK-0210-S3")).toBeVisible();

  await page.goto("/default/drop/escalations");
  await expect(page.getByRole("table", { name: "Device audit" })).toContainText("BK-0210-S4");
  await page.getByRole("button", { name: "Close BK-0210, device audit" }).click();
  await page.getByLabel("What was found").fill("Stacker replaced.");
  await page.getByLabel("As of gaming date").fill("2026-03-13");
  await page.getByLabel(/The cause is mended/).check();
  await page.getByRole("button", { name: "Close the escalation" }).click();
  await expect(page.getByRole("table", { name: "Closed escalations" })).toContainText("Stacker replaced.");
  // The session after the closing date opens a new one, and no longer carries the jam.
  const reopened = page.getByRole("table", { name: "Device audit" });
  await expect(reopened.getByRole("link", { name: "2026-03-14" })).toBeVisible();
  await expect(reopened).not.toContainText("Bill jam");
  await expectAccessible(page);

  await page.goto("/default/drop/day");
  await expect(page.getByRole("heading", { name: "Gaming day 2026-03-14" })).toBeVisible();
  await expect(page.getByRole("table", { name: "Banks with no sheet" })).toContainText("BK-0999");
  await expectAccessible(page);
  await page.getByLabel("Gaming date").fill("2026-03-11");
  await page.getByRole("button", { name: "Show" }).click();
  await expect(page.getByRole("table", { name: "Sessions" })).toContainText("BK-0999");
  await expect(page.getByRole("table", { name: "Banks with no sheet" })).toBeHidden();

  await page.goto("/default/drop/month");
  await expect(page.getByRole("table", { name: "By bank" })).toContainText("BK-0210");
  await expect(page.getByRole("main")).not.toContainText("Exceptions");

  await test.step("on a tablet no cell runs into the next, and a sheet can take the whole width", async () => {
    await page.setViewportSize({ width: 820, height: 1100 });
    await page.goto("/default/drop/escalations");
    const cells = page.getByRole("table", { name: "Device audit" }).locator("th, td");
    await expect(cells.first()).toBeVisible();
    const cut = await cells.evaluateAll((all) =>
      all.flatMap((cell) => (cell.scrollWidth > cell.clientWidth ? cell.textContent : [])),
    );
    expect(cut).toEqual([]);
    await page.goto("/default/drop/queue/BK-0210-S4");
    await page.getByRole("button", { name: "Widen" }).click();
    await expect.poll(async () => (await page.locator(".record-document").boundingBox())?.width).toBeGreaterThan(700);
  });
});

test("a drift in a table of sessions is a queue item with its chart", async ({ page }) => {
  await uploadFiles(page, "/default/drop", ["data/drop/showcase/inbox/sessions.csv"]);
  await page.goto("/default/drop/queue");
  await page.getByRole("link", { name: "BK-0302-S78-DRIFT" }).click();
  await expect(page.getByRole("region", { name: "Decision" })).toContainText("has drifted short");
  const chart = page.getByRole("figure", { name: /drift alarm/ });
  await expect(chart.locator(".recharts-line")).toHaveCount(4);
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByText("Confirmed BK-0302-S78-DRIFT")).toBeVisible();
});
