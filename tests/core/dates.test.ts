// Dates, timestamps and zones as they are written.
import fc from "fast-check";
import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { parseDate, parseInstant } from "@/lib/core/dates";
import { decideDateOrder } from "@/lib/core/dialect";
import "../support/seed";

test.each([
  ["21-Aug-2006 03:26:23 PM MDT", undefined, "2006-08-21T21:26:23Z"],
  ["2026-05-04 11:17:46 -0400", "Asia/Tokyo", "2026-05-04T15:17:46Z"],
  ["Tuesday, March 10th, 2026 at 12:05 am", "UTC", "2026-03-10T00:05:00Z"],
  ["2026-06-10 21:40:12", "Pacific Time (US & Canada)", "2026-06-11T04:40:12Z"],
  ["2026-11-01 01:30:00", "America/New_York", "2026-11-01T05:30:00Z"],
  ["2028-02-29T00:00:00Z", undefined, "2028-02-29T00:00:00Z"],
  ["1773351600", undefined, "2026-03-12T21:40:00Z"],
])("%s in %s is %s", (text, zone, instant) => {
  expect(parseInstant(text, { zone })).toMatchObject({ instant: Date.parse(instant) });
});

test.each([
  ["2026-03-09 15:12:00", "no-zone"],
  ["2026-03-09 15:12 IST", "no-zone"],
  ["03/04/2026 10:00 UTC", "ambiguous"],
  ["2026-02-29T00:00:00Z", "unreadable"],
  ["2026-04-31T00:00:00Z", "unreadable"],
  ["2026-03-09T24:30:00Z", "unreadable"],
  ["2026-03-09 15:12 or so", "unreadable"],
])("%s is %s, and is not guessed", (text, kind) => {
  expect(parseInstant(text).kind).toBe(kind);
});

test("a timestamp in any common form and zone reads back", () => {
  const forms = [
    ["yyyy-MM-dd HH:mm:ss"],
    ["yyyy-MM-dd'T'HH:mm:ssZZ"],
    ["dd.MM.yyyy HH:mm:ss", "dmy"],
    ["M/d/yy h:mm:ss a", "mdy"],
    ["dd-MMM-yyyy hh:mm:ss a"],
    ["EEE, d MMM yyyy HH:mm:ss ZZZ"],
  ];
  const zones = ["UTC", "America/Los_Angeles", "Europe/Berlin", "Asia/Kolkata", "Australia/Lord_Howe"];
  fc.assert(
    fc.property(
      fc.integer({ min: 1e9, max: 2.1e9 }),
      fc.constantFrom(...forms),
      fc.constantFrom(...zones),
      (seconds, [form, order], zone) => {
        const write = (instant) => DateTime.fromMillis(instant, { zone, locale: "en-US" }).toFormat(form);
        // In the hour that happens twice, two instants are written alike.
        expect(write(parseInstant(write(seconds * 1000), { order, zone }).instant)).toBe(write(seconds * 1000));
      },
    ),
    { numRuns: 400 },
  );
});

test("any text gives a real date or none", () => {
  const parts = fc.constantFrom(
    "2026",
    "02",
    "30",
    "31",
    "12",
    "0",
    "-",
    "/",
    ".",
    " ",
    "T",
    ":",
    "Z",
    "Feb",
    "pm",
    "+",
    "2026-02-",
    " 10:61:00",
  );
  fc.assert(
    fc.property(fc.array(parts), (written) => {
      const [date, instant] = [
        parseDate(written.join(""), "dmy"),
        parseInstant(written.join(""), { zone: "Europe/Berlin" }),
      ];
      expect(date.kind !== "date" || DateTime.fromISO(date.date).isValid).toBe(true);
      expect(Number.isSafeInteger(instant.instant ?? 0)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test("one date settles the order for all, and outranks the option", () => {
  expect(decideDateOrder(["03/04/2026", "13/04/2026"], "mdy")).toBe("dmy");
  expect(decideDateOrder(["2026-03-04", "04/04/2026"])).toBeUndefined();
  expect(() => decideDateOrder(["03/04/2026", "12/04/2026"])).toThrow("--date-order");
});
