// An import is seen whole or not at all.
import { expect, test } from "vitest";
import { importHistory } from "@/lib/workflow/import/history";
import { undoImport } from "@/lib/workflow/import/undo";
import { importLedger } from "@/lib/workflow/import/ledger";
import { LedgerDraft } from "@/lib/workflow/import/ledger-draft";
import { books, native } from "./support";

const ROWS = 9000;
const row = (id) => `charge,${id},2026-03-09T15:12:00Z,5.00,USD,0417,SHOP,,`;
const LARGE = native(...Array.from({ length: ROWS }, (_, number) => row(`TX-${number}`)));
const rowsIn = ({ store }) => store.sqlite.prepare("select count(*) from ledger_rows").pluck().get();

test("rows that are written stay unseen until the import ends", async () => {
  const { context, file, ledger } = books();
  const midway = [];
  await importLedger(context, [file(LARGE)], {}, () =>
    midway.push([rowsIn(context) > 0, ledger.byReference("TX-0"), ledger.endsAt()]),
  );
  expect(midway.at(-1)).toEqual([true, [], null]);
  expect(ledger.byReference("TX-0")).toHaveLength(1);
});

test("a stopped import publishes nothing, and the next one clears its rows away", async () => {
  const { context, file, load, listed } = books();
  const stop = new AbortController();
  await expect(importLedger(context, [file(LARGE)], {}, () => stop.abort(), stop.signal)).rejects.toThrow("aborted");
  expect(listed()).toEqual([]);
  expect((await load(native(row("TX-0")))).files[0].added).toEqual({ charge: 1 });
  expect(rowsIn(context)).toBe(1);
});

test("a full disk publishes nothing, not even the file before it", async () => {
  const { context, file, listed, load } = books();
  const { sqlite } = context.store;
  sqlite.pragma(`max_page_count = ${sqlite.pragma("page_count", { simple: true }) + 40}`);
  await expect(importLedger(context, [file(native(row("A")), "a.csv"), file(LARGE)], {})).rejects.toMatchObject({
    code: "SQLITE_FULL",
  });
  expect(listed()).toEqual([]);
  sqlite.pragma("max_page_count = 1000000");
  expect((await load(native(row("A")))).files[0].added).toEqual({ charge: 1 });
});

test("an import whose lease has run out is taken over, and can then neither write nor publish", async () => {
  const { context, load, listed } = books();
  const stalled = await LedgerDraft.open(context);
  context.store.sqlite.exec("update imports set lease_until = 0");
  await load(native(row("A")));
  expect(() => stalled.publish({}, () => {})).toThrow("another took over");
  expect(listed()).toHaveLength(1);
});

test("two imports at once take turns, so their overlap is added once", async () => {
  const { load, charges } = books();
  const results = await Promise.all([
    load(native(row("A"), row("B")), {}, "a.csv"),
    load(native(row("B"), row("C")), {}, "b.csv"),
  ]);
  expect(results.map(({ files: [{ added, held }] }) => [added.charge, held])).toEqual([
    [2, 0],
    [1, 1],
  ]);
  expect(charges()).toHaveLength(3);
});

test("any import is undone but for the rows that another has too, and the right file can then take its ids", async () => {
  const { context, load, charges } = books();
  await load(native(row("A"), row("B")));
  await load(native(row("B"), row("C")));
  const [latest, earlier] = importHistory(context, "alerts");
  await undoImport(context, earlier.id);
  expect((await load(native(row("A").replace("5.00", "6.00")))).refused).toEqual([]);
  expect(
    charges()
      .map(({ id, amount }) => id + amount)
      .sort(),
  ).toEqual(["A600", "B500", "C500"]);
  await undoImport(context, latest.id);
  expect(charges()).toMatchObject([{ id: "A" }]);
  await load(native(row("A").replace("5.00", "6.00")));
  await undoImport(context);
  expect([charges(), importHistory(context, "alerts").every(({ undone }) => undone)]).toEqual([[], true]);
});

test("every look-up is answered from an index that narrows it past the workspace", () => {
  const { context } = books();
  const plans = [];
  const prepare = context.store.sqlite.prepare.bind(context.store.sqlite);
  context.store.sqlite.prepare = (text) => {
    if (/^select.* from "ledger_rows"/.test(text))
      plans.push(prepare(`explain query plan ${text}`).all(text.match(/\?/g).map(() => "[]")));
    return prepare(text);
  };
  books({ ...context, store: { ...context.store } }).charges();
  expect(plans).toHaveLength(17);
  for (const plan of plans)
    expect(plan.find(({ detail }) => detail.includes("ledger_rows")).detail).toMatch(
      /^SEARCH ledger_rows USING INDEX \w+ \(workspace_id=\? AND (day=\? AND \w+[=>]|(?!day)\w+=)/,
    );
});
