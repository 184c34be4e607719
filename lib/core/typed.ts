// Values as people type them into a form or a policy, put into the one spelling that is stored.
import { z } from "zod";
import { markShownBy, parseAmount } from "./amounts";
import { calendarDateSchema, zoneSchema } from "./calendar";
import { parseDate } from "./dates";
import { currencySchema, formatMinor, type Money } from "./money";
import { parseZone } from "./zones";

/** With a symbol, separators or a decimal comma. `currency` is meant where the text names none. */
export function typedMoney(text: string, currency: string): Money | null {
  return parseAmount(text.trim(), currency, markShownBy(text.trim(), currency) === "," ? "," : ".");
}

const DECIMAL = /^\d{1,9}(\.\d{1,2})?$/;

/** A threshold has two decimals, whatever the currency has. */
export const thresholdSchema = z
  .string()
  .overwrite((text) => {
    const money = DECIMAL.test(text) ? null : typedMoney(text, "USD");
    return money ? formatMinor(money.minor, money.currency) : text;
  })
  .regex(DECIMAL, "an amount with at most two decimals, such as 25.00");

/** `2,5 %` is `2.5`, and `.5` is `0.5`. */
export const typedPercent = () =>
  z.string().overwrite((text) => text.replace(/[\s%]/g, "").replace(",", ".").replace(/^\./, "0."));

export const typedCurrencySchema = z
  .string()
  .trim()
  .toUpperCase()
  .check(...(currencySchema.def.checks ?? []));

export const typedDateSchema = z
  .string()
  .overwrite((text) => {
    const reading = parseDate(text);
    return reading.kind === "date" ? reading.date : text;
  })
  .refine((text) => calendarDateSchema.safeParse(text).success, "a date that reads only one way, such as 2026-03-04")
  .meta({ format: "date" });

/** A city or a region's usual name is taken for its zone. */
export const typedZoneSchema = z
  .string()
  .trim()
  .overwrite((text) => {
    const zone = zoneSchema.safeParse(text).success ? text : parseZone(text);
    if (zone === 0) return "UTC";
    return typeof zone === "string" ? zone : text;
  })
  .check(...(zoneSchema.def.checks ?? []));
