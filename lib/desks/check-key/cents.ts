// The gates' own money: whole cents, read from and written to two-decimal text.
import { z } from "zod";
import { Fault } from "./keys";

const FIGURE = /^([+-]?)(\d[\d,]*)(?:\.(\d{1,2}))?$/;

export function cents(text: string | undefined): number {
  const [, sign, whole, fraction = ""] = FIGURE.exec(text ?? "") ?? [];
  if (whole === undefined) throw new Fault(`"${text ?? ""}" is not an amount`);
  const size = Number(whole.replaceAll(",", "") + fraction.padEnd(2, "0"));
  return sign === "-" ? 0 - size : size;
}

export const centsSchema = z.string().regex(FIGURE, "is not an amount").transform(cents);

/** The first two-decimal figure in a printed field, such as `USD -2,000.00  SHORT`. */
export function centsIn(text: string | undefined): number {
  return cents(text?.match(/[+-]?\d[\d,]*\.\d\d/)?.[0] ?? text);
}

export function decimal(amount: number): string {
  return (amount / 100).toFixed(2);
}

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
