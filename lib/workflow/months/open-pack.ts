// Parses a pack's files into what a desk's engine takes.
import type { z } from "zod";
import { InputError } from "@/lib/core/problem";
import type { Desk } from "@/lib/desks/desk";
import type { Entry } from "@/lib/desks/engine";
import { liveDesk } from "../desks/registry";
import type { Exportable } from "../records/columns";
import { isSettled } from "../records/scope";
import * as format from "./format";
import { FILES, type PackedEntry, type PackFiles } from "./format";

export type PackRecord = Entry & Exportable & { row: PackedEntry };

export interface Pack {
  about: format.About;
  desk: Desk;
  /** Newest first. */
  policies: unknown[];
  /** The month's own, those that were voided, and the others that their decisions looked at. */
  records: PackRecord[];
  voided: PackRecord[];
  history: PackRecord[];
  answers: format.Answer[];
}

export function textOf(files: PackFiles, path: string): string {
  const bytes = files.get(path);
  if (!bytes) throw new InputError(`It has no ${path}.`);
  return bytes.toString();
}

function parsed<Value>(where: string, text: string, schema: z.ZodType<Value>): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new InputError(`Its ${where} is damaged, or is not as Tieout writes it.`);
  }
}

export function parseJson<Value>(files: PackFiles, path: string, schema: z.ZodType<Value>): Value {
  return parsed(path, textOf(files, path), schema);
}

function parseLines<Value>(files: PackFiles, path: string, schema: z.ZodType<Value>): Value[] {
  const lines = textOf(files, path).split("\n");
  return lines.flatMap((line, nth) => (line ? [parsed(`${path}, line ${nth + 1},`, line, schema)] : []));
}

export function openPack(files: PackFiles): Pack {
  const about = parseJson(files, FILES.about, format.aboutSchema);
  const { desk } = liveDesk(about.desk);
  const policies: unknown[] = [];
  for (let version = about.policy_version; version > 0; version--)
    policies.push(
      desk.policySchema.parse(parseJson(files, format.policyFile(version), format.policyFileSchema).policy),
    );
  const [own = [], others = []] = [FILES.entries, FILES.history].map((path) =>
    parseLines(files, path, format.entrySchema),
  );
  const readings = new Map(
    [...own, ...others].map(({ id, reading }) => [
      id,
      reading && { ...reading, facts: desk.factsSchema.parse(reading.facts) },
    ]),
  );

  function recordOf(row: PackedEntry): PackRecord {
    const settled = isSettled(row);
    const reading = readings.get(row.parentId ?? row.id);
    const policy = policies[settled ? about.policy_version - row.policyVersion : 0];
    if (!reading || !policy) throw new InputError(`It lacks the reading or the policy of ${row.key}.`);
    const outcome = row.outcome && { ...row.outcome, detail: desk.detailSchema.parse(row.outcome.detail) };
    return { ...row, row, settled, reading, policy, outcome };
  }
  const all = own.map(recordOf);
  return {
    ...{ about, desk, policies, history: others.map(recordOf) },
    records: all.filter(({ status }) => status !== "voided"),
    voided: all.filter(({ status }) => status === "voided"),
    answers: parseLines(files, FILES.answers, format.answerSchema),
  };
}
