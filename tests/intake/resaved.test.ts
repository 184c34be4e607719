// Each desk's sample files give the same records when Windows or another locale has saved them again.
import iconv from "iconv-lite";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { DESKS } from "@/lib/desks/registry";
import { readDocuments } from "@/lib/intake/documents";
import { memoryLedger } from "@/lib/intake/ledger/memory";
import { readPaths } from "@/lib/intake/paths";

const windows = (text) => text.replaceAll("\n", "\r\n");
const european = (cell) => cell.replace(/^(-?\d+)\.(\d\d)$/, "$1,$2");

function asEuropeanSheet(text, name) {
  if (!name.endsWith(".csv")) return text;
  const rows = Papa.parse(text.trim()).data.map((row) => row.map(european));
  return `Export\n\n${Papa.unparse(rows, { delimiter: ";", newline: "\n" })}\n`;
}

const SAVERS = {
  "Notepad's UTF-8": (text) => iconv.encode(windows(text), "utf-8", { addBOM: true }),
  "Notepad's Unicode": (text) => iconv.encode(windows(text), "utf-16le", { addBOM: true }),
  "a European spreadsheet": (text, name) => iconv.encode(windows(asEuropeanSheet(text, name)), "windows-1252"),
};

async function recordsOf(desk, files) {
  const policy = desk.policySchema.parse({});
  const { documents, refused } = await readDocuments(files, desk, {}, policy);
  const readings = documents.map((document) => desk.read(document, {}, policy));
  const outcomes = desk.decideAll(readings, { ledger: memoryLedger(""), now: Date.parse("2026-10-01") }, policy);
  return {
    refused,
    records: outcomes.map(({ code, listing, unsure }, place) => [readings[place].id, code, listing, unsure.length]),
  };
}

test.each(DESKS)("the $name desk's samples and templates", async (desk) => {
  const { files: samples } = await readPaths([`data/${desk.name}/corpora/sample/inbox`]);
  const templates = desk.tables.map(({ name, columns, example }) => ({
    name: `${name}.csv`,
    bytes: Buffer.from(Papa.unparse([columns.map((column) => column.name), ...example], { newline: "\n" })),
  }));
  const files = [...samples, ...templates];
  const clean = await recordsOf(desk, files);
  expect([clean.refused, clean.records.length > 20]).toEqual([[], true]);
  for (const [saver, save] of Object.entries(SAVERS)) {
    const saved = files.map(({ name, bytes }) => ({
      name,
      bytes: save(bytes.toString().replaceAll("\r\n", "\n"), name),
    }));
    expect(await recordsOf(desk, saved), saver).toEqual(clean);
  }
});
