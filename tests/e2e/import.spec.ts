// The import page: preview, choices, column picker, paste, history and undo, on a real server.
import { readdirSync } from "node:fs";
import path from "node:path";
import { startMockProvider } from "../support/mock-provider";
import { expect, expectAccessible, test } from "./support";
import { pdfOf } from "../support/mail";
import { finishImport, uploadFiles } from "./support/upload";

const BOOKINGS = `Soort;Boekstuk;Geboekt op;Bedrag;Kaart;Hoort bij
charge;TX-1;03/04/2026 10:00;1.204,50;417;
refund;RF-1;05/04/2026 09:00;200,00;;TX-1
charge;TX-2;06/04/2026 11:00;#WAARDE!;5512;
`;
const COLUMNS = {
  "Kind of row": "Soort",
  Id: "Boekstuk",
  "Date posted (required)": "Geboekt op",
  "Amount (required)": "Bedrag",
  "Card's last four": "Kaart",
  "Charge's id": "Hoort bij",
};
const ALERT = `PREVENTION ALERT
Alert ID: PA-7
Network: STRIPE
Issued (UTC): 2026-04-07T08:00:00Z
Card: 4111 1111 1111 0417
Transaction amount: USD 1204.50
Transaction date: 2026-04-03
Cardholder: IDA MARSH
`;

test("an unknown export and a pasted alert come in through their preview", async ({ page, tieout }) => {
  const preview = page.getByRole("region", { name: "Preview" });
  const typeZone = async () => {
    await preview.getByLabel("Time zone", { exact: true }).fill("amsterdam");
    await page.keyboard.press("Enter");
  };
  const choose = async (label: string, value: string) => {
    await preview.getByRole("combobox", { name: label, exact: true }).selectOption(value);
    await expect(preview).toHaveAttribute("aria-busy", "false");
  };
  const records = async () => JSON.parse(await tieout.run("export", "alerts", "--format", "json"));

  await page.goto("/default/alerts/import");
  await page
    .getByLabel("Files to import")
    .setInputFiles([tieout.file("bookings.csv", BOOKINGS), tieout.file("scan.pdf", "%PDF-1.7")]);
  await expect(preview).toContainText("scan.pdf: It is a PDF that is cut short or damaged");
  await expect(page.getByRole("button", { name: "Import 2 files" })).toBeDisabled();
  await preview.getByRole("button", { name: "This file is a ledger" }).click();
  await expect(preview).toContainText("No column was found for date posted, amount.");
  for (const [field, header] of Object.entries(COLUMNS)) await choose(field, header);
  await expect(preview).toContainText("Choose the date order in the preview.");
  await choose("Date order", "dmy");
  await expect(preview).toContainText("Choose the time zone in the preview.");
  await typeZone();
  await expect(preview.getByRole("row", { name: /^charge TX-1/i })).toContainText(
    "2026-04-03 08:00 UTCUSD 1,204.500417",
  );
  await expect(preview).toContainText("bookings.csv, row 4, column Bedrag");

  await page.getByRole("button", { name: "Paste text" }).click();
  await page.getByRole("textbox", { name: "Text" }).fill(ALERT);
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(preview.getByRole("row", { name: /^PA-7/ })).toContainText("USD 1,204.50");
  await expectAccessible(page);
  expect(await records()).toEqual([]);

  await finishImport(page, "Imported in part");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("1 charge, 1 refund added; 1 row refused");
  expect(await records()).toMatchObject([{ id: "PA-7", matched_txn_id: "TX-1", refund_amount: "1004.50" }]);
  expect(readdirSync(path.join(tieout.home, "uploads"))).toEqual([]);

  await page.getByLabel("Files to import").setInputFiles(tieout.file("again.csv", BOOKINGS));
  await choose("Date order", "dmy");
  await typeZone();
  await expect(preview, "the columns are remembered").toContainText("nothing new; 2 rows already held");
  await page.getByRole("button", { name: "Discard" }).click();

  await page.getByRole("button", { name: "Undo bookings.csv" }).click();
  await page.getByRole("button", { name: "Undo the import" }).click();
  await expect(page.getByRole("table", { name: "Imports" })).toContainText("Undone");
  expect(await records()).toMatchObject([{ id: "PA-7", disposition: "NO_MATCH" }]);
});

test("each desk takes its own templates, and an upload is kept only whole", async ({ page, tieout }) => {
  for (const desk of ["alerts", "cash", "drop"]) {
    await page.goto(`/default/${desk}/import`);
    const files = [];
    for (const link of await page.getByRole("link", { name: /template$/ }).all()) {
      const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
      files.push(tieout.file(download.suggestedFilename(), ""));
      await download.saveAs(files.at(-1));
    }
    await uploadFiles(page, `/default/${desk}`, files);
    await expect(page.getByRole("region", { name: "Result" })).toContainText(/: [1-9]\d* new/);
    await expect(page.getByRole("region", { name: "Result" })).not.toContainText("Refused");
  }

  const send = (data: Buffer, size: number) =>
    page.request.post(`/default/alerts/import/upload?name=big.csv&size=${size}`, {
      data,
      headers: { origin: tieout.url },
    });
  const large = Buffer.alloc(12_000_000, "a");
  expect((await send(large, large.length)).status()).toBe(200);
  expect(await (await send(large.subarray(0, 10), 20)).json()).toEqual({
    message: expect.stringContaining("10 of its 20 bytes arrived"),
  });
});

test("with a provider set, only an unsure document goes on to the model", async ({ page, tieout }) => {
  const provider = await startMockProvider(() => ({ text: "{}" }));
  Object.assign(tieout.settings, provider.env());
  await tieout.restart();
  await uploadFiles(page, "/default/alerts", [
    tieout.file("sure.txt", ALERT),
    tieout.file("vague.txt", "A caller wants forty dollars back."),
  ]);
  await expect.poll(() => provider.requests.length, { timeout: 30_000 }).toBeGreaterThan(0);
  await expect(page.getByRole("progressbar", { name: "Model reading" })).toBeHidden({ timeout: 30_000 });
  expect(JSON.stringify(provider.requests)).toContain("forty dollars");
  expect(JSON.stringify(provider.requests)).not.toContain("1204.50");
  await provider.close();
});

test("a table in a PDF gets the branch and date that only its title has", async ({ page, tieout }) => {
  const rows = [
    ["Quay branch, 14 April"],
    ["Drawer", "Teller", "System", "Counted"],
    ["4", "Ann Lee", "900.00", "880.00"],
  ];
  await page.goto("/default/cash/import");
  await page.getByLabel("Files to import").setInputFiles(tieout.file("closes.pdf", await pdfOf([rows])));
  await page.getByLabel("branch, for every row").fill("Quay");
  await page.keyboard.press("Enter");
  await page.getByLabel("Business date, for every row").fill("14 April 2026");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("table", { name: "The first cases" })).toContainText("QUAY-4-2026-04-14");
  await expectAccessible(page);
  await finishImport(page);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("1 new");
});
