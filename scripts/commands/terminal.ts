// What every command needs of the terminal: checked options, a context, progress, tables and refusals.
import { constants, getPriority, setPriority, userInfo } from "node:os";
import { SingleBar } from "cli-progress";
import { z } from "zod";
import { MINUTE, showDuration } from "@/lib/core/calendar";
import { type Locale, localeSchema } from "@/lib/core/document";
import { type Refusal, UsageError } from "@/lib/core/problem";
import { flagOf } from "@/lib/core/words";
import { type Context, contextOf, sharedStore } from "@/lib/workflow/context";
import {
  checkWorkspaceName,
  ensureWorkspace,
  findWorkspace,
  SAMPLE_WORKSPACE,
  workspaceNames,
} from "@/lib/workflow/workspaces";

export const commonOptionsSchema = z.object({ workspace: z.string() });

export function parseOptions<Options>(schema: z.ZodType<Options>, options: unknown): Options {
  const parsed = schema.safeParse(options);
  if (parsed.success) return parsed.data;
  throw new UsageError(
    parsed.error.issues.map((issue) => `${flagOf(String(issue.path[0] ?? ""))}: ${issue.message}`).join("\n"),
  );
}

/** A repeated option of the form `name=text`. */
export const pairsSchema = (wanted: string) =>
  z
    .array(z.string().regex(/^[^=]+=.*$/, wanted))
    .transform((pairs) =>
      Object.fromEntries(
        pairs.map((pair) => [pair.slice(0, pair.indexOf("=")).trim(), pair.slice(pair.indexOf("=") + 1)]),
      ),
    );

const localeOptionsSchema = localeSchema.extend({
  currency: z.string().toUpperCase().pipe(localeSchema.shape.currency.unwrap()).optional(),
  map: pairsSchema('write it as field=Header, such as card_last4="PAN Ending"').optional(),
});

export function parseLocale(options: unknown): Locale {
  return parseOptions(localeOptionsSchema, options);
}

/** The name that a command signs its events with. */
export function commandActor(): string {
  try {
    return `${userInfo().username} (command line)`;
  } catch {
    // A container may run under an id that has no account.
    return "Command line";
  }
}

/** Only a command that takes in data creates a workspace, so that a mistyped name elsewhere is caught. */
export async function openContext(name: string, { create = false } = {}): Promise<Context> {
  checkWorkspaceName(name);
  const store = sharedStore();
  const workspace = create ? ensureWorkspace(store, name, commandActor()) : findWorkspace(store, name);
  if (!workspace)
    throw new UsageError(`There is no workspace "${name}". The workspaces are ${workspaceNames(store).join(", ")}.`);
  const context = contextOf(store, workspace, commandActor());
  if (name === SAMPLE_WORKSPACE) {
    const { fillSample, fillSampleRuns } = await import("@/lib/workflow/sample");
    await fillSample(store, workspace);
    await fillSampleRuns(context);
  }
  return context;
}

/** Long work takes only the processor time that the dashboard leaves. */
export const giveWay = () => setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

/** A document must not be able to move the cursor or recolour the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function printLines(lines: string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line).replaceAll("\n", " ")}\n`).join(""));
}

/** Names each refusal and sets exit code 1. */
export function tellRefusals(refused: Refusal[]): void {
  for (const { where, cause } of refused) tell(`refused: ${where}: ${cause}`);
  if (refused.length > 0) process.exitCode = 1;
}

export interface Progress {
  update(done: number, total: number | null): void;
  stop(): void;
}

/** Nothing until some of the work is done, since there is no pace to go by. */
export function timeLeft(elapsed: number, done: number, total: number | null): string {
  if (total === null || done <= 0 || done >= total) return "";
  const milliseconds = (elapsed * (total - done)) / done;
  return `  ${milliseconds < MINUTE ? `${Math.ceil(milliseconds / 1000)} s` : showDuration(milliseconds)} left`;
}

/** A bar on a terminal, a line every few seconds elsewhere, and nothing at all for quick work. */
export function showProgress(label: string): Progress {
  const startedAt = Date.now();
  let bar: SingleBar | undefined;
  return {
    update(done, total) {
      if (!bar && Date.now() - startedAt < (process.stderr.isTTY ? 700 : 5000)) return;
      const left = timeLeft(Date.now() - startedAt, done, total);
      if (!bar) {
        const format = total === null ? `${label} {value}` : `${label} [{bar}] {percentage}%{left}`;
        bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, noTTYOutput: true, notTTYSchedule: 5000 });
        bar.start(total ?? 0, done, { left });
      }
      bar.setTotal(total ?? done);
      bar.update(done, { left });
    },
    stop: () => bar?.stop(),
  };
}

const FIGURE = /^(?:[A-Z]{3} )?[-+]?[\d,.]+%?$|^[-–—]?$/;

/** Columns of figures are aligned right. */
export function printTable(header: string[], rows: string[][]): void {
  const lines = [header, ...rows].map((row) => row.map((cell) => printable(cell).replaceAll("\n", " ")));
  const pads = header.map((_, column) => {
    const width = lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0);
    const figures = rows.every((row) => FIGURE.test(row[column] ?? ""));
    return (cell: string) => (figures ? cell.padStart(width) : cell.padEnd(width));
  });
  process.stdout.write(
    lines
      .map(
        (line) =>
          `${pads
            .map((pad, column) => pad(line[column] ?? ""))
            .join("  ")
            .trimEnd()}\n`,
      )
      .join(""),
  );
}
