// What passes between the thread that reads a ledger and the one that stores it.
import type { MessagePort } from "node:worker_threads";
import type { NamedPath } from "../../paths";
import type { LedgerOptions, ReadRow, TableRead } from "../reader";
import type { LedgerRow } from "../row";

export interface Request {
  file: NamedPath;
  options: LedgerOptions;
  /** One shared number: how many batches have been taken. */
  taken: Int32Array;
  /** The packed pieces wait in this port, outside the heap, until they are stored. */
  port: MessagePort;
}

/** `refused` is the message of an InputError, whose class would not survive the crossing. */
export type Message = { pieces: number; share: number } | { whole: TableRead } | { refused: string };

// prettier-ignore
function cellsOf(row: LedgerRow) {
  const { kind, id, alias, paymentRef, orderRef, postedAt, amount, currency, cardLast4, walletLast4, descriptor,
    cardholderName, arn, authCode, brand, bin, wallet, customerId, subscriptionId } = row;
  return [kind, id, alias, paymentRef, orderRef, postedAt, amount, currency, cardLast4, walletLast4, descriptor,
    cardholderName, arn, authCode, brand, bin, wallet, customerId, subscriptionId] as const;
}

// prettier-ignore
function rowOf(cells: ReturnType<typeof cellsOf>): LedgerRow {
  const [kind, id, alias, paymentRef, orderRef, postedAt, amount, currency, cardLast4, walletLast4, descriptor,
    cardholderName, arn, authCode, brand, bin, wallet, customerId, subscriptionId] = cells;
  return { kind, id, alias, paymentRef, orderRef, postedAt, amount, currency, cardLast4, walletLast4, descriptor,
    cardholderName, arn, authCode, brand, bin, wallet, customerId, subscriptionId };
}

const lineOf = ({ number, rows, mark, answers }: ReadRow) => [number, rows.map(cellsOf), mark, answers] as const;

/** As JSON of bare lists, which is several times quicker to take in than a clone of the objects. */
export const pack = (read: ReadRow[]): string => JSON.stringify(read.map(lineOf));

export function unpack(packed: string): ReadRow[] {
  const lines: ReturnType<typeof lineOf>[] = JSON.parse(packed);
  return lines.map(([number, rows, mark, answers]) => ({ number, rows: rows.map(rowOf), mark, answers }));
}
