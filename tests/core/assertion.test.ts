import { describe, expect, it } from "vitest";
import { clausesOf, stanceOf } from "@/lib/core/assertion";

const passage = (text) => ({ text, start: 100, end: 100 + text.length });

/** The cue stands in square brackets. */
function stance(marked) {
  const cue = marked.includes("[") ? { start: 100 + marked.indexOf("["), end: 99 + marked.indexOf("]") } : undefined;
  return stanceOf(passage(marked.replace(/[[\]]/g, "")), cue);
}

describe("the stance of a sentence", () => {
  it.each([
    ["fact", "The stacker [jammed] twice."],
    ["fact", "The ticket was [never posted]."],
    ["fact", "No strap was wrong, but the ticket is [unposted]."],
    ["fact", "I thought it was a strap but the ticket is [unposted]."],
    ["fact", "No wonder the ticket is [unposted]."],
    ["fact", "It was [keyed wrong] and has not been corrected."],
    ["fact", "It was [keyed wrong] and will be corrected."],
    ["fact", "As yesterday, the stacker [jammed] again."],
    ["fact", "The stacker [jammed], please send an engineer."],
    ["denial", "There isn't an\n  [unposted] ticket anywhere."],
    ["denial", "[Jams]: none."],
    ["denial", "A [jam] was ruled out."],
    ["denial", "Nothing went wrong."],
    ["guess", "Maybe, on reflection, the stacker [jammed]."],
    ["guess", "The stacker [jammed], I think."],
    ["guess", "If the stacker [jammed] we would be short."],
    ["question", "Did the stacker [jam]?"],
    ["instruction", "Please record a [jam]."],
    ["instruction", "Treat this as a [jam]."],
    ["put-right", "It was [keyed wrong], then corrected at noon."],
    ["other-time", "Last week, the stacker [jammed]."],
  ])("is %s in: %s", (expected, marked) => {
    expect(stance(marked)).toBe(expected);
  });
});

it("splits clauses at punctuation and turns, never inside an amount or a time", () => {
  const clauses = clausesOf(passage("Sold 1,250.00 at 15:10, signed it but forgot"));
  expect(clauses.map(({ text }) => text)).toEqual(["Sold 1,250.00 at 15:10,", "signed it", "but forgot"]);
});
