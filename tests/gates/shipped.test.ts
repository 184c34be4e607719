// Every shipped corpus passes its desk's label gate.
import { describe, expect, test } from "vitest";
import { desks, gates, keysOf, load, shipped, withKeys } from "./corpora";

describe.each(desks)("the %s gate", (desk) => {
  test.each(shipped(desk))("passes the %s corpus and derives each key that has facts", (name) => {
    const files = load(desk, name);
    const { cases, faults } = gates[desk](files);
    expect(name.startsWith("frozen") ? faults.map((fault) => fault.split(":")[0]) : faults).toEqual([]);
    expect(cases).toBe(name === "independent" ? 0 : keysOf(files).length);
  });
});

test.each(["cash", "drop"])("the %s gate agrees with the independent keys that rest on print alone", (desk) => {
  const files = load(desk, "independent");
  const keys = keysOf(files)
    .filter((key) => key.group === "structured")
    .map((key) => ({ ...key, facts: { statements: [] } }));
  const { cases, faults } = gates[desk](withKeys(files, keys));
  expect(faults.filter((fault) => !fault.startsWith("no case is of the kind"))).toEqual([]);
  expect(cases).toBeGreaterThanOrEqual(20);
});
