// The commands that make connections work now, and that deal with what was refused or could not be sent.
import type { Family } from "@/lib/connections/kinds";
import { formatInstant, showInstant } from "@/lib/core/calendar";
import { UsageError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { requireConnection } from "@/lib/workflow/connections/connections";
import { listConnections } from "@/lib/workflow/connections/health";
import { dismissRefused, listRefused, retryRefused } from "@/lib/workflow/connections/refused";
import { dismissMessage, resend, sentMessages } from "@/lib/workflow/connections/send";
import { pullNow, sendNow } from "@/lib/workflow/connections/tend";
import { tryOut } from "@/lib/workflow/connections/try-out";
import type { Context } from "@/lib/workflow/context";
import { listingSchema } from "./connections";
import { openContext, parseOptions, printLines, printTable, tell, tellRefusals } from "./terminal";

const MOST_LISTED = 200;

const contextFor = (options: unknown) => openContext(parseOptions(listingSchema, options).workspace);

function numbersIn(words: string[]): number[] {
  const wrong = words.find((word) => !/^\d{1,15}$/.test(word));
  if (wrong) throw new UsageError(`"${wrong}" is not a number from the list.`);
  return words.map(Number);
}

/** With no name, all of the family. */
function namesOf(context: Context, family: Family, name?: string): string[] {
  const names = name ? [name] : listConnections(context, family).map((one) => one.name);
  if (names.length === 0) tell(`This workspace has no ${family}.`);
  return names;
}

/** One that fails does not stop the others, and outranks a refusal in the exit code. */
function tellFaults(faults: { name: string; error?: string | null }[]): void {
  for (const { name, error } of faults.filter((one) => one.error)) {
    tell(`failed: ${name}: ${error}`);
    process.exitCode = 3;
  }
}

async function pull(context: Context, names: string[]): Promise<void> {
  const faults = [];
  for (const name of names) {
    const {
      taken = 0,
      refused = [],
      error,
    } = (await pullNow(context, requireConnection(context, "source", name))) ?? {};
    tellRefusals(refused);
    tell(`${name}: ${counted(taken, "delivery")} taken in${refused.length > 0 ? `, ${refused.length} refused` : ""}.`);
    faults.push({ name, error });
  }
  tellFaults(faults);
}

async function send(context: Context, family: Family, names: string[]): Promise<void> {
  for (const name of names) {
    const { sent = 0, error } = (await sendNow(context, requireConnection(context, family, name))) ?? {};
    const waiting = listConnections(context, family).find((one) => one.name === name)?.waiting;
    tell(`${name}: ${counted(sent, "message")} sent${waiting ? `, ${waiting} to be tried again later` : ""}.`);
    tellFaults([{ name, error }]);
  }
}

export async function testCommand(family: Family, name: string, options: unknown): Promise<void> {
  tell(await tryOut(await contextFor(options), family, name));
}

export async function pullCommand(name: string | undefined, options: unknown): Promise<void> {
  const context = await contextFor(options);
  await pull(context, namesOf(context, "source", name));
}

export async function refusedCommand(options: unknown): Promise<void> {
  const refused = listRefused(await contextFor(options));
  if (parseOptions(listingSchema, options).json)
    return printLines(
      refused.map(({ id, at, ...rest }) => JSON.stringify({ number: id, at: formatInstant(at), ...rest })),
    );
  if (refused.length === 0) return tell("Nothing has been refused.");
  const rows = refused.map(({ id, source, at, label, cause }) => [
    String(id),
    source,
    showInstant(at),
    label,
    cause ?? "",
  ]);
  printTable(["Number", "Source", "Arrived", "What", "Cause"], rows);
}

export async function retryCommand(words: string[], options: unknown): Promise<void> {
  const context = await contextFor(options);
  const ids = words.length > 0 ? numbersIn(words) : listRefused(context).map(({ id }) => id);
  if (ids.length === 0) return tell("Nothing has been refused.");
  await pull(context, retryRefused(context, ids));
}

export async function dismissCommand(family: Family, words: string[], options: unknown): Promise<void> {
  const [context, ids] = [await contextFor(options), numbersIn(words)];
  if (family === "source") dismissRefused(context, ids);
  else context.store.write(() => ids.forEach((id) => dismissMessage(context, family, id)));
  tell(`Dismissed ${ids.join(", ")}.`);
}

export async function sendCommand(family: Family, name: string | undefined, options: unknown): Promise<void> {
  const context = await contextFor(options);
  await send(context, family, namesOf(context, family, name));
}

export async function messagesCommand(family: Family, options: unknown): Promise<void> {
  const messages = sentMessages(await contextFor(options), family, MOST_LISTED);
  if (parseOptions(listingSchema, options).json)
    return printLines(
      messages.map(({ id, uid, to, type, label, state, attempts, at, error }) =>
        JSON.stringify({ number: id, id: uid, to, type, label, state, attempts, at: formatInstant(at), error }),
      ),
    );
  if (messages.length === 0) return tell("There has been nothing to send yet.");
  printTable(
    ["Number", "To", "Made", "Type", "What", "State", "Attempts", "Error"],
    messages.map((one) => [
      String(one.id),
      one.to,
      showInstant(one.at),
      one.type,
      one.label,
      one.state,
      String(one.attempts),
      one.error ?? "",
    ]),
  );
}

export async function resendCommand(family: Family, words: string[], options: unknown): Promise<void> {
  const context = await contextFor(options);
  const names = context.store.write(() => numbersIn(words).map((id) => resend(context, family, id)));
  await send(context, family, [...new Set(names)]);
}
