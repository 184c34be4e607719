// The reader on alerts in many layouts and voices. The wordings are invented and model-labelled.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { doubtsOf, parseWordings, read, summary } from "./wordings";

const FOLDER = "tests/desks/alerts/wordings";
/** A reader that doubted everything would never be wrong while sure, and would be no use. */
const LEAST_SURE = { layouts: 0.8, prose: 0.4 };

describe.each(readdirSync(FOLDER))("%s", (file) => {
  const wordings = parseWordings(readFileSync(`${FOLDER}/${file}`, "utf8"));

  it.each(wordings)("reads $facts", ({ facts, store, unsure, beyond, text }) => {
    const reading = read(text);
    const right = summary(reading).toLowerCase() === facts.toLowerCase();
    expect(reading.id).toBe("PA-7001");
    if (!beyond) expect(summary(reading).toLowerCase()).toBe(facts.toLowerCase());
    if (unsure || !right) expect(doubtsOf(reading)).not.toEqual([]);
    if (store) expect(reading.facts.merchant_descriptor?.toLowerCase()).toContain(store.toLowerCase());
  });
});

it.each(Object.entries(LEAST_SURE))("is sure of most plain %s", (kind, least) => {
  const wordings = readdirSync(FOLDER)
    .filter((file) => file.startsWith(kind))
    .flatMap((file) => parseWordings(readFileSync(`${FOLDER}/${file}`, "utf8")));
  const sure = wordings.filter(({ text }) => doubtsOf(read(text)).length === 0);
  expect(sure.length / wordings.length).toBeGreaterThan(least);
});
