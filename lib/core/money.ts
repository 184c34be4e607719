// Money as whole minor units with its currency. No float touches it.
import { z } from "zod";

export const currencySchema = z.string().regex(/^[A-Z]{3}$/, "a currency is three capital letters, such as USD");
export const moneySchema = z.object({ minor: z.int(), currency: currencySchema });
export type Money = z.infer<typeof moneySchema>;
export type DecimalMark = "." | ",";

// ISO 4217's minor units, where they are not two.
const NO_DECIMALS = new Set("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" "));
const THREE_DECIMALS = new Set("BHD IQD JOD KWD LYD OMR TND".split(" "));

export function decimalsOf(currency: string): number {
  if (NO_DECIMALS.has(currency)) return 0;
  return THREE_DECIMALS.has(currency) ? 3 : 2;
}

let knownCurrencies: Set<string> | undefined;

export function isCurrency(code: string): boolean {
  knownCurrencies ??= new Set(Intl.supportedValuesOf("currency"));
  return knownCurrencies.has(code);
}

const NUMBER = {
  ".": /^([+\-−]?)(\d+|[1-9]\d{0,2}(?:[,'’ \u00a0\u202f]\d{3})+|)(?:\.(\d+))?$/,
  ",": /^([+\-−]?)(\d+|[1-9]\d{0,2}(?:[.'’ \u00a0\u202f]\d{3})+|)(?:,(\d+))?$/,
};

/** Reads a bare number, such as `-1,204.50`. Null when it is not exactly an amount of that currency. */
export function parseMinor(text: string, currency: string, mark: DecimalMark = "."): number | null {
  const [, sign, whole = "", fraction = ""] = NUMBER[mark].exec(text.trim()) ?? [];
  if (whole === "" && fraction === "") return null;
  const decimals = decimalsOf(currency);
  if (/[^0]/.test(fraction.slice(decimals))) return null;
  const minor = Number(whole.replace(/\D/g, "") + fraction.slice(0, decimals).padEnd(decimals, "0"));
  if (!Number.isSafeInteger(minor)) return null;
  return sign && sign !== "+" && minor !== 0 ? -minor : minor;
}

/** The form that programs read: `-1204.50`. */
export function formatMinor(minor: number, currency: string): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(minor)).padStart(decimals + 1, "0");
  const number = decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
  return minor < 0 ? `-${number}` : number;
}

/** The form that people read: `-1,204.50`. */
export function groupMinor(minor: number, currency: string): string {
  return formatMinor(minor, currency).replace(/(?<![.\d])\d{4,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** `USD 1,204.50`. */
export function showMoney({ minor, currency }: Money): string {
  return `${currency} ${groupMinor(minor, currency)}`;
}

/** Over and short differ only in sign, so both carry one. */
export const groupSigned = (minor: number, currency: string) => `${minor > 0 ? "+" : ""}${groupMinor(minor, currency)}`;

export const showSigned = ({ minor, currency }: Money) => `${currency} ${groupSigned(minor, currency)}`;

/** The sign of a size less a policy's threshold, which has two decimals whatever the currency has. */
export function compareToThreshold({ minor, currency }: Money, threshold: string): number {
  return Math.sign(Math.abs(minor) * 100 - (parseMinor(threshold, "USD") ?? 0) * 10 ** decimalsOf(currency));
}

/** For a chart or a share, never for a sum. */
export const wholeUnits = (minor: number, currency: string) => minor / 10 ** decimalsOf(currency);
