// Each store in stores/ was written by a released format and is never written again. Beside it is what it exported then.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { openStore, storeFile } from "@/db/store";
import { DESKS } from "@/lib/desks/registry";
import { contextOfToken } from "@/lib/workflow/access/tokens";
import { isPasswordOf } from "@/lib/workflow/access/users";
import { markStale } from "@/lib/workflow/records/derive";
import { toRefund } from "@/lib/workflow/desks/alerts/to-refund";
import { closedEscalations, openEscalationsOf } from "@/lib/workflow/desks/drop/escalations";
import { importHistory } from "@/lib/workflow/import/history";
import { undoImport } from "@/lib/workflow/import/undo";
import { refreshStale } from "@/lib/workflow/records/refresh";
import { recordView } from "@/lib/workflow/records/record";
import { undoLast } from "@/lib/workflow/records/undo";
import { usersIn } from "@/lib/workflow/access/workspace-roles";
import { adjustmentsTo } from "@/lib/workflow/months/adjustments";
import { closingOf, packOf } from "@/lib/workflow/months/closable";
import { openAttachment } from "@/lib/workflow/supervision/attachments";
import { changeConnection, requireConnection } from "@/lib/workflow/connections/connections";
import { pullNow, sendNow } from "@/lib/workflow/connections/tend";
import { receiver } from "../connections/support/loopback";
import { exportRecords } from "../support/exports";
import { verifyBytes } from "../support/packs";
import { commandIn, jsonLines } from "../support/command";
import { contextIn, scratchFolder } from "../support/context";
import { disputeDesk } from "../support/dispute-desk";

const FOLDER = "tests/db/stores";
const FORMATS = readdirSync(FOLDER).flatMap((name) => /^(\d+)\.db\.gz$/.exec(name)?.[1] ?? []);

test("there is a store of the current format", () => {
  expect(FORMATS).toContain(String(openStore(scratchFolder()).sqlite.pragma("user_version", { simple: true })));
});

test("a card number that format 1 let through is masked in the store and in its copy, and spans stay true", () => {
  const home = scratchFolder();
  writeFileSync(storeFile(home), gunzipSync(readFileSync(`${FOLDER}/1.db.gz`)));
  const old = new Database(storeFile(home));
  old.exec(`update documents set body = json_set(body, '$.text', (body ->> 'text') || 'Read out: 4012.8888.' || char(10) || '8888.1881') where key = 'PA-1';
    update records set flag_reason = 'Her card is 5555555555554444' where key = 'PA-1';
    insert into events (kind, actor, at, summary, data) values ('flagged', 'Ada', 1, 'Flagged: Her card is 5555555555554444', '{}')`);
  const before = old.prepare("select body ->> 'text' from documents where key = 'PA-1'").pluck().get();
  old.close();
  const context = contextIn(openStore(home), "default");
  expect(recordView(context, "alerts", "PA-1").document.text).toBe(
    before.replace("4012.8888.\n8888", "****.****.\n****"),
  );
  expect(
    readdirSync(home).filter((name) => /4012\.8888|55555555/.test(readFileSync(`${home}/${name}`, "latin1"))),
  ).toEqual([]);
});

describe.each(FORMATS)("a store of format %s", (format) => {
  const then = JSON.parse(readFileSync(`${FOLDER}/${format}.json`, "utf8"));
  function opened() {
    const home = scratchFolder();
    writeFileSync(storeFile(home), gunzipSync(readFileSync(`${FOLDER}/${format}.db.gz`)));
    return contextIn(openStore(home), "default", then.clock);
  }

  test.each(DESKS)(
    "gives its $name records as it did, also when they are derived again",
    async ({ name, answerFields }) => {
      const context = opened();
      expect(await exportRecords(context, name)).toMatchObject(then.records[name]);
      for (const { id } of then.records[name]) expect(recordView(context, name, id).revisions).not.toEqual([]);
      markStale(context, name);
      const answers = (records) =>
        records.map((record) => ["id", "status", ...answerFields].map((field) => record[field]));
      expect(answers(await exportRecords(context, name))).toEqual(answers(then.records[name]));
    },
  );

  test("keeps its payments and its history", async () => {
    const context = opened();
    const desk = disputeDesk(context);
    expect(toRefund(context).map(({ id }) => id)).toEqual(then.toRefund);
    expect([importHistory(context, "alerts").length, closedEscalations(context).length]).toEqual([then.imports, 1]);
    await desk.work({ id: "PA-99" });
    expect(desk.view("PA-99").outcome.printed).toMatchObject({ disposition: "DUPLICATE_ALERT", duplicate_of: "PA-1" });
    undoLast(context, "alerts", { ...desk.seen("PA-1"), notPaid: true });
    expect(desk.view("PA-1").status).toBe("waiting");
  });

  test("has its closed escalation cover the counts that it held, and its ledger can be undone", async () => {
    const context = opened();
    await refreshStale(context, "drop");
    const [{ bank, destination, openedBy, covers }] = closedEscalations(context);
    expect(covers[0].id).toBe(openedBy);
    expect(
      openEscalationsOf(context, bank).filter((open) => open.destination === destination && open.openedBy === openedBy),
    ).toEqual([]);
    await undoImport(context);
    expect(recordView(context, "alerts", "PA-1").code).toBe("NO_MATCH");
  });

  test("puts each of its records in a month", async () => {
    const context = opened();
    for (const { name } of DESKS) {
      const months = async () => (await exportRecords(context, name)).map(({ month }) => month);
      const migrated = await months();
      markStale(context, name);
      expect(migrated).toEqual(await months());
      expect(migrated).not.toContain(null);
    }
  });

  test.runIf(then.closed)("keeps its closed month, with its approvals, attachment and pack", async () => {
    const context = contextIn(opened().store, "acme", then.clock);
    markStale(context, "drop");
    expect(await exportRecords(context, "drop")).toMatchObject(then.closed.records);
    const closing = closingOf(context, "drop", "2026-03");
    expect(adjustmentsTo(context, closing)).toEqual([]);
    expect(await verifyBytes(packOf(context, closing))).toMatchObject({
      faults: [],
      fingerprint: then.closed.fingerprint,
    });
    expect(String(openAttachment(context, "drop", "A-2026-03-02", 1).bytes)).toBe("Signed.");
    expect(usersIn(context)).toContainEqual({ name: "Ida", email: "ida@acme.example", role: "supervisor" });
  });

  test.runIf(then.connections)("keeps its connections, with what was still to work and to send", async () => {
    const context = contextIn(opened().store, "wired");
    writeFileSync(`${context.store.home}/connections.key`, then.connections.key);
    const system = await receiver();
    changeConnection(context, "webhook", "webhook", { settings: { url: system.url }, wordFor: String });
    await sendNow(context, requireConnection(context, "webhook", "webhook"));
    expect(system.posts).toMatchObject([{ event: { data: { id: "issfr_1", refund: { amount: "100.00" } } } }]);
    expect((await pullNow(context, requireConnection(context, "source", "stripe-webhook"))).taken).toBe(1);
  });

  test("keeps its users, tokens and runs", async () => {
    const context = opened();
    expect(await isPasswordOf(context, then.user.email, then.user.password)).toBe(true);
    expect(contextOfToken(context.store, then.token).actor).toBe("Portal (feed)");
    const tieout = commandIn();
    expect(
      jsonLines(tieout("runs --json", { env: { ...tieout.env, TIEOUT_HOME: context.store.home } }).stdout),
    ).toMatchObject(then.runs);
  });
});
