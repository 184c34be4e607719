import { expect, test } from "vitest";
import { insertJob } from "@/db/jobs";
import { STEP_SIZE } from "@/lib/workflow/import/documents";
import { doStep } from "@/lib/workflow/import/steps";
import { undoImport } from "@/lib/workflow/import/undo";
import { queueCounts, queuePage, queueQuerySchema } from "@/lib/workflow/records/queue";
import { markStale } from "@/lib/workflow/records/derive";
import { catchUp } from "@/lib/workflow/records/refresh";
import { deskOn, table } from "../support/desk";

const counts = table("bank,gaming_date,team,counted,expected");
const tie = (bank) => `${bank},2026-03-01,RED,50.00,50.00`;

test("the tabs count nothing of an import from the moment that it is undone", async () => {
  const desk = deskOn("drop");
  await desk.send({ "own.csv": counts(tie("OWN")) });
  const banks = Array.from({ length: STEP_SIZE + 2 }, (_, nth) => `B${nth}`);
  const { importId } = await desk.send({ "wrong.csv": counts(...banks.map(tie)) });
  desk.flag(`${banks.at(-1)}-2026-03-01`);
  await undoImport(desk.context, importId);
  do expect(queueCounts(desk.context, "drop")).toMatchObject({ waiting: 1, flagged: 0, all: 1 });
  while (doStep(desk.context, "drop", importId));
  expect(queueCounts(desk.context, "drop").removed).toBe(banks.length);
});

test.each(["done", "all"])("the %s list finds a resolved record under the person's answer", async (view) => {
  const desk = deskOn("drop");
  await desk.send({ "counts.csv": counts(tie("A"), tie("B")) });
  desk.confirm("A-2026-03-01");
  desk.resolve("B-2026-03-01", "OUT_OF_TOLERANCE");
  const under = (code) => queuePage(desk.context, "drop", queueQuerySchema.parse({ view, code })).rows;
  expect(under("RECONCILED")).toMatchObject([{ id: "A-2026-03-01" }]);
  expect(under("OUT_OF_TOLERANCE")).toMatchObject([{ id: "B-2026-03-01" }]);
});

test.each([
  ["leaves stale records to the job that is deciding them", "running", "drop", 2],
  ["decides them while that job has not begun", "queued", "drop", 0],
  ["decides them while the job is another desk's", "running", "cash", 0],
])("a page %s", async (_, state, ofDesk, left) => {
  const desk = deskOn("drop");
  await desk.send({ "counts.csv": counts(tie("A"), tie("B")) });
  const { store, workspace, actor } = desk.context;
  const job = { workspaceId: workspace.id, kind: "refresh", params: JSON.stringify({ desk: ofDesk }), actor, state };
  insertJob(store, { ...job, createdAt: Date.now(), pid: process.pid, leaseUntil: Date.now() + 60_000 });
  markStale(desk.context, "drop");
  expect(catchUp(desk.context, "drop")).toBe(left);
});
