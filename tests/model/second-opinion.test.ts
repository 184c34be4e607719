// Where the rules and a model differ in the queue: who comes first, and how a person takes the other's reading.
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { verdictOf } from "@/lib/report/verdict";
import { standingOf } from "@/lib/workflow/evals/earned";
import { workDocuments } from "@/lib/workflow/import/documents";
import { readWithModel } from "@/lib/workflow/model/reading";
import { recordView } from "@/lib/workflow/records/record";
import { confirmRecord, correctRecord } from "@/lib/workflow/records/review";
import { undoLast } from "@/lib/workflow/records/undo";
import { deskReport } from "@/lib/workflow/report/open";
import { savePolicy } from "@/lib/workflow/supervision/policy-change";
import { caseText, documentOf } from "../desks/cash/support";
import { freshContext, scratchFolder } from "../support/context";
import { alertText, charge, disputeDesk, LATE_CHARGE } from "../support/dispute-desk";
import { runArm } from "../support/runs";
import { mockFor } from "./support";

const OBLIQUE = "Three hundred made its way downstairs and the machine is none the wiser.";
const oblique = (at) => caseText({ id: `CD-${at}`, branch: `Branch ${at}`, difference: -300, notes: OBLIQUE });
const UNPOSTED = { text: JSON.stringify({ topic: "not_posted", status: "happened", via: "neither" }) };
const replyTo = (request) => (JSON.stringify(request).includes("not_posted") ? UNPOSTED : { text: '{"answer":"yes"}' });

/** So many cases, of which the first `missed` are the missed entries that the model reads in all of them. */
function corpusOf(cases, missed, textOf = oblique) {
  const folder = path.join(scratchFolder(), "mine");
  mkdirSync(path.join(folder, "inbox"), { recursive: true });
  const keys = Array.from({ length: cases }, (_, at) => {
    writeFileSync(path.join(folder, "inbox", `CD-${at}.txt`), textOf(at));
    return JSON.stringify({ id: `CD-${at}`, expect: { code: at < missed ? "MISSED-ENTRY" : "TRUE-DIFFERENCE" } });
  });
  writeFileSync(path.join(folder, "expected.jsonl"), keys.join("\n"));
  return { folder };
}

async function branch() {
  const [context, mock] = [freshContext(), await mockFor(replyTo)];
  const view = () => recordView(context, "cash", "CD-900");
  async function read(textOf = oblique) {
    const { recordIds } = await workDocuments(context, "cash", [documentOf(textOf(900))], {});
    await readWithModel(context, "cash", recordIds, { reader: "floor-first", settings: mock.settings() });
    return view();
  }
  const measure = (corpus, arm = "floor-first") => runArm(context, { desk: "cash", arm, corpus }, mock.settings());
  const take = () => correctRecord(context, "cash", { ...view(), changes: view().second.changes });
  return { context, mock, view, read, measure, take };
}

describe("a disagreement", () => {
  test("keeps the rules' suggestion, shows the model's, and is taken and undone as a correction", async () => {
    const { context, read, view, take } = await branch();
    expect(await read()).toMatchObject({
      code: "TRUE-DIFFERENCE",
      unsure: expect.arrayContaining([expect.stringContaining("the model read an entry that is not posted")]),
      second: { reader: "model", outcome: { code: "MISSED-ENTRY" } },
    });
    take();
    expect(view()).toMatchObject({ code: "MISSED-ENTRY", unsure: [], second: null, reader: "person" });
    expect(view().events.at(-1).summary).toMatch(/^Took the model's reading: Cause in the notes/);
    undoLast(context, "cash", view());
    expect(view()).toMatchObject({ code: "TRUE-DIFFERENCE", second: { reader: "model" } });
  });

  test("is no longer offered once a person has confirmed or corrected the record", async () => {
    const { context, read, view } = await branch();
    confirmRecord(context, "cash", await read());
    expect(view().second).toBeNull();
    undoLast(context, "cash", view());
    correctRecord(context, "cash", { ...view(), changes: { told_cause: "none" } });
    expect(view()).toMatchObject({ code: "TRUE-DIFFERENCE", second: null, unsure: [] });
  });

  test("outlasts a change of policy that leaves the rules' reading as it was", async () => {
    const { context, read, view } = await branch();
    await read();
    savePolicy(context, "cash", { review_threshold: "250.00" });
    expect(view()).toMatchObject({ outcome: { printed: { escalate: true } }, second: { reader: "model" } });
  });
});

describe("the first place", () => {
  test("is earned by a run that this model wins, and the record is still unsure", async () => {
    const { context, read, measure, take, view } = await branch();
    const corpus = corpusOf(30, 30);
    await Promise.all([measure(corpus), measure(corpus, "rules")]);
    expect(await read()).toMatchObject({ code: "MISSED-ENTRY", mark: "unsure", second: { reader: "rules" } });
    expect(verdictOf(deskReport(context, "cash")).source[0].text).toContain("earned its reading the first place");
    take();
    expect(view()).toMatchObject({ code: "TRUE-DIFFERENCE", unsure: [] });
  });

  test.each([
    ["too few cases", [29, 29]],
    ["a lead that could be chance", [30, 20]],
    ["a loss", [30, 0]],
  ])("is not earned by %s", async (_, [cases, missed]) => {
    const { read, measure } = await branch();
    await measure(corpusOf(cases, missed));
    expect(await read()).toMatchObject({ code: "TRUE-DIFFERENCE", second: { reader: "model" } });
  });

  test("holds for that model and desk alone, and a loss on newer work takes it back", async () => {
    const { context, mock, measure } = await branch();
    const { id } = await measure(corpusOf(30, 21));
    expect(standingOf(context, "cash", mock.settings()).earned.id).toBe(id);
    expect(standingOf(context, "cash", mock.settings(undefined, { MODEL: "mock-2" })).earned).toBeNull();
    expect(standingOf(context, "drop", mock.settings()).earned).toBeNull();
    await measure(corpusOf(31, 0));
    expect(standingOf(context, "cash", mock.settings()).earned).toBeNull();
  });
});

describe("a model that agrees with a doubted reading", () => {
  const notes = "Five hundred went to the vault in the rush and nobody keyed it, sorry.";
  const loose = (at) => caseText({ id: `CD-${at}`, branch: `Branch ${at}`, difference: -500, notes });

  test.each([
    ["settles the doubt where its run has no record wrong while sure", 30, []],
    ["settles none once its run has one", 29, expect.arrayContaining([expect.stringContaining("settles no doubt")])],
  ])("%s", async (_, right, unsure) => {
    const { read, measure } = await branch();
    const corpus = corpusOf(30, right, loose);
    await Promise.all([measure(corpus), measure(corpus, "rules")]);
    expect(await read(loose)).toMatchObject({ code: "MISSED-ENTRY", unsure });
  });
});

test("where the rules reach no decision the model comes first, and makes no other alert a duplicate", async () => {
  const context = freshContext();
  const desk = disputeDesk(context);
  await desk.load(charge(), LATE_CHARGE);
  const work = async (text) =>
    (await workDocuments(context, "alerts", [{ name: "alert.txt", form: "text", text }], {})).recordIds;
  const first = await work(alertText({ id: "PA-0" }).replace("Transaction date", "Reported on"));
  expect(desk.view("PA-0").code).toBeNull();
  const quoted = { name: "", card: "0417", date: "2026-03-09", amount: "200.00", disputed: "", store: "" };
  const mock = await mockFor([{ text: JSON.stringify(quoted) }]);
  await readWithModel(context, "alerts", first, { reader: "floor-first", settings: mock.settings() });
  expect(desk.view("PA-0")).toMatchObject({ code: "REFUND_NOW", mark: "unsure", second: { reader: "rules" } });
  await work(alertText());
  expect([desk.view("PA-1").code, desk.view("PA-0").code]).toEqual(["REFUND_NOW", "DUPLICATE_ALERT"]);
});
