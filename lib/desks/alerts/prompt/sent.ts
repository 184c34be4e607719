// What of an alert is sent to a model: its text without the mail's envelope, and the names that must not go with it.
import type { SourceDocument } from "@/lib/core/document";
import { linesOf } from "@/lib/core/span";
import type { Prompt, PromptPart } from "../../prompt";
import { findPairs, writtenPairs } from "../read/labelled/layout";
import { readMail } from "../read/labelled/mail";
import { looksLikeName, saysAbsent } from "../read/labelled/shapes";

const NAME_SLOTS = new Set<unknown>(["name", "given", "surname"]);
const AFTER_THE_NAME = /\s*[(<].*$/;
const LONGEST_NAME = 80;

export const wrapAlert = (text: string) => `<alert>\n${text.trim()}\n</alert>`;

function labelledNames(text: string, form: SourceDocument["form"]): string[] {
  return (form === "text" ? findPairs(text) : writtenPairs(text)).flatMap(({ label, value }) => {
    if (!NAME_SLOTS.has(label?.slot) || saysAbsent(value.text)) return [];
    const name = value.text.slice(0, LONGEST_NAME).replace(AFTER_THE_NAME, "");
    // In a transcript, "Customer:" opens a speech and not a name.
    return looksLikeName(name) || !/\d|(?:\S+\s+){4}/.test(name) ? [name] : [];
  });
}

export function sentAlert({ text, form }: SourceDocument): Pick<Prompt, "names" | "withheld"> & { part: PromptPart } {
  const headers = new Set(readMail(form === "text" ? text : "").headers.map(({ start }) => start));
  const body = linesOf(text)
    .flatMap((line) => (headers.has(line.start) ? [] : [line.text]))
    .join("\n");
  return {
    part: { name: "document", role: "user", text: wrapAlert(body) },
    names: labelledNames(body, form),
    withheld: headers.size > 0 ? ["The mail's headers, except its subject."] : [],
  };
}
