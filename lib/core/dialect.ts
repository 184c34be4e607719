// A file's decimal mark and date order, decided once from all its values and never value by value.
import { markShownBy } from "./amounts";
import type { DateOrder } from "./calendar";
import { orderShownBy } from "./dates";
import type { DecimalMark } from "./money";
import { InputError } from "./problem";

/** Gathers what values show of a file's habit. */
export class Evidence<Habit extends string> {
  private readonly seen = new Map<Habit, { count: number; example: string }>();
  private twoWays: string | undefined;

  constructor(private readonly wayOut: string) {}

  add(text: string, shown: Habit | "either" | undefined): void {
    if (shown === "either") this.twoWays ??= text;
    else if (shown) {
      const seen = this.seen.get(shown);
      if (seen) seen.count++;
      else this.seen.set(shown, { count: 1, example: text });
    }
  }

  /** Whether any value has shown the habit. */
  get shown(): boolean {
    return this.seen.size > 0;
  }

  /** Whether a value reads two ways and nothing has settled it. */
  get open(): boolean {
    return this.twoWays !== undefined && this.seen.size === 0;
  }

  /**
   * A file that shows one habit keeps it: what the user has `given` covers a whole batch, and settles only the rest.
   * Undefined when no value depends on the habit. Throws when one does and nothing settles it.
   */
  decide(given?: Habit): Habit | undefined {
    const [most, other] = [...this.seen].sort(([, a], [, b]) => b.count - a.count);
    if (given && this.seen.size !== 1) return given;
    if (this.open) {
      throw new InputError(`"${this.twoWays}" reads two ways, and nothing else in the file settles it. ${this.wayOut}`);
    }
    if (most && other && this.twoWays !== undefined) {
      const mixed = `The file has both "${most[1].example}" and "${other[1].example}"`;
      throw new InputError(`${mixed}, so "${this.twoWays}" reads two ways. ${this.wayOut}`);
    }
    return most?.[0];
  }
}

export const markEvidence = () =>
  new Evidence<DecimalMark>('Give the decimal mark with --decimal-mark "." or --decimal-mark ",".');

export const orderEvidence = () =>
  new Evidence<DateOrder>("Give the date order with --date-order dmy (day first) or --date-order mdy (month first).");

/** Throws an InputError that names the option, where nothing decides it. */
export function decideDecimalMark(amounts: Iterable<string>, given?: DecimalMark, currency?: string): DecimalMark {
  const evidence = markEvidence();
  for (const amount of amounts) evidence.add(amount, markShownBy(amount, currency));
  return evidence.decide(given) ?? ".";
}

/** Undefined when no date depends on it. Throws an InputError that names the option, where nothing decides it. */
export function decideDateOrder(dates: Iterable<string>, given?: DateOrder): DateOrder | undefined {
  const evidence = orderEvidence();
  for (const date of dates) evidence.add(date, orderShownBy(date));
  return evidence.decide(given);
}
