// The faults that a user can cause and mend. Their messages are shown as they are, with no stack trace.

/** A piece of input that was not taken in, while the rest was. */
export interface Refusal {
  /** The file, and the row and column where there is one: `ledger.csv, row 4, column amount`. */
  where: string;
  /** What was found and what to do about it. */
  cause: string;
}

/** A whole file or request cannot be taken as it is. */
export class InputError extends Error {}

/** The command, its options or the settings are wrong; nothing has changed. */
export class UsageError extends Error {}
