// Amounts as they are written, and a file's decimal mark.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAmount } from "@/lib/core/amounts";
import { decideDecimalMark } from "@/lib/core/dialect";
import { decimalsOf } from "@/lib/core/money";
import "../support/seed";

test.each([
  ["-$0.95", ".", -95, "USD"],
  ["(12.00)", ".", -1200, "USD"],
  ["12.00-", ".", -1200, "USD"],
  ["1.204,50 €", ",", 120450, "EUR"],
  ["CHF 1'204.50", ".", 120450, "CHF"],
  ["¥7,400", ".", 7400, "JPY"],
  ["KWD 1.250", ".", 1250, "KWD"],
])("%s is read", (text, mark, minor, currency) => {
  expect(parseAmount(text, "USD", mark)).toEqual({ minor, currency });
});

test.each(["", "#VALUE!", "12,50", "1.005", "1,20,0.00", "1e3", "--5", "(-5)", "5 or 6", "5 apples", "9".repeat(17)])(
  "%j is no amount",
  (text) => {
    expect(parseAmount(text, "USD")).toBeNull();
  },
);

test("an amount as a locale formats it reads back", () => {
  const locales = { "en-US": ".", "de-DE": ",", "fr-FR": ",", "de-CH": ".", "nl-NL": "," };
  fc.assert(
    fc.property(
      fc.integer({ min: -1e12, max: 1e12 }),
      fc.constantFrom("USD", "EUR", "JPY", "KWD"),
      fc.constantFrom(...Object.keys(locales)),
      (minor, currency, locale) => {
        const text = (minor / 10 ** decimalsOf(currency)).toLocaleString(locale, {
          style: "currency",
          currency,
          currencyDisplay: "code",
        });
        expect(parseAmount(text, "GBP", locales[locale])).toEqual({ minor, currency });
      },
    ),
  );
});

test("any text gives whole minor units or nothing", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."0159.,-+()$€ 'eE") }),
      fc.constantFrom(".", ","),
      (text, mark) => {
        expect(Number.isSafeInteger(parseAmount(text, "USD", mark)?.minor ?? 0)).toBe(true);
      },
    ),
    { numRuns: 1000 },
  );
});

test("one value settles the mark for all, and with none the user is asked", () => {
  expect(decideDecimalMark(["2.000", "49,82"])).toBe(",");
  expect(decideDecimalMark(["7,400"], undefined, "JPY")).toBe(".");
  expect(() => decideDecimalMark(["2.000", "15"])).toThrow("--decimal-mark");
  expect(() => decideDecimalMark(["2.000", "1.50", "1,50"])).toThrow('both "1.50" and "1,50"');
});
