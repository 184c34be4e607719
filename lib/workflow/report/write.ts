// Writes a desk's report to a folder, as pages that open with no server.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { dateAt } from "@/lib/core/calendar";
import { UsageError } from "@/lib/core/problem";
import { staticSite } from "@/lib/report/static/site";
import type { Context } from "../context";
import { appendEvent } from "../records/events";
import { deskReport } from "./open";
import { picturePath } from "./shipped";

/** Lists what was written, so that the next report takes away those files and no others. */
const CONTENTS = ".tieout-report";

/** An earlier report may hold documents that this one must not. */
function clearFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(`${folder} is a file. Give a folder.`);
  mkdirSync(folder, { recursive: true });
  const [held, contents] = [readdirSync(folder), path.join(folder, CONTENTS)];
  if (held.length > 0 && !existsSync(contents))
    throw new UsageError(`${folder} holds other files. Give an empty folder, a new one, or an earlier report's.`);
  const earlier = new Set(held.length > 0 ? readFileSync(contents, "utf8").split("\n") : []);
  for (const file of held.filter((name) => earlier.has(name))) rmSync(path.join(folder, file));
}

export interface WriteOptions {
  out: string;
  corpus?: string;
  documents: boolean;
}

/** Gives how many pages were written. */
export function writeReport(context: Context, desk: string, { out, corpus, documents }: WriteOptions): number {
  const report = deskReport(context, desk, { corpus });
  if (corpus !== undefined && corpus !== report.corpus?.name && corpus !== String(report.corpus?.id)) {
    const names = [...new Set(report.corpora.map(({ name }) => name))].join(", ") || "none";
    throw new UsageError(`Nothing has been run on a corpus "${corpus}" here. This desk's corpora are: ${names}.`);
  }
  const { pages, pictures } = staticSite(report, { documents, date: dateAt(Date.now(), "UTC") });
  clearFolder(out);
  writeFileSync(path.join(out, CONTENTS), [...pages.keys(), ...pictures].join("\n"));
  for (const [file, html] of pages) writeFileSync(path.join(out, file), html);
  for (const file of pictures) copyFileSync(picturePath(file), path.join(out, file));
  appendEvent(context, {
    kind: "exported",
    desk,
    summary: `Wrote the report, ${documents ? "with" : "without"} its documents.`,
  });
  return pages.size;
}
