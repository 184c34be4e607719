// Brings files in through the import page, as an analyst would.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { expect, type Page } from "@playwright/test";

const filesOf = (given: string) =>
  statSync(given).isDirectory() ? readdirSync(given).map((name) => path.join(given, name)) : [given];

export async function finishImport(page: Page, title = "Import finished"): Promise<void> {
  await page.getByRole("button", { name: /^Import \d+ files?$/ }).click();
  await expect(page.getByRole("region", { name: "Preview" })).toBeHidden();
  await expect(page.getByRole("region", { name: "Result" })).toContainText(title, { timeout: 30_000 });
}

/** `desk` is an address such as `/default/alerts`. Ledgers and documents may come together, and a folder gives its files. */
export async function uploadFiles(page: Page, desk: string, paths: string[]): Promise<void> {
  await page.goto(`${desk}/import`);
  await page.getByLabel("Files to import").setInputFiles(paths.flatMap(filesOf));
  await finishImport(page);
}
