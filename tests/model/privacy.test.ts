// What no desk's reading prompt may hold, checked on the request as it would leave the machine.
import { expect, test } from "vitest";
import { MEASURES } from "@/lib/desks/measures-registry";
import { requestFor } from "@/lib/model/request";
import { providerSettingsSchema } from "@/lib/model/settings";
import { readCorpus } from "./corpus";

const SETTINGS = providerSettingsSchema.parse({ PROVIDER: "anthropic", MODEL: "any" });
const NAME_FIELD =
  /^\s*(?:Custodian|Count-room supervisor of record|Cardholder(?: name)?|Name on card|Customer)(?:[ .:]{2,}|\t)(.+)$/gim;
const CONTACT = /\w@\w|\d{3}-555-\d{4}|\+44 \d/;

async function sentFor(deskName, corpus) {
  const { cases, policy } = await readCorpus(deskName, corpus);
  const sent = cases.flatMap((subject) =>
    [...MEASURES[deskName].reader.questions(subject, policy, false).values()].map(({ prompt }) => {
      const { parts, replySchema } = requestFor(prompt, SETTINGS).request;
      const text = parts.map((part) => part.text).join("\n");
      return { document: subject.document.text, text, all: text + JSON.stringify(replySchema) };
    }),
  );
  expect(sent.length).toBeGreaterThan(10);
  return sent;
}

const CORPORA = ["alerts", "cash", "drop"].flatMap((desk) => [`${desk} sample`, `${desk} independent`]);

test.each(CORPORA)("%s: no labelled name, address, phone number or ledger row is sent", async (corpus) => {
  let names = 0;
  for (const { document, all } of await sentFor(...corpus.split(" "))) {
    expect(all).not.toMatch(CONTACT);
    for (const [, name] of document.matchAll(NAME_FIELD)) {
      for (const word of name.match(/\p{Lu}\p{L}{3,}/gu) ?? []) {
        expect(all).not.toMatch(new RegExp(`\\b${word}\\b`));
        names++;
      }
    }
  }
  expect(names).toBeGreaterThan(10);
});

test.each(["sample", "independent"])("drop %s: the staff contact section is never sent", async (corpus) => {
  const sections = (await sentFor("drop", corpus)).flatMap(({ document, all }) => {
    const [, contact] = /Staff Contact\n-+\n(.+)/i.exec(document) ?? [];
    return contact ? [{ all, extension: /\d{3,}/.exec(contact)?.[0] ?? contact }] : [];
  });
  expect(sections.length).toBeGreaterThan(10);
  for (const { all, extension } of sections) expect(all).not.toMatch(new RegExp(`Staff Contact|\\b${extension}\\b`));
});

test.each(["sample", "independent"])("cash %s: no row of a panel is sent", async (corpus) => {
  const ROW = /^\s*[A-Z]-\d+\s{2,}.*\d\.\d\d.*$/gm;
  const rows = (await sentFor("cash", corpus)).flatMap(({ document, all }) =>
    [...document.matchAll(ROW)].map(([row]) => ({
      all: all.replace(/\s+/g, " "),
      row: row.trim().replace(/\s+/g, " "),
    })),
  );
  expect(rows.length).toBeGreaterThan(10);
  for (const { all, row } of rows) expect(all).not.toContain(row);
});

test("an alert's reading prompt averages under 900 tokens, at a cautious 2.5 characters a token", async () => {
  const sent = [...(await sentFor("alerts", "sample")), ...(await sentFor("alerts", "independent"))];
  expect(sent.reduce((total, { text }) => total + text.length, 0) / sent.length / 2.5).toBeLessThan(900);
});
