// Checks a zip file before a parser opens it: that it is a whole XLSX workbook, and inside every limit.
import { inflateRawSync } from "node:zlib";
import { InputError } from "@/lib/core/problem";
import { ARCHIVE } from "./kinds";
import { checkMarkupDepth, checkSize, SIZE_LIMITS, tooLarge } from "./limits";

const DIRECTORY_END = Buffer.from("PK\x05\x06", "latin1");
const MOST_CELLS = 30_000_000;
const CELL_ADDRESS = /(?:\br=["']|<dimension ref=["']\w+:)([A-Z]{0,3})(\d+)["']/g;

export function damagedWorkbook(): InputError {
  return new InputError("It is a workbook or archive that is cut short or damaged. Export or download it again.");
}

/** The offsets are those of the zip format's central directory and local headers. */
function entriesOf(zip: Buffer) {
  const end = zip.lastIndexOf(DIRECTORY_END);
  if (end < 0) throw damagedWorkbook();
  let at = zip.readUInt32LE(end + 16);
  return Array.from({ length: zip.readUInt16LE(end + 10) }, () => {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const local = zip.readUInt32LE(at + 42);
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    const entry = {
      name: zip.toString("utf8", at + 46, nameEnd),
      deflated: zip.readUInt16LE(at + 10) !== 0,
      data: zip.subarray(start, start + zip.readUInt32LE(at + 20)),
    };
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    return entry;
  });
}

/** One far cell makes the parser fill in every cell before it. */
function checkExtent(sheet: string): void {
  let [rows, columns] = [0, 1];
  for (const [, letters = "", row] of sheet.matchAll(CELL_ADDRESS)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns > MOST_CELLS)
    throw new InputError("A sheet in it spans more than 30 million cells, which is the limit. Save the sheet as CSV.");
}

function checkEntries(zip: Buffer): void {
  const entries = entriesOf(zip);
  const has = (name: string) => entries.some((entry) => entry.name === name);
  if (has("word/document.xml")) throw new InputError("It is a Word document. Save it as plain text.");
  if (has("content.xml")) throw new InputError("It is an OpenDocument file. Save it as XLSX or CSV.");
  if (!has("xl/workbook.xml")) throw new InputError(ARCHIVE);
  let inflated = 0;
  // The sizes that a zip declares can lie, so each entry is inflated up to the limit.
  const parts = entries.map(({ name, deflated, data }) => {
    const bytes = deflated
      ? inflateRawSync(data, { maxOutputLength: SIZE_LIMITS.workbook.bytes - inflated + 1 })
      : data;
    checkSize((inflated += bytes.length), "workbook");
    return { name, bytes };
  });
  for (const { name, bytes } of parts.filter((part) => /\.(?:xml|rels)$/.test(part.name))) {
    const xml = bytes.toString("latin1");
    if (xml.includes("<!DOCTYPE")) throw new InputError("It holds an XML DTD, which is not read. Save it as CSV.");
    checkMarkupDepth(xml, "xml");
    if (name.startsWith("xl/worksheets/")) checkExtent(xml);
  }
}

export function guardWorkbook(zip: Buffer): void {
  try {
    checkEntries(zip);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const overLimit = error instanceof Error && "code" in error && error.code === "ERR_BUFFER_TOO_LARGE";
    throw overLimit ? tooLarge("workbook") : damagedWorkbook();
  }
}
