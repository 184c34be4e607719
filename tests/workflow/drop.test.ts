// The count room on a real store: late and corrected sessions, carried doubt, drift items and escalations.
import fc from "fast-check";
import { expect, test } from "vitest";
import { printRecord } from "@/lib/desks/desk";
import {
  allOpenEscalations,
  closedEscalations,
  closeEscalation,
  reopenEscalation,
} from "@/lib/workflow/desks/drop/escalations";
import { gamingDay } from "@/lib/workflow/desks/drop/gaming-day";
import { recordView } from "@/lib/workflow/records/record";
import { confirmRecord, correctRecord } from "@/lib/workflow/records/review";
import { workDocuments } from "@/lib/workflow/import/documents";
import { bank, read, sheet, work } from "@/tests/desks/drop/sheets";
import { contextIn, freshContext } from "@/tests/support/context";
import { deskOn } from "../support/desk";
import "@/tests/support/seed";

const view = (context, session) => recordView(context, "drop", `BK-0210-S${session}`);
const answer = (context, session) => view(context, session).outcome.printed;
const seen = (context, session) => ({ id: `BK-0210-S${session}`, version: view(context, session).version });

async function worked(documents) {
  const context = freshContext("2026-03-20T08:00:00Z");
  await workDocuments(context, "drop", documents, {});
  return context;
}

test("any order of arrival, in any batches, gives the records of one pass", async () => {
  const { store } = freshContext();
  const entries = [
    "SLIP: BILL_JAM",
    "SLIP: OFFSET",
    "SLIP: MISSING",
    "SLIP: HANDOVER Nadia Brandt",
    "Odd noise from the validator.",
  ];
  const session = fc.record({
    bank: fc.constantFrom("BK-0210", "BK-0210", "BK-0211"),
    off: fc.constantFrom(0, -500, -700, 400, -9000, null),
    team: fc.constantFrom("AMBER", "BLUE"),
    recorded: fc.subarray(entries, { maxLength: 1 }),
  });
  const arrivals = fc.array(fc.tuple(session, fc.nat(4)), { minLength: 2, maxLength: 10, size: "max" });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(arrivals, async (sessions) => {
      const context = contextIn(store, `run-${(run += 1)}`);
      const documents = bank(...sessions.map(([one]) => one));
      for (const batch of [0, 1, 2, 3, 4])
        await workDocuments(
          context,
          "drop",
          documents.filter((_, index) => sessions[index][1] === batch).reverse(),
          {},
        );
      const stored = documents.map((document) =>
        printRecord("", recordView(context, "drop", read(document).id).outcome),
      );
      expect(stored).toEqual(work(documents).map((record) => ({ id: "", ...record })));
    }),
    { numRuns: 60 },
  );
});

test("a late session reopens a confirmed record that it changes, and no other", async () => {
  const [first, second, third] = bank({ off: -500 }, { off: -500 }, { off: -500 });
  const context = await worked([first, third]);
  for (const session of [1, 3]) confirmRecord(context, "drop", seen(context, session));
  await workDocuments(context, "drop", [second], {});
  expect([view(context, 1).status, view(context, 3).status]).toEqual(["confirmed", "waiting"]);
  expect(answer(context, 3).verdict).toBe("STRUCTURED_BIAS");
});

test.each([
  ["figure", { currency_counted: "9400.00" }],
  ["bank", { bank: "BK-0999" }],
  ["date", { gaming_date: "2026-03-19" }],
])("correcting a session's %s replays the later ones", async (_name, changes) => {
  const context = await worked(bank({ off: -500 }, { off: -500 }, { off: -500 }));
  correctRecord(context, "drop", { ...seen(context, 1), changes });
  expect(answer(context, 3).verdict).toBe("IN_TOLERANCE_NOISE");
});

test("confirming the earlier record settles the doubt that it carried", async () => {
  const context = await worked(bank({ off: -500, notes: ["Odd noise from the validator."] }, { off: 500 }));
  expect(view(context, 2).outcome.unsure).toHaveLength(1);
  confirmRecord(context, "drop", seen(context, 1));
  expect(view(context, 2).outcome.unsure).toEqual([]);
});

test("a drift is a queue item of its own, withdrawn when a correction ends it", async () => {
  const documents = bank(...Array.from({ length: 12 }, (_, index) => ({ off: -500 - index, team: `T${index % 4}` })));
  const alarm = work(documents).findIndex(({ drift }) => drift !== null) + 1;
  const context = await worked(documents);
  expect(view(context, `${alarm}-DRIFT`)).toMatchObject({ status: "waiting", outcome: { code: "DRIFT" } });
  correctRecord(context, "drop", { ...seen(context, alarm), changes: { currency_counted: "9400.00" } });
  expect(view(context, `${alarm}-DRIFT`).status).toBe("withdrawn");
});

const recounts = () => bank({ off: -9000, recorded: ["SLIP: BILL_JAM"] }, { off: -9000 }, { off: -9000 });
const closing = {
  bank: "BK-0210",
  destination: "recount",
  latest: "BK-0210-S3",
  asOf: "2026-03-12",
  retiresCause: false,
  note: "Recounted.",
};

test("a closing covers its own date; the next session opens a new escalation; and it can be taken back", async () => {
  const context = await worked(recounts());
  expect(allOpenEscalations(context)).toMatchObject([{ openedBy: "BK-0210-S1", sessions: 3 }]);
  closeEscalation(context, closing);
  expect([2, 3].map((session) => answer(context, session).escalate_now)).toEqual([false, true]);
  expect(allOpenEscalations(context)).toMatchObject([
    { openedBy: "BK-0210-S3", sessions: 1, cause: "BILL_JAM_UNDERCOUNT" },
  ]);
  reopenEscalation(context, closedEscalations(context)[0].id);
  expect(allOpenEscalations(context)).toMatchObject([{ openedBy: "BK-0210-S1", sessions: 3 }]);
});

test("a retired cause is not carried into a session that arrives afterwards", async () => {
  const context = await worked(recounts());
  closeEscalation(context, { ...closing, asOf: "2026-03-13", retiresCause: true });
  expect(allOpenEscalations(context)).toEqual([]);
  await workDocuments(context, "drop", [sheet({ session: 4, off: -9000 })], {});
  expect(answer(context, 4)).toMatchObject({ cause: "UNDETERMINED", escalate_now: true, sessions_flagged: 4 });
});

test.each([
  [{ asOf: "2026-03-10" }, /opened on 2026-03-11/],
  [{ asOf: "2026-03-21" }, /in the future/],
  [{ latest: "BK-0210-S2" }, /S3 has joined/],
  [{ destination: "training" }, /no open escalation/],
  [{ note: " " }, /Give a note/],
])("a closing with %j is refused", async (change, message) => {
  const context = await worked(recounts());
  expect(() => closeEscalation(context, { ...closing, ...change })).toThrow(message);
  expect(closedEscalations(context)).toEqual([]);
});

test("a gaming day misses a bank for 30 days after its last sheet, and never before its first", async () => {
  const context = await worked([
    sheet({ gamingDate: "2026-03-01" }),
    sheet({ bank: "BK-0211", gamingDate: "2026-03-02" }),
  ]);
  const silent = (date) => gamingDay(context, date).silent.map((session) => session.bank);
  expect(gamingDay(context)).toMatchObject({ date: "2026-03-02", sessions: [{ bank: "BK-0211" }] });
  expect([silent("2026-03-01"), silent("2026-03-31"), silent("2026-04-01")]).toEqual([
    [],
    ["BK-0210", "BK-0211"],
    ["BK-0211"],
  ]);
});

test("undoing an import settles again a count that only the undo itself had reopened", async () => {
  const desk = deskOn("drop");
  const counts = (first) => ({
    [`${first}.csv`]: `bank,gaming_date,team,counted,expected\nB,2026-03-01,RED,${first}.00,9000.00\nB,2026-03-02,RED,8700.00,9000.00\n`,
  });
  await desk.send(counts(8700));
  desk.resolve("B-2026-03-01", "RECONCILED");
  desk.confirm("B-2026-03-02");
  await desk.unsend(await desk.send(counts(9000)));
  expect(Object.values(await desk.each("status"))).toEqual(["resolved", "confirmed"]);
});
