import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { InputError } from "@/lib/core/problem";
import { markRefundSent } from "@/lib/workflow/desks/alerts/refund-sent";
import { adjustmentsTo, newAdjustments } from "@/lib/workflow/months/adjustments";
import { closingOf, packOf, reopenMonth } from "@/lib/workflow/months/closable";
import { closeMonth } from "@/lib/workflow/months/close";
import { verifyPack } from "@/lib/workflow/months/verify";
import { attach } from "@/lib/workflow/supervision/attachments";
import { commandIn } from "../../support/command";
import { deskOn, table } from "../../support/desk";
import { charge, disputeDesk, entry, LATE_CHARGE } from "../../support/dispute-desk";
import { filesIn, hashOf, resealed, verifyBytes } from "../../support/packs";
import { zipOf } from "../../support/zip";

const counts = table("bank,gaming_date,team,counted,expected");
const TIES = { standing_rules: [{ name: "ties", codes: ["RECONCILED"] }] };

function closer(desk, name) {
  const close = async (month = "2026-03") => packOf(desk.context, await closeMonth(desk.context, name, month));
  const adjustments = (month = "2026-03") => adjustmentsTo(desk.context, closingOf(desk.context, name, month));
  return { ...desk, close, adjustments };
}

/** A bias that only February's counts can show, a tie that a rule takes, and an open count in April. */
async function countRoom() {
  const desk = closer(deskOn("drop"), "drop");
  desk.setPolicy({ ...TIES, second_approval: { codes: ["STRUCTURED_BIAS"] } });
  const short = (date) => `B,${date},RED,8990.00,9000.00`;
  const rows = [...["2026-02-27", "2026-02-28", "2026-03-01", "2026-04-01"].map(short), "C,2026-03-31,RED,50.00,50.00"];
  const sent = await desk.send({ "counts.csv": counts(...rows) });
  desk.confirm("B-2026-03-01");
  return { ...desk, sent };
}

async function closedCountRoom() {
  const desk = await countRoom();
  desk.approve("B-2026-03-01");
  const body = new Blob(["Signed."]).stream();
  await attach(desk.context, "drop", "B-2026-03-01", { name: "../ticket ü.txt", size: 7, body });
  return { ...desk, pack: await desk.close() };
}

describe("closing", () => {
  test("waits for the month's own records and their approvals, and for no other month's", async () => {
    const desk = await countRoom();
    await expect(desk.close()).rejects.toMatchObject({ recordIds: [desk.view("B-2026-03-01").recordId] });
    await expect(desk.close("2026-05")).rejects.toThrow("no record in May 2026");
    desk.approve("B-2026-03-01");
    await desk.close();
    await expect(desk.close()).rejects.toThrow("closed March 2026 already");
  });

  test("makes a pack of the month, the history that it used, and nothing later", async () => {
    const { pack, context } = await closedCountRoom();
    const files = filesIn(pack);
    expect(
      Object.keys(files)
        .map((name) => name.replace(/\.\d+\./, ".N."))
        .sort(),
    ).toEqual([
      ...[
        "attachments/B-2026-03-01.N.ticket_.txt",
        "documents/B-2026-03-01.N.v1.txt",
        "documents/C-2026-03-31.N.v1.txt",
      ],
      ...["events.csv", "manifest.json", "month.json", "policy/version-1.json", "policy/version-2.json", "records.csv"],
      ...["replay/books.jsonl", "replay/history.jsonl", "replay/records.jsonl", "summary.html"],
    ]);
    expect(files["replay/history.jsonl"]).toContain("B-2026-02-28");
    expect(Object.values(files).join()).not.toContain("2026-04-01");
    expect(files["events.csv"]).toMatch(/Sue,person,drop,B-2026-03-01,approved/);
    expect(files["summary.html"]).toMatch(/Structured bias.*>1<.*USD -10\.00/);
    const { fingerprint } = closingOf(context, "drop", "2026-03");
    expect(fingerprint).toBe(hashOf(files["manifest.json"]));
    expect(await verifyBytes(pack)).toMatchObject({ faults: [], fingerprint, month: { records: 2 } });
  });

  test("keeps people's text as text in the summary and the tables", async () => {
    const desk = closer(deskOn("drop"), "drop");
    await desk.send({ "counts.csv": counts("=B,2026-03-01,RED,50.00,50.00") });
    desk.context.actor = "<script>alert(1)</script>";
    desk.confirm((await desk.all())[0].id);
    const files = filesIn(await desk.close());
    expect(files["summary.html"]).not.toContain("<script>");
    expect(files["records.csv"]).not.toMatch(/(^|,)=/m);
  });

  test("puts an alert in the month of its issue, with the ledger rows that decided it", async () => {
    const desk = closer(deskOn("alerts"), "alerts");
    const books = disputeDesk(desk.context);
    desk.setPolicy({ timezone: "America/Phoenix" });
    const own = charge({ at: "2026-02-26T15:00:00Z" });
    await books.load(LATE_CHARGE, own, entry("refund", "RF-1", "2026-02-27T08:00:00Z", "50.00"));
    const alert = (id, issued) => books.workWith({ workedAt: Date.parse(issued) }, { id, issued, date: "2026-02-26" });
    await alert("PA-1", "2026-03-01T06:59:59Z");
    await alert("PA-2", "2026-03-01T07:00:00Z");
    expect(await desk.each("month")).toEqual({ "PA-1": "2026-02", "PA-2": "2026-03" });
    for (const id of ["PA-1", "PA-2"]) desk.confirm(id);
    const [february, march] = [await desk.close("2026-02"), await desk.close()];
    expect(filesIn(february)["ledger.csv"].match(/^[A-Z]+-\w+/gm)).toEqual(["TX-1", "RF-1"]);
    expect((await verifyBytes(march)).month.totals[0]).toMatchObject({ outcome: "Duplicate alert", records: 1 });
    const forged = filesIn(february);
    forged["replay/books.jsonl"] = forged["replay/books.jsonl"]
      .replaceAll('"amount":5000', '"amount":4000')
      .replaceAll('amount\\":5000', 'amount\\":4000');
    expect((await verifyBytes(resealed(forged))).faults[0]).toMatch(/PA-1: .*refund from 150\.00 to 160\.00/);

    // The refund itself may go out after the month is closed.
    markRefundSent(desk.context, { ...desk.seen("PA-1"), at: desk.context.now() });
    expect(desk.adjustments("2026-02")).toEqual([]);
    desk.undo("PA-1");
    expect(() => desk.undo("PA-1")).toThrow("February 2026, which is closed");
  });

  test("totals no currency in which nothing is refunded", async () => {
    const desk = closer(deskOn("alerts"), "alerts");
    await disputeDesk(desk.context).load(LATE_CHARGE, charge());
    const alerts = table("alert_id,network,issued_at,card_last4,transaction_date,transaction_amount,currency");
    const alert = (id, card, currency) => `${id},CDRN,2026-03-12T10:00:00Z,${card},2026-03-09,200.00,${currency}`;
    await desk.send({ "alerts.csv": alerts(alert("A-101", "0417", "USD"), alert("A-102", "5555", "EUR")) });
    desk.confirm("A-101");
    desk.resolve("A-102", "NO_MATCH");
    const { totals } = (await verifyBytes(await desk.close())).month;
    expect(totals.map(({ net }) => net).sort()).toEqual(["EUR 0.00", "USD 200.00", "USD 200.00"]);
  });

  test("replays machines' exceptions, those of no bank too", async () => {
    const desk = closer(deskOn("drop"), "drop");
    const machines = table("machine,bank,gaming_date,leg,counted,expected");
    await desk.send({
      "floor.csv": machines(
        "101,A,2026-03-02,bills,900.00,1000.00",
        "102,A,2026-03-02,bills,500.00,500.00",
        "777,,2026-03-02,bills,100.00,200.00",
      ),
    });
    for (const { id, verdict, machine } of await desk.all()) desk.resolve(id, machine ? "COUNT_ERROR" : verdict);
    const pack = await desk.close();
    expect(await verifyBytes(pack)).toMatchObject({ faults: [], month: { records: 3 } });
    const files = filesIn(pack);
    const without = (name) => files[name].replace(/^(\{"id":\d+,"key":")?M-101.*\n/m, "");
    const cut = resealed({
      ...files,
      "records.csv": without("records.csv"),
      "replay/records.jsonl": without("replay/records.jsonl"),
    });
    expect((await verifyBytes(cut)).faults).toEqual([
      expect.stringMatching(/^M-101.*it is raised, and the pack does not have it/),
    ]);
  });

  test("first reopens a record that a fresh decision would change", async () => {
    const desk = await countRoom();
    desk.approve("B-2026-03-01");
    desk.context.store.sqlite.exec(
      `update records set outcome = json_set(outcome, '$.printed.variance', '7.00') where key = 'C-2026-03-31'`,
    );
    await expect(desk.close()).rejects.toThrow("1 record still open");
    expect(desk.view("C-2026-03-31").reopened).toBe(true);
  });
});

describe("a closed month", () => {
  test("bars every act until it is reopened, and its next pack names the first", async () => {
    const desk = await closedCountRoom();
    const id = "C-2026-03-31";
    for (const act of [desk.undo, desk.void, desk.flag, (one) => desk.correct(one, { team: "BLUE" })])
      expect(() => act(id)).toThrow("A supervisor can reopen it");
    const first = closingOf(desk.context, "drop", "2026-03");
    expect(() => reopenMonth(desk.context, "drop", { month: "2026-03", reason: " " })).toThrow("Give a reason");
    reopenMonth(desk.context, "drop", { month: "2026-03", reason: "A test count." });
    desk.void(id);
    const files = filesIn(await desk.close());
    expect(JSON.parse(files["month.json"]).replaces).toEqual([first.fingerprint]);
    expect([files["voided.csv"], files["events.csv"]]).toEqual([
      expect.stringContaining(id),
      expect.stringContaining("A test count."),
    ]);
    expect(packOf(desk.context, first)).toEqual(desk.pack);
  });

  test("shows a late, a revised and an undone record as adjustments, which the next pack lists once", async () => {
    const desk = await closedCountRoom();
    await desk.send({ "again.csv": counts("C,2026-03-31,RED,50.00,50.00") });
    expect(desk.adjustments()).toEqual([]);
    const late = await desk.send({ "late.csv": counts("C,2026-03-31,RED,48.00,50.00", "D,2026-03-30,RED,5.00,5.00") });
    expect(late.warnings).toEqual(["March 2026 is closed. What changes in 2 records of it shows as an adjustment."]);
    expect(desk.adjustments()).toMatchObject([
      { id: "C-2026-03-31", closedAs: "Reconciled, 0.00", nowAs: "Noise in tolerance, -2.00", isOpen: true },
      { id: "D-2026-03-30", closedAs: null, what: "It arrived after the month was closed.", isOpen: false },
    ]);
    await desk.unsend(late);
    expect(desk.adjustments()).toEqual([]);

    await desk.send({ "late.csv": counts("C,2026-03-31,RED,48.00,50.00") });
    desk.confirm("C-2026-03-31");
    desk.confirm("B-2026-04-01");
    desk.approve("B-2026-04-01");
    expect(filesIn(await desk.close("2026-04"))["adjustments.csv"]).toContain("counted from 50.00 to 48.00");
    expect([desk.adjustments().length, newAdjustments(desk.context, "drop").length]).toEqual([1, 0]);
    await desk.unsend(desk.sent);
    expect(newAdjustments(desk.context, "drop").map(({ what }) => what)).toEqual(
      Array(2).fill("Its import was undone."),
    );
  });
});

describe("verify", () => {
  const swap = (part, from, to) => (files) => {
    const name = Object.keys(files).find((one) => one.startsWith(part));
    expect(files[name]).toContain(from);
    return { ...files, [name]: files[name].replaceAll(from, to) };
  };

  test("names what is altered, missing or added, with or without a manifest that fits", async () => {
    const files = filesIn((await closedCountRoom()).pack);
    const { "events.csv": events, ...lacking } = files;
    const faultsOf = async (pack) => (await verifyBytes(pack)).faults.join("\n");
    expect(await faultsOf(zipOf(files))).toBe("");
    expect(await faultsOf(zipOf(lacking))).toBe("events.csv is missing.");
    expect(await faultsOf(zipOf({ ...files, "note.txt": events }))).toMatch(/^note.txt has been added/);
    expect(await faultsOf(zipOf(swap("summary", "10.00", "1.00")(files)))).toMatch(/^summary.html has been altered/);
    for (const [forge, fault] of [
      [swap("records.csv", "-10.00", "-1.00"), /B-2026-03-01: records.csv gives variance as "-1.00"/],
      [swap("documents/B", "8990.00", "9000.00"), /B-2026-03-01: Read again, its document changes/],
      [swap("attachments/", "Signed", "Forged"), /ticket_.txt is not the file/],
      [swap("replay/records", "STRUCTURED_BIAS", "RECONCILED"), /Decided again, it changes: verdict from RECONCILED/],
      [swap("replay/history", '"length":2', '"length":1'), /B-2026-03-01: Decided again/],
      [swap("replay/records", '"approvedBy":"Sue"', '"approvedBy":"Ada"'), /asks for a second approval/],
      [swap("policy/version-2", '"ties"', '"other"'), /C-2026-03-31: It was confirmed by rule:ties/],
      [swap("policy/version-2", '"sessions_to_convict": 2', '"sessions_to_convict": 5'), /Decided again/],
      [swap("replay/books", "closures of", "other"), /which the pack does not hold/],
      [swap("replay/records", '"status"', "status"), /records.jsonl, line 1, is damaged/],
    ])
      expect(await faultsOf(resealed(forge(files)))).toMatch(fault);
  });

  test("refuses by name a file that is cut, of another kind, unsafe, oversized or from a newer version", async () => {
    const { pack } = await closedCountRoom();
    const files = filesIn(pack);
    const swollen = zipOf({ "manifest.json": "{}" });
    swollen.writeUInt32LE(2 ** 30, swollen.lastIndexOf("PK\x01\x02") + 24);
    for (const [bytes, cause] of [
      [pack.subarray(0, pack.length >> 1), "cut short"],
      [Buffer.from("id,amount\n"), "no ZIP file"],
      [Buffer.alloc(0), "no ZIP file"],
      [zipOf({ "a.txt": "a" }), "no Tieout pack"],
      [zipOf({ ...files, "../outside.txt": "a" }), "unsafe .*\\.\\./outside.txt"],
      [swollen, "over the limit"],
      [zipOf(swap("manifest", '"tieout_pack": 1', '"tieout_pack": 2')(files)), "newer Tieout"],
    ])
      await expect(verifyBytes(bytes)).rejects.toThrow(new RegExp(`pack\\.zip: .*${cause}`));
    const flipped = Buffer.from(pack);
    flipped[pack.indexOf("records.csv") + 60] ^= 0xff;
    expect((await verifyBytes(flipped)).faults[0]).toMatch(/^records.csv (is damaged|has been altered)/);
  });

  test("notices a changed byte anywhere in the file", async () => {
    const { pack } = await closedCountRoom();
    for (let at = 0; at < pack.length; at += 173) {
      const flipped = Buffer.from(pack);
      flipped[at] ^= 1;
      const faults = await verifyBytes(flipped).then(
        ({ faults }) => faults,
        (error) => [expect(error).toBeInstanceOf(InputError)],
      );
      expect(faults, `byte ${at}`).not.toEqual([]);
    }
  });

  // Each was written by a released format, and is never written again.
  test.each(readdirSync("tests/db/packs"))("still passes %s", async (name) => {
    expect((await verifyPack(`tests/db/packs/${name}`)).faults).toEqual([]);
  });
});

test("the commands close, reopen and verify with their exit codes, and verify opens no store", () => {
  const tieout = commandIn({
    "counts.csv": counts("A,2026-03-01,RED,50.00,50.00", "B,2026-03-01,RED,10.00,90.00"),
    "policy.json": JSON.stringify(TIES),
  });
  const at = (name) => path.join(tieout.cwd, name);
  const close = (out = "pack.zip") => tieout(`close drop --month 2026-03 --out ${out}`);
  expect(tieout("work drop counts.csv --policy policy.json").stderr).toContain("The rule ties would have taken");
  expect(close()).toMatchObject({ status: 1, stdout: expect.stringMatching(/^Id.*\nB-2026-03-01 .*\n$/) });
  expect(readdirSync(tieout.cwd).filter((name) => name.startsWith("pack"))).toEqual([]);
  tieout("void drop B-2026-03-01 --reason test");
  expect(
    [close("counts.csv"), close("no/folder.zip"), tieout("close drop --month March")].map(({ status }) => status),
  ).toEqual([2, 2, 2]);
  const { stdout: printed } = close();
  const first = readFileSync(at("pack.zip"));
  expect([close(), readFileSync(at("pack.zip"))]).toMatchObject([{ status: 0, stdout: printed }, first]);

  const verify = (more = "") =>
    tieout(`verify pack.zip ${more}`.trim(), { env: { ...tieout.env, TIEOUT_HOME: at("none") } });
  expect(verify()).toMatchObject({ status: 0, stdout: expect.stringContaining(printed) });
  expect([
    verify(`--fingerprint ${printed.slice(13, 29)}`).status,
    verify(`--fingerprint ${"0".repeat(16)}`).status,
  ]).toEqual([0, 1]);
  expect(existsSync(at("none"))).toBe(false);

  expect(tieout("reopen drop --month 2026-03 --reason Late").status).toBe(0);
  expect(close().stdout).not.toBe(printed);
  expect(JSON.parse(tieout("audit --about months --format json").stdout).map(({ kind }) => kind)).toEqual([
    "month-closed",
    "month-reopened",
    "month-closed",
  ]);
  writeFileSync(at("pack.zip"), zipOf({ ...filesIn(first), "records.csv": "id\n" }));
  expect(verify()).toMatchObject({ status: 1, stdout: expect.stringContaining("records.csv has been altered") });
});
