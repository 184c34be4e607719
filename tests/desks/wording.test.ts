import { expect, it } from "vitest";
import { showInstant } from "@/lib/core/calendar";
import { parseInstant } from "@/lib/core/dates";
import { DESKS } from "@/lib/desks/registry";
import { inDeskWords, rulesInWords } from "@/lib/desks/wording";

const CODES = [
  { code: "OUT_OF_TOLERANCE", label: "Out of tolerance" },
  { code: "RECONCILED", label: "Reconciled" },
];

it.each([
  ["Undid: Confirmed as OUT_OF_TOLERANCE.", "Undid: Confirmed as Out of tolerance."],
  ["verdict from RECONCILED to OUT_OF_TOLERANCE", "verdict from Reconciled to Out of tolerance"],
  ["Picked row from none to row-364b04aa91c2e.", "Picked row from none to unnamed charge 364b."],
  ["Issued from 2026-03-12T21:40:00Z to none", "Issued from 2026-03-12 16:40 CDT to none"],
  ["It closed at 2026-01-01 03:00 UTC.", "It closed at 2025-12-31 21:00 CST."],
])("shows %j as %j", (stored, shown) => {
  expect(inDeskWords(stored, CODES, "America/Chicago")).toBe(shown);
});

it.each([
  "Descriptor from RECONCILED BOOKS to none",
  '"2026-03-12T21:40:00Z" may be the time of issue.',
  "B-OUT_OF_TOLERANCE-1 and row-12 are ids, and 2026-13-45 99:99 UTC is no time.",
])("leaves %j as it is", (stored) => {
  expect(inDeskWords(stored, CODES, "America/Chicago")).toBe(stored);
});

it.each(DESKS)("leaves no code in the rules of the $title", (desk) => {
  const words = rulesInWords(desk, desk.policySchema.parse({})).map(({ text }) => text);
  expect(words.join(" ")).not.toMatch(/[A-Z][_-][A-Z]|[A-Z]{9}|TELLER|VAULT|NONE/);
});

it("reads a time back as it is shown, in every zone, in winter and in summer", () => {
  const misread = Intl.supportedValuesOf("timeZone").flatMap((zone) =>
    [Date.UTC(2026, 0, 15, 12), Date.UTC(2026, 6, 15, 12)].flatMap((instant) => {
      const shown = showInstant(instant, zone);
      return parseInstant(shown).instant === instant ? [] : `${zone} ${shown}`;
    }),
  );
  expect(misread).toEqual([]);
});
