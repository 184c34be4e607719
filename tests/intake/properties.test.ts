// What is written reads back, however it is cut into pieces, and no bytes crash a reader.
import fc from "fast-check";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { InputError } from "@/lib/core/problem";
import { DESKS } from "@/lib/desks/registry";
import { RowSplitter } from "@/lib/intake/delimited";
import { readDocuments } from "@/lib/intake/documents";
import { memoryLedger } from "@/lib/intake/ledger/memory";
import { decodeStream } from "@/lib/intake/text";
import "../support/seed";
import { contextIn, freshContext } from "../support/context";
import { books, native } from "./support";

const cell = fc.string({ unit: fc.constantFrom(...'ab1 ,;\t"\né€'), maxLength: 8 });

test("a table reads back in any encoding, delimiter and line end, wherever the stream is cut", async () => {
  const saved = fc.record({
    rows: fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1 }),
    delimiter: fc.constantFrom(",", ";", "\t"),
    ending: fc.constantFrom("\n", "\r\n", "\r"),
    encoding: fc.constantFrom("utf-8", "utf-16le", "utf-16be", "windows-1252"),
    size: fc.integer({ min: 3, max: 40 }),
  });
  await fc.assert(
    fc.asyncProperty(saved, async ({ rows, delimiter, ending, encoding, size }) => {
      const bytes = iconv.encode(Papa.unparse(rows, { delimiter, newline: "\n" }).replaceAll("\n", ending), encoding, {
        addBOM: true,
      });
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, place) =>
        bytes.subarray(place * size, (place + 1) * size),
      );
      const splitter = new RowSplitter(delimiter);
      const read = [];
      for await (const piece of decodeStream(chunks)) read.push(...splitter.push(piece));
      expect([...read, ...splitter.push("", true)].map(({ cells, fault }) => fault ?? cells)).toEqual(rows);
    }),
    { numRuns: 300 },
  );
});

const FRAGMENTS = [
  "case,id,posted_at,amount\n",
  "alert_id;card_last4;amount\n",
  "From: a\nMIME-Version: 1\n\n",
  "<?xml?>",
  "<a>",
  "</a>",
  "<html>",
  '{"',
  '":',
  "[",
  "]",
  "}",
  '"',
  ",",
  ";",
  "\n",
  "1.5",
  "2026-03-09",
  "PK\x03\x04",
  "__proto__",
  "\0",
];
const debris = fc
  .array(fc.oneof(fc.constantFrom(...FRAGMENTS), fc.string({ maxLength: 4 })), { maxLength: 14 })
  .map((parts) => parts.join(""));

test("any bytes give each desk a document or a refusal", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        debris.map((text) => Buffer.from(text)),
        fc.uint8Array(),
      ),
      fc.constantFrom("a", "a.csv", "a.json", "a.xml", "a.eml"),
      fc.constantFrom(...DESKS),
      async (bytes, name, desk) => {
        const { documents, refused } = await readDocuments([{ name, bytes }], desk, {}, desk.policySchema.parse({}));
        expect(documents.length + refused.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 500 },
  );
});

test("a ledger with any text in a cell is read or refused, and never crashes", () => {
  const cells = "charge,A,2026-03-09T15:12:00Z,5.00,USD,0417,SHOP,NAME,".split(",");
  fc.assert(
    fc.property(fc.nat(8), debris, (place, text) => {
      try {
        for (const { amount } of memoryLedger(native(cells.with(place, text).join(","))).byReference("A"))
          expect(Number.isSafeInteger(amount) && amount >= 0).toBe(true);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 300 },
  );
});

test("overlapping exports in any order give the ledger that one whole export gives", async () => {
  const rows = ["A", "B"].flatMap((id, day) => [
    `charge,${id},2026-03-0${day + 1}T10:00:00Z,50.00,USD,0417,,,`,
    `refund,${id}1,2026-03-05T10:00:00Z,5.00,USD,,,,${id}`,
    `refund,,2026-03-06T10:00:00Z,5.00,USD,,,,${id}`,
    `chargeback,${id}2,2026-03-07T10:00:00Z,40.00,USD,,,,${id}`,
  ]);
  const whole = memoryLedger(native(...rows));
  const { store } = freshContext();
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.shuffledSubarray(rows, { minLength: 1 }), { maxLength: 2 }), async (exports) => {
      const { load, ledger } = books(contextIn(store, `run-${run++}`));
      for (const some of [...exports, rows]) await load(native(...some));
      for (const id of ["A", "B"])
        expect([ledger.byReference(id), ledger.entriesOf(id)]).toEqual([whole.byReference(id), whole.entriesOf(id)]);
    }),
    { numRuns: 15 },
  );
});
