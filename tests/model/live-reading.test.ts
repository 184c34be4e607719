// A model reads live records: no fault loses one, and no person's work is overwritten.
import { describe, expect, test } from "vitest";
import { readWithModel } from "@/lib/workflow/model/reading";
import { correctRecord } from "@/lib/workflow/records/review";
import { workDocuments } from "@/lib/workflow/import/documents";
import { freshContext } from "../support/context";
import { alertText, charge, disputeDesk, LATE_CHARGE } from "../support/dispute-desk";
import { MOCK_KEY, PROTOCOLS } from "../support/mock-provider";
import { mockFor } from "./support";

const FACTS = { name: "[NAME_1]", card: "0417", date: "2026-03-09", amount: "USD 200.00", disputed: "", store: "" };
const RIGHT = { text: JSON.stringify(FACTS) };

async function liveDesk(replies, texts = [alertText()], protocol = "openai-compatible") {
  const context = freshContext();
  const desk = disputeDesk(context);
  await desk.load(charge(), LATE_CHARGE);
  const documents = texts.map((text) => ({ name: "alert.txt", form: "text", text }));
  const { recordIds } = await workDocuments(context, "alerts", documents, {});
  const mock = await mockFor(replies);
  const read = (reader = "model", settings = {}) =>
    readWithModel(context, "alerts", recordIds, {
      reader,
      settings: mock.settings(protocol, { MODEL_ATTEMPTS: 1, EVAL_WORKERS: 1, ...settings }),
    });
  return { ...desk, context, mock, read };
}

describe.each(PROTOCOLS)("%s", (protocol) => {
  test.each([
    [/503/, { status: 503, body: { error: { message: `Down, for ${MOCK_KEY}` } } }],
    [/quota/, { status: 429, body: { error: { code: "insufficient_quota" } } }],
    [/connection broke/, { fault: "drop" }],
    [/cut off/, { ...RIGHT, ending: "cut_off" }],
    [/refused/, { text: "No.", ending: "refused" }],
    [/not in the shape/, { text: "{}" }],
  ])("%s leaves the rules' record, unsure, until a later call succeeds", async (cause, fault) => {
    const { read, view, context } = await liveDesk([fault, RIGHT], undefined, protocol);
    expect(await read()).toMatchObject({ read: 0, failed: 1 });
    expect(view()).toMatchObject({
      reader: "rules",
      outcome: { code: "REFUND_NOW", unsure: [expect.stringMatching(cause)] },
    });
    expect(context.store.sqlite.serialize().includes(MOCK_KEY)).toBe(false);
    expect(await read("floor-first")).toEqual({ read: 1, failed: 0, stopped: null });
    expect(view()).toMatchObject({ reader: "model", outcome: { code: "REFUND_NOW", unsure: [] } });
  });

  test("an invented quotation changes nothing", async () => {
    const invented = { text: JSON.stringify({ ...FACTS, disputed: "only USD 20.00 is disputed" }) };
    const { read, view } = await liveDesk([invented], undefined, protocol);
    await read();
    expect(view()).toMatchObject({ second: null, outcome: { printed: { refund_amount: "200.00" }, unsure: [] } });
  });
});

test("floor-first sends only unsure records, and each only once", async () => {
  const doubtful = `${alertText({ id: "PA-2" })}\nShe has withdrawn the dispute.`;
  const { read, mock, view } = await liveDesk([RIGHT], [alertText(), doubtful]);
  await read("floor-first");
  await read("floor-first");
  expect(mock.requests.map(({ prompt }) => /PA-\d/.exec(prompt)[0])).toEqual(["PA-2"]);
  expect([view().reader, view("PA-2").reader]).toEqual(["rules", "model"]);
});

test("the cap stops the batch, and the rest can be read later", async () => {
  const { read, view } = await liveDesk(
    [RIGHT],
    ["PA-1", "PA-2", "PA-3"].map((id) => alertText({ id })),
  );
  expect(await read("model", { MAX_CALLS_PER_DAY: 1 })).toMatchObject({
    read: 1,
    stopped: expect.stringMatching(/cap of 1/),
  });
  expect(view("PA-3").reader).toBe("rules");
  expect(await read()).toEqual({ read: 2, failed: 0, stopped: null });
});

test.each([
  ["confirms", (desk) => desk.confirm(), "rules"],
  [
    "corrects",
    (desk) => correctRecord(desk.context, "alerts", { ...desk.seen(), changes: { disputed_amount: "20.00" } }),
    "person",
  ],
])("a person who %s a record while the model reads it has the last word", async (_, act, reader) => {
  const desk = await liveDesk(() => {
    act(desk);
    return RIGHT;
  });
  expect((await desk.read()).read).toBe(0);
  await desk.read();
  expect([desk.view().reader, desk.mock.requests.length]).toEqual([reader, 1]);
});

test("a very long document is not sent", async () => {
  const { read, mock, view } = await liveDesk([RIGHT], [alertText() + "Thank you. ".repeat(4000)]);
  await read();
  expect(mock.requests).toEqual([]);
  expect(view().outcome.unsure).toEqual([expect.stringMatching(/more than 40000 characters/)]);
});
