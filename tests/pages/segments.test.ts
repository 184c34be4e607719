import fc from "fast-check";
import { expect, test } from "vitest";
import { blocksOf } from "@/components/queue/segments";

test("two fields read from the same words both mark them", () => {
  const spans = { amount: { start: 5, end: 14 }, currency: { start: 5, end: 8 } };
  const [block] = blocksOf("Paid USD 12.00. Thanks.", spans, [{ start: 16, end: 23 }]);
  expect(
    block.segments.filter(({ text }) => text.trim()).map(({ text, keys, passedOver }) => [text, keys, passedOver]),
  ).toEqual([
    ["Paid ", [], false],
    ["USD", ["amount", "currency"], false],
    [" 12.00", ["amount"], false],
    [". ", [], false],
    ["Thanks.", [], true],
  ]);
});

test("rows in columns stand apart from running text, which wraps", () => {
  const blocks = blocksOf("Name:   one gap\nT-1   09:00   40.00\nT-2   09:05   55.00\nA sentence.", {}, []);
  expect(blocks.map(({ columns }) => columns)).toEqual([false, true, false]);
});

test("a figure that stands apart from its label stays on the label's line", () => {
  const blocks = blocksOf("Bank total        -16,771.15\nWe counted it.  12", {}, []);
  expect(blocks.map(({ columns }) => columns)).toEqual([true, false]);
});

test("no span, however placed, drops or repeats any of the document", () => {
  const span = fc.record({ start: fc.nat(80), end: fc.nat(80) });
  const text = fc.array(fc.constantFrom("a", " ", "   ", "\n", "9"), { maxLength: 60 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, fc.array(span), fc.array(span), (document, read, passedOver) => {
      const drawn = blocksOf(document, { ...read }, passedOver).flatMap(({ segments }) =>
        segments.map(({ text }) => text),
      );
      expect(drawn.join("").trimEnd()).toBe(document.trimEnd());
    }),
  );
});
