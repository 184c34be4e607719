// A newcomer's first day on the dispute desk, from an empty workspace to an export.
import { expect, expectAccessible, test } from "./support";
import { decisionOn, expectRecord, exported, merchantFiles } from "./support/merchant";
import { uploadFiles } from "./support/upload";

test.use({ analyst: null });

test("a ledger and alerts are uploaded, worked by keyboard, and exported after a restart", async ({ page, tieout }) => {
  const { keyboard } = page;
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Open the sample" })).toHaveAttribute("href", "/sample");
  await page.getByRole("button", { name: "Your name" }).click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Dana Reyes");
  await keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Dana Reyes" })).toBeVisible();

  const { ledger, alerts } = merchantFiles(tieout);
  await uploadFiles(page, "/default/alerts", [ledger, ...alerts]);

  await page.goto("/default/alerts/queue");
  await expect(page.getByRole("rowheader")).toHaveText(["PA-1", "PA-2", "PA-3", "PA-4"]);
  await expect(page.getByRole("link", { name: "Expired 1" })).toBeVisible();
  await expectAccessible(page);

  await test.step("confirm one, and land on the next in one round trip", async () => {
    await keyboard.press("j");
    await keyboard.press("Enter");
    await expectRecord(page, "PA-1");
    await expect(decisionOn(page)).toContainText("Refund now");
    await page.getByRole("button", { name: "Last four 0417" }).focus();
    await expect(page.locator("mark.span-active")).toContainText("0417");

    const requests: string[] = [];
    page.on("request", (request) => request.resourceType() === "fetch" && requests.push(request.method()));
    await keyboard.press("c");
    await expectRecord(page, "PA-2");
    await expect(page.getByText("Confirmed PA-1: Refund now, USD 212.40")).toBeVisible();
    await expect(page.getByRole("link", { name: "Queue 3 waiting" })).toBeVisible();
    expect(requests).toEqual(["POST"]);
    await expectAccessible(page);
  });

  await test.step("flag one; the keys in its reason do nothing", async () => {
    await expect(decisionOn(page)).toContainText("USD 50.00");
    await keyboard.press("f");
    await expect(page.getByLabel("Reason")).toBeFocused();
    await keyboard.type("check the earlier refund");
    await keyboard.press("Enter");
    await expectRecord(page, "PA-3");
  });

  await test.step("correct one", async () => {
    await expect(decisionOn(page)).toContainText("No match");
    await keyboard.press("e");
    await expect(page.getByRole("textbox", { name: "Last four" })).toBeFocused();
    await keyboard.type("229");
    await keyboard.press("Enter");
    await expect(page.getByText('"229" is not four digits')).toBeVisible();
    await keyboard.type("0");
    await keyboard.press("Enter");
    await expect(decisionOn(page)).toContainText("Refund now");
    await expect(page.getByRole("list", { name: "History" })).toContainText("Last four from 2209 to 2290");
  });

  await tieout.restart();
  await page.goto("/default/alerts/queue");
  const records = JSON.parse(await exported(page, "Export", "json"));
  expect(Object.fromEntries(records.map((record) => [record.id, record]))).toMatchObject({
    "PA-1": { status: "confirmed", confirmed_by: "Dana Reyes", matched_txn_id: "TX-1", refund_amount: "212.40" },
    "PA-2": { status: "flagged", flag_reason: "check the earlier refund", disposition: "PARTIAL_REFUND" },
    "PA-3": { status: "waiting", matched_txn_id: "TX-3", refund_amount: "45.10" },
    "PA-4": { status: "waiting", disposition: "NEEDS_REVIEW" },
    "PA-5": { status: "waiting", disposition: "EXPIRED" },
  });
});
