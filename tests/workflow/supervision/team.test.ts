import { describe, expect, test } from "vitest";
import { addUser, changeRole } from "@/lib/workflow/access/users";
import { toRefund } from "@/lib/workflow/desks/alerts/to-refund";
import { queueCounts, queuePage, queueQuerySchema } from "@/lib/workflow/records/queue";
import { voidRecord } from "@/lib/workflow/records/remove";
import { attach, attachmentsOf, openAttachment, removeAttachment } from "@/lib/workflow/supervision/attachments";
import { exportAudit } from "@/lib/workflow/supervision/audit";
import { addComment, assignList, assignRecord } from "@/lib/workflow/supervision/team";
import { ensureWorkspace } from "@/lib/workflow/workspaces";
import { contextIn } from "../../support/context";
import { deskOn } from "../../support/desk";
import { charge, disputeDesk, LATE_CHARGE } from "../../support/dispute-desk";
import { hashOf } from "../../support/packs";

async function shop(policy = {}) {
  const desk = deskOn("alerts");
  const books = disputeDesk(desk.context);
  desk.setPolicy(policy);
  await books.load(LATE_CHARGE, charge(), charge({ id: "TX-2", last4: "2222", amount: "200.01" }));
  await books.work({}, { id: "PA-2", last4: "2222", amount: "200.01" });
  return { ...desk, books, refunds: () => toRefund(desk.context).map(({ id }) => id) };
}

describe("a second approval", () => {
  const ABOVE = { second_approval: { above: "200.00" } };

  test("is needed above the amount, comes from someone else, and keeps the refund back until then", async () => {
    const desk = await shop(ABOVE);
    for (const id of ["PA-1", "PA-2"]) desk.confirm(id);
    expect(await desk.each("status")).toEqual({ "PA-1": "confirmed", "PA-2": "awaiting_approval" });
    expect([desk.refunds(), Object.keys(await desk.each("id", { list: "outcomes" }))]).toEqual([["PA-1"], ["PA-1"]]);
    expect(() => desk.approve("PA-2", "ADA")).toThrow("Another supervisor has to approve it");
    desk.books.setClock("2026-03-13T21:00:00Z");
    expect(desk.view("PA-2").timeLeft).toBe(40 * 60_000);
    expect(() => desk.approve("PA-1")).toThrow("does not wait for an approval");
    desk.approve("PA-2");
    expect((await desk.all())[1]).toMatchObject({ status: "confirmed", confirmed_by: "Ada", approved_by: "Sue" });
    expect(desk.refunds()).toEqual(["PA-1", "PA-2"]);
    desk.undo("PA-2");
    expect([desk.view("PA-2").status, desk.refunds()]).toEqual(["awaiting_approval", ["PA-1"]]);
  });

  test("is needed for a chosen code, the engine's or the person's", async () => {
    const desk = await shop({ second_approval: { codes: ["NO_MATCH"] } });
    desk.resolve("PA-1", "NO_MATCH");
    desk.approve("PA-1");
    desk.confirm("PA-2");
    expect(await desk.each("approved_by")).toEqual({ "PA-1": "Sue", "PA-2": null });
    expect(await desk.each("status")).toEqual({ "PA-1": "resolved", "PA-2": "confirmed" });
  });

  test("cannot be dodged by correcting the amount down, or by voiding", async () => {
    const desk = await shop(ABOVE);
    desk.correct("PA-2", { disputed_amount: "20.00" });
    const voiding = { ...desk.seen("PA-2"), reason: "Gone." };
    expect(() => voidRecord(desk.context, "alerts", voiding, false)).toThrow("only a supervisor can void it");
    desk.confirm("PA-2");
    expect(desk.view("PA-2").status).toBe("awaiting_approval");
  });

  test("holds the charge while it is awaited, and lets go of it when the record is sent back", async () => {
    const desk = await shop(ABOVE);
    desk.confirm("PA-2");
    await desk.books.work({ id: "PA-0", last4: "2222", amount: "200.01", issued: "2026-03-12T20:00:00Z" });
    expect((await desk.each("disposition"))["PA-0"]).toBe("DUPLICATE_ALERT");
    desk.resolve("PA-2", "DUPLICATE_ALERT");
    expect(desk.view("PA-2").events.map(({ summary }) => summary)).toContain("Sent back: Look.");
    expect(desk.view("PA-0").code).toBe("REFUND_NOW");
  });

  test("is lost when a revision changes the record", async () => {
    const desk = await shop(ABOVE);
    desk.confirm("PA-2");
    desk.approve("PA-2");
    await desk.books.work({ id: "PA-2", last4: "2222", amount: "200.01", disputed: "50.00" });
    expect((await desk.all())[1]).toMatchObject({ status: "waiting", approved_by: null });
    expect(desk.refunds()).toEqual([]);
  });
});

describe("assigning", () => {
  test("fills one person's list with open records, whatever the letter case", async () => {
    const desk = await shop();
    const tom = { ...desk.context, actor: "tom reed" };
    const { version } = desk.seen("PA-1");
    expect(await assignList(desk.context, "alerts", queueQuerySchema.parse({ q: "PA-" }), "Tom Reed")).toBe(2);
    expect(await assignRecord(desk.context, "alerts", "PA-1", "TOM REED")).toBe(0);
    expect(desk.seen("PA-1").version).toBe(version);
    desk.confirm("PA-2");
    expect(queuePage(tom, "alerts", queueQuerySchema.parse({ view: "mine" })).rows.map(({ id }) => id)).toEqual([
      "PA-1",
    ]);
    expect([tom, desk.context].map((context) => queueCounts(context, "alerts").mine)).toEqual([1, 0]);
    await expect(assignRecord(desk.context, "alerts", "PA-2", null)).rejects.toThrow("no longer open");
  });

  test("goes only to a user who works records in this workspace", async () => {
    const { context } = await shop();
    contextIn(context.store, "other");
    const user = { email: "tom@shop.example", name: "Tom", role: "analyst", only: "other" };
    await addUser(context, user, "a long enough password");
    await expect(assignRecord(context, "alerts", "PA-1", "Tom")).rejects.toThrow("Nobody called Tom");
    changeRole(context, user.email, "analyst", "default");
    expect(await assignRecord(context, "alerts", "PA-1", "Tom")).toBe(1);
  });
});

describe("an attachment", () => {
  const latin = (text) => Buffer.from(text, "latin1");
  const PNG = latin("\x89PNG\r\n\x1a\n....IEND\xae\x42\x60\x82");
  // A header that holds a thumbnail's end mark, and then the scan.
  const JPEG = latin("\xff\xd8\xff\xe1\x00\x04\xff\xd9\xff\xda\x00\x02scan\xff\xd9");
  const send = ({ context }, name, bytes, size = bytes.length) =>
    attach(context, "alerts", "PA-1", { name, size, body: new Blob([bytes]).stream() });

  test("is kept with its hash, is not served once altered, and is removed by whoever added it", async () => {
    const desk = await shop();
    await send(desk, "C:\\scans\\Ticket.PNG", PNG);
    await send(desk, "photo.jpeg", JPEG);
    await expect(send(desk, "again.png", PNG)).rejects.toThrow("attached already, as Ticket.PNG");
    const [{ id, ...file }] = attachmentsOf(desk.context, desk.view("PA-1").recordId);
    expect(file).toMatchObject({ name: "Ticket.PNG", type: "image/png", sha256: hashOf(PNG) });
    expect(openAttachment(desk.context, "alerts", "PA-1", id).bytes).toEqual(PNG);
    expect(() => openAttachment(desk.context, "alerts", "PA-2", id)).toThrow("no such attachment");
    desk.context.store.sqlite.exec("update attachments set bytes = x'00'");
    expect(() => openAttachment(desk.context, "alerts", "PA-1", id)).toThrow("Ticket.PNG has been altered");
    const remove = (actor) => removeAttachment({ ...desk.context, actor }, "alerts", "PA-1", id, false);
    expect(() => remove("Tom")).toThrow("Only Ada");
    remove("Ada");
    expect(desk.view("PA-1").events.at(-1).summary).toBe(`Removed Ticket.PNG, with SHA-256 ${hashOf(PNG)}.`);
  });

  test.each([
    ["page.html", latin("<script>"), "Only these kinds"],
    ["logo.svg", latin("<svg/>"), "Only these kinds"],
    ["ticket.pdf", latin("<html><script>"), "its content is not"],
    ["ticket.jpg", PNG, "its content is not"],
    ["notes.txt", latin("MZ\0\0\x01\x02"), "not text"],
    ["cut.png", PNG.subarray(0, -3), "cut short"],
    ["cut.jpg", JPEG.subarray(0, -3), "cut short"],
    ["cut.pdf", latin("%PDF-1.4 obj"), "cut short"],
    ["empty.txt", latin(""), "empty"],
    ["call.txt", latin("Her card is 4012 8888 8888 1881."), "full card number"],
    ["half.png", PNG, "21 bytes arrived", PNG.length + 1],
    ["huge.png", PNG, "limit of 10 MB", 10 * 2 ** 20 + 1],
  ])("%s is refused by name", async (name, bytes, cause, size = undefined) => {
    const desk = await shop();
    await expect(send(desk, name, bytes, size)).rejects.toThrow(new RegExp(`^${name}: .*${cause}`));
    expect(desk.view("PA-1").events).toEqual([]);
  });
});

test("the audit tells who changed what from what to what, and filters by source, topic, day and word", async () => {
  const desk = await shop({ tolerance_floor: "2.00" });
  const { context } = desk;
  ensureWorkspace(context.store, "acme", "root (command line)");
  await assignRecord({ ...context, actor: "Portal (feed)" }, "alerts", "PA-1", "Tom");
  addComment(context, "alerts", { id: "PA-1", text: "She read out 4012 8888 8888 1881." });
  desk.confirm("PA-1");
  const lines = (query, where = context) => exportAudit(where, query, false);
  expect(lines({ about: "policy" })).toMatchObject([
    { who: "Ada", changes: ["Amount tolerance, at least: from 1.00 to 2.00"] },
  ]);
  expect(lines({ by: "token" })).toMatchObject([{ record: "PA-1", changes: ["Assigned to: from nobody to Tom"] }]);
  expect(lines({ about: "decisions", by: "person" })).toMatchObject([
    { changes: ["Status: from Waiting to Confirmed"] },
  ]);
  expect(lines({ q: "she read" })).toMatchObject([{ what: "She read out **** **** **** 1881." }]);
  expect(lines({ q: "tolerance" })).toHaveLength(1);
  expect(lines({}, contextIn(context.store, "acme"))).toMatchObject([
    { by: "command", what: "Created the workspace acme." },
  ]);
  context.store.sqlite.exec(`update events set at = ${Date.parse("2026-03-31T23:59:59.999Z")} where kind = 'comment'`);
  const during = (from, to) => lines({ from, to }).length;
  expect([
    during("2026-03-31", "2026-03-31"),
    during("2026-03-01", "2026-03-30"),
    during("2026-04-01", "2026-04-02"),
  ]).toEqual([1, 0, 0]);
});
