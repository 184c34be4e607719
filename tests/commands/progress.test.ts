import { expect, it } from "vitest";
import { timeLeft } from "@/scripts/commands/terminal";

it.each([
  [5000, 0, 10, ""],
  [5000, 0, 0, ""],
  [5000, 10, 10, ""],
  [5000, 3, null, ""],
  [5000, 5, 10, "  5 s left"],
  [60_000, 1, 3, "  2 min left"],
])("after %d ms and %d of %s, the bar ends in %j", (elapsed, done, total, text) => {
  expect(timeLeft(elapsed, done, total)).toBe(text);
});
