// `tieout close`, `reopen` and `verify`.
import { accessSync, constants, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { monthName, monthSchema, showInstant } from "@/lib/core/calendar";
import { InputError, UsageError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import type { Desk } from "@/lib/desks/desk";
import type { Context } from "@/lib/workflow/context";
import { liveDesk } from "@/lib/workflow/desks/registry";
import { adjustmentsTo } from "@/lib/workflow/months/adjustments";
import { type Closing, closingsOf } from "@/lib/workflow/months/closed";
import {
  closingOf,
  isOver,
  packName,
  packOf,
  reopeningSchema,
  reopenMonth,
  StillOpenError,
} from "@/lib/workflow/months/closable";
import { closeMonth } from "@/lib/workflow/months/close";
import { verifyPack } from "@/lib/workflow/months/verify";
import { refreshStale } from "@/lib/workflow/records/refresh";
import { printRecords } from "./print-records";
import { commonOptionsSchema, openContext, parseOptions, printLines, printTable, showProgress, tell } from "./terminal";

const MOST_FAULTS = 200;

const closeSchema = commonOptionsSchema.extend({ month: monthSchema, out: z.string().min(1).optional() });
const verifySchema = z.object({
  fingerprint: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[\da-f]{16,64}$/, "give at least its first 16 characters")
    .optional(),
});

/** A file is replaced only where the store has the same bytes, so that nothing is lost. */
function checkOut(context: Context, desk: string, file: string): void {
  try {
    accessSync(path.dirname(file), constants.W_OK);
  } catch {
    throw new UsageError(`--out: the folder ${path.dirname(file)} does not exist, or cannot be written.`);
  }
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  const held = stats.isFile() && readFileSync(file);
  if (!held || !closingsOf(context, desk).some((closing) => packOf(context, closing).equals(held)))
    throw new UsageError(`--out: ${file} exists, and is no pack of this desk. Choose another name.`);
}

async function closeAnew(
  context: Context,
  desk: Desk,
  month: string,
  deliver: (pack: Buffer) => void,
): Promise<Closing> {
  const progress = showProgress("Closing");
  try {
    const closing = await closeMonth(context, desk.name, month, { onProgress: progress.update, deliver }).finally(
      progress.stop,
    );
    if (!isOver(month))
      tell(`warning: ${monthName(month)} is not over. What still arrives for it will show as an adjustment.`);
    return closing;
  } catch (error) {
    if (error instanceof StillOpenError) printRecords(context, desk, error.recordIds, false);
    throw error;
  }
}

export async function closeCommand(deskName: string, options: unknown): Promise<void> {
  const { desk } = liveDesk(deskName);
  const { workspace, month, out } = parseOptions(closeSchema, options);
  const context = await openContext(workspace);
  const file = out ?? packName(context, deskName, month);
  checkOut(context, deskName, file);
  await refreshStale(context, deskName);
  const partial = `${file}.${process.pid}.partial`;
  const deliver = (pack: Buffer) => writeFileSync(partial, pack, { mode: 0o600, flush: true });
  const earlier = closingOf(context, deskName, month);
  try {
    if (earlier) deliver(packOf(context, earlier));
    const { fingerprint, records, actor, at } = earlier ?? (await closeAnew(context, desk, month, deliver));
    renameSync(partial, file);
    const told = earlier ? `${actor} closed ${monthName(month)} on ${showInstant(at)}` : `Closed ${monthName(month)}`;
    tell(`${told}, with ${counted(records, "record")}. Its pack is ${file}.`);
    printLines([`Fingerprint: ${fingerprint}`]);
  } finally {
    rmSync(partial, { force: true });
  }
  for (const { id, what } of earlier ? adjustmentsTo(context, earlier) : []) tell(`adjustment: ${id}: ${what}`);
}

export async function reopenCommand(desk: string, options: unknown): Promise<void> {
  liveDesk(desk);
  const { workspace, ...reopening } = parseOptions(commonOptionsSchema.extend(reopeningSchema.shape), options);
  reopenMonth(await openContext(workspace), desk, reopening);
  tell(`Reopened ${monthName(reopening.month)}.`);
}

export async function verifyCommand(file: string, options: unknown): Promise<void> {
  const { fingerprint: wanted = "" } = parseOptions(verifySchema, options);
  const progress = showProgress("Verifying");
  const { fingerprint, month, ...found } = await verifyPack(file, progress.update).finally(progress.stop);
  const faults = fingerprint.startsWith(wanted) ? found.faults : [`Its fingerprint is not ${wanted}.`, ...found.faults];
  if (faults.length > 0 || !month) {
    printLines(faults.slice(0, MOST_FAULTS));
    const listed = faults.length > MOST_FAULTS ? `; the first ${MOST_FAULTS} are listed` : "";
    throw new InputError(`${file} does not verify: ${counted(faults.length, "fault")}${listed}. ${faults[0]}`);
  }
  const { about, records, totals } = month;
  const { title, words } = liveDesk(about.desk).desk;
  printLines([
    `${title} of ${about.workspace}, ${monthName(about.month)}. Closed by ${about.closed_by} on ${showInstant(Date.parse(about.closed_at))}.`,
  ]);
  printTable(
    [words.code, "Records", "Net", "Gross"],
    totals.map((total) => [total.outcome, String(total.records), total.net, total.gross]),
  );
  printLines([
    `Verified: every hash fits, and deciding ${counted(records, "record")} again changes nothing.`,
    `Fingerprint: ${fingerprint}`,
  ]);
}
