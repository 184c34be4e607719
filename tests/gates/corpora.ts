// Loads the shipped corpora for the gates' tests, and spoils copies of them.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkKey as alerts } from "@/lib/desks/alerts/check-key";
import { checkKey as cash } from "@/lib/desks/cash/check-key";
import { checkKey as drop } from "@/lib/desks/drop/check-key";

export const gates = { alerts, cash, drop };
export const desks = Object.keys(gates);

const corporaOf = (desk) => join(import.meta.dirname, "../../data", desk, "corpora");

export const shipped = (desk) =>
  readdirSync(corporaOf(desk)).filter((name) => existsSync(join(corporaOf(desk), name, "expected.jsonl")));

export function load(desk, name) {
  const folder = join(corporaOf(desk), name);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return new Map(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "utf8")]));
}

export const keysOf = (files) =>
  files
    .get("expected.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const withKeys = (files, keys) =>
  new Map(files).set("expected.jsonl", keys.map((key) => JSON.stringify(key)).join("\n"));

export const withKey = (files, changed) =>
  withKeys(
    files,
    keysOf(files).map((key) => (key.id === changed.id ? changed : key)),
  );

export const withAnswer = (files, key, fields) => withKey(files, { ...key, expect: { ...key.expect, ...fields } });

/** A yes or a no, so that a failing test never prints the frozen corpus's text. */
export const blames = ({ faults }, id, words) =>
  faults.some((fault) => fault.startsWith(`${id}: `) && fault.includes(words));
