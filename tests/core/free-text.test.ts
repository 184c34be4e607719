import { expect, it } from "vitest";
import { findNumberWords } from "@/lib/core/number-words";
import { anyOf } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";

it.each([
  ["six hundred and forty", [640]],
  ["one thousand, two hundred and fifty", [1250]],
  ["two thousand, three of them torn", [2000, 3]],
  ["fifteen hundred", [1500]],
  ["a grand", [1000]],
  ["grand total", []],
  ["forty-four fifty", [44, 50]],
  ["five and ten", [5, 10]],
])("reads %s as %j", (text, values) => {
  expect(findNumberWords(text).map(({ value }) => value)).toEqual(values);
});

it("matches a phrase across a wrapped line, and only as whole words", () => {
  expect(["night\n  safe", "night-safe", "fortnight safe"].map((text) => anyOf("night[- ]safe").test(text))).toEqual([
    true,
    true,
    false,
  ]);
});

it("ends a sentence at a full stop, but not after a title, an initial or in an amount", () => {
  const text = "Mr. R. Okafor paid 12.50\n  at noon. Then he left.";
  expect(sentencesOf({ text, start: 0, end: text.length }).map((one) => one.text)).toEqual([
    "Mr. R. Okafor paid 12.50\n  at noon.",
    "Then he left.",
  ]);
});
