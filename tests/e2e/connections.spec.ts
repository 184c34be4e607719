import { mkdirSync, writeFileSync } from "node:fs";
import { Webhook } from "standardwebhooks";
import { mailServer, receiver } from "../connections/support/loopback";
import { charge, eventOf, SECRET, signed, stopEvent } from "../connections/support/providers";
import { expect, expectAccessible, test } from "./support";

test("an alert arrives by itself, someone is told, and the confirm reaches the merchant's own system", async ({
  page,
  tieout,
}) => {
  const [smtp, system] = [await mailServer(), await receiver()];
  const dialog = page.getByRole("dialog");
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  async function add(family, kind, fields) {
    await page.goto(`/default/connections?view=${family}`);
    await press(`Add a ${family}`);
    if (kind) await dialog.getByLabel("Kind").selectOption(kind);
    if (family === "channel" || kind === "folder") await dialog.getByText("More settings").click();
    for (const [label, value] of Object.entries(fields)) {
      const control = dialog
        .getByLabel(label, { exact: true })
        .or(dialog.getByRole("combobox", { name: label, exact: true }));
      await (["Desk", "Security"].includes(label) ? control.selectOption(value) : control.fill(value));
    }
    await press("Add");
  }
  const copied = () => dialog.locator("code").innerText();

  // Stripe gives its secret only once it has the address.
  await add("source", "stripe-webhook", { Name: "Payments" });
  const stripe = await copied();
  await page.goto("/default");
  await page.getByRole("link", { name: "The source Payments needs its signing secret" }).click();
  await press("Change Payments");
  await dialog.getByLabel("Signing secret").fill(SECRET);
  await press("Save");
  await expect(dialog).toBeHidden();
  await add("source", "chargebackstop", { Name: "Alerts", "Signing secret": SECRET });
  await fetch(await copied(), signed("chargebackstop", stopEvent("alert.created", 1)));
  await fetch(stripe, signed("stripe-webhook", eventOf("charge.succeeded", charge(1))));

  const folder = `${tieout.home}-counts`;
  mkdirSync(folder);
  writeFileSync(`${folder}/monday.csv`, "bank,gaming_date,team,Zaehlung,expected\nA,2026-03-02,RED,9.00,9.00\n");
  await add("source", "folder", { Name: "Slot system", Folder: folder, Desk: "drop", "Written after": "soon" });
  await expect(dialog.getByRole("alert")).toContainText("Written after: give a number");
  await expectAccessible(page);
  await dialog.getByLabel("Written after").fill("0.1");
  await press("Add");
  await expect(page.getByRole("table", { name: "Refused" })).toContainText("monday.csv");
  await expectAccessible(page);
  expect(await page.content()).not.toContain(SECRET.slice(6));
  await tieout.run("columns", "set", "drop", "counted=Zaehlung");
  await press("Try again monday.csv");
  await expect(page.getByRole("group", { name: "Count room" }).getByRole("link", { name: "Queue" })).toContainText("1");

  await add("webhook", null, { Name: "Billing", Address: system.url });
  const secret = await copied();
  await add("channel", "email", {
    ...{ Name: "Weekend", Server: "127.0.0.1", Port: String(smtp.port), Security: "none", "Hours ahead": "24" },
    ...{ From: "tieout@shop.example", To: "dana@shop.example" },
  });
  await expect(page.getByRole("row", { name: /1 deadline near/ })).toContainText("Sent");
  await press("Test Weekend");
  await expect(page.getByRole("status")).toContainText("A test message was sent");

  system.answers.push(410);
  await page.goto(/http\S+/.exec(smtp.mails[0].text)[0]);
  await page.getByRole("button", { name: /^Confirm/ }).click();
  await expect.poll(() => system.posts.length).toBe(1);
  await page.goto("/default/connections?view=webhook");
  await expect(page.getByRole("table", { name: "Messages" })).toContainText("Given up");
  await expectAccessible(page);
  await press("Send again netalrt_1");
  await expect(page.getByRole("table", { name: "Messages" })).toContainText("Sent");
  const { body, headers } = system.posts[1];
  expect(new Webhook(secret).verify(body, headers)).toMatchObject({
    data: { refund: { charge_id: "ch_1", amount: "100.00" } },
  });

  await press("Remove Billing");
  await press("Remove");
  await expect(page.getByText("No webhooks")).toBeVisible();
  await page.goto("/default/record/1");
  await expect(page).toHaveURL(/alerts\/queue\/netalrt_1/);
});
