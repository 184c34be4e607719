// What the generator plants in one invented case, and the amounts that it draws.
import type { Random } from "@/lib/core/random";
import type { Printed } from "@/lib/desks/desk";
import type { CashCode, Panel } from "../codes";
import { areTransposed, type Told } from "../facts";
import type { Item } from "../print";

export interface Plant {
  code: CashCode;
  difference: number;
  items?: Omit<Item, "time">[];
  /** A typed passage, and what it states in the label gate's terms. */
  typed?: { place: "remark" | "notes"; text: string; statements: Printed[] };
  told?: Pick<Told, "cause" | "carried">;
  fromVault?: boolean;
  /** How often the register has seen this difference. */
  seen?: number;
  absent?: Panel;
  /** Fixes the drawer and the day, for cases that bear on each other. */
  place?: { station: number; day: number };
}

export const CURRENCY = "USD";
export const DOLLAR = 100;

/** Two amounts with their middle digits swapped, the higher first. */
export function swappedPair(random: Random): [number, number] {
  const [hundreds, low] = [random.integer(1, 28), random.integer(1, 7)];
  const high = random.integer(low + 1, 9);
  const [higher, lower] = [(hundreds * 100 + high * 10 + low) * DOLLAR, (hundreds * 100 + low * 10 + high) * DOLLAR];
  return areTransposed(higher, lower) ? [higher, lower] : swappedPair(random);
}

export function roundAmount(random: Random): number {
  return random.integer(4, 60) * 25 * DOLLAR;
}

export function oddAmount(random: Random, most = 900): number {
  return random.integer(60, most * 20) * 5;
}
