import { afterEach, expect, test, vi } from "vitest";
import { TOPICS } from "@/lib/connections/kinds";
import { markRefundSent } from "@/lib/workflow/desks/alerts/refund-sent";
import { recordNumbered } from "@/lib/workflow/records/record";
import { contextIn, freshContext } from "../support/context";
import { deskOn, table } from "../support/desk";
import { alertText, charge, disputeDesk, entry, LATE_CHARGE } from "../support/dispute-desk";
import { connect } from "./support/connected";
import { mailServer, receiver } from "./support/loopback";

afterEach(() => vi.useRealTimers());

async function byMail(about, settings = {}, context = freshContext()) {
  const smtp = await mailServer();
  const own = {
    host: "127.0.0.1",
    port: String(smtp.port),
    security: "none",
    from: "tieout@shop.example",
    to: "ada@shop.example",
  };
  const channel = connect(context, "email", { ...own, about, ...settings });
  const told = async () => (
    await channel.send(),
    smtp.mails.splice(0).map(({ subject, text }) => `${subject}\n${text.trim()}`)
  );
  return { context, smtp, channel, told, alerts: disputeDesk(context), desk: deskOn("alerts", context) };
}

test("a deadline is told once as it comes near, and once more while its confirmed refund is not sent", async () => {
  const { context, alerts, told } = await byMail("deadline", { timezone: "America/Chicago" });
  await alerts.load(charge(), charge({ id: "TX-2", last4: "2222" }), LATE_CHARGE);
  await alerts.work({}, { id: "PA-2", last4: "2222" });
  alerts.confirm("PA-2");
  markRefundSent(context, { ...alerts.seen("PA-2"), at: context.now() });
  alerts.setClock("2026-03-13T09:39:59Z");
  expect(await told()).toEqual([]);
  alerts.setClock("2026-03-13T09:40:00Z");
  expect(await told()).toEqual([
    "Tieout, default: 1 deadline near\nDispute desk: PA-1 is not settled, and its window closes at 2026-03-13 16:40 CDT\nhttp://127.0.0.1:3000/default/alerts/queue/PA-1",
  ]);
  expect(await told()).toEqual([]);
  alerts.confirm();
  expect(await told()).toEqual([expect.stringContaining("PA-1 has a refund still to send")]);
  expect(await told()).toEqual([]);
});

test("an approval, an escalation, a limit and a failing source are each told once", async () => {
  const { context, alerts, desk, told } = await byMail("approval escalation limit connection");
  desk.setPolicy({ second_approval: { above: "100.00" } });
  await alerts.load(charge(), LATE_CHARGE);
  await alerts.work({});
  expect(await told()).toEqual([]);
  desk.confirm("PA-1");
  const drop = deskOn("drop", context);
  await drop.send({ "a.csv": table("bank,gaming_date,team,counted,expected")("A,2026-03-02,RED,5000.00,9000.00") });
  drop.confirm("A-2026-03-02");
  const cash = deskOn("cash", context);
  const limit = (count) => cash.setPolicy({ limits: [{ name: "Monthly", days: 30, count }] });
  limit(1);
  await cash.send({
    "a.csv": table("branch,station,custodian,business_date,counted,expected")(
      "Elm,T1,Tom Reed,2026-03-02,98.00,100.00",
    ),
  });
  const source = connect(context, "folder", { path: "/no/such/folder", desk: "cash" });
  await source.pull();
  expect((await told()).sort()).toEqual([
    expect.stringMatching(
      /1 limit reached\nBranch desk: Tom Reed has reached the limit "Monthly"\n.*tellers\/Tom%20Reed$/,
    ),
    expect.stringMatching(/1 record to approve\nDispute desk: PA-1 waits for a second approval/),
    expect.stringMatching(
      /2 escalations\nBranch desk: ELM-T-1-2026-03-02 is[^]*A-2026-03-02 is escalated\n.*drop\/queue\/A-2026-03-02$/,
    ),
    expect.stringMatching(/The source folder is failing\n.*connections\?view=source$/),
  ]);
  await source.pull();
  limit(2);
  expect(await told()).toEqual([]);
  limit(1);
  expect(await told()).toEqual([expect.stringContaining("1 limit reached")]);
});

test("a network's ratio limit is told", async () => {
  const { alerts, desk, told } = await byMail("limit");
  desk.setPolicy({
    ratio_limits: [{ name: "Own", brand: "visa", percent: 1, cases: 1, counts: "disputes", sales_of: "same_month" }],
  });
  await alerts.load(charge({ last4: "4111111111111111" }), entry("chargeback", "C1", "2026-03-11T00:00:00Z"));
  expect(await told()).toEqual([expect.stringContaining("Own is reached in March 2026")]);
});

test("the digest goes once a day, from its time in its zone", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2026-03-13T12:29:59Z") });
  const { alerts, told } = await byMail("digest", { digestAt: "7:30", timezone: "America/Chicago" });
  await alerts.work({});
  const at = async (moment) => (vi.setSystemTime(Date.parse(moment)), told());
  expect(await told()).toEqual([]);
  expect(await at("2026-03-13T12:30:00Z")).toEqual([
    expect.stringMatching(
      /digest of 2026-03-13\nDispute desk: 1 record in the queue\n[^]*1 record expiring within 24 hours/,
    ),
  ]);
  expect([await at("2026-03-14T04:00:00Z"), await at("2026-03-14T23:00:00Z")]).toEqual([
    [],
    [expect.stringContaining("2026-03-14")],
  ]);
});

test("mail that is put off or never acknowledged goes again under one id, and one bad address does not stop the rest", async () => {
  const { alerts, smtp, channel } = await byMail("deadline", {
    to: "ada@shop.example, gone@shop.example",
    hours: "24",
  });
  await alerts.work(...Array.from({ length: 45 }, (_, n) => ({ id: `PA-${n}`, last4: String(1000 + n) })));
  smtp.faults.push("busy", "drop");
  const errors = [];
  for (let nth = 0; nth < 4; nth++) errors.push((channel.change({}), await channel.send()).error);
  expect(errors).toEqual([expect.stringContaining("451"), "The server dropped the connection.", null, null]);
  expect(smtp.mails).toMatchObject(
    Array(2).fill({ messageId: smtp.mails[0].messageId, subject: "Tieout, default: 45 deadlines near" }),
  );
  expect(smtp.mails[0].text).toContain("And 5 more");
  expect(channel.health().error).toBe("The server refused gone@shop.example. The others have the notice.");
});

test("no notice holds a cardholder's name or a card's digits, and what people typed stays text", async () => {
  const { context, smtp, channel, desk } = await byMail(TOPICS.join(), { hours: "24", digestAt: "00:00" });
  const room = await receiver();
  const chat = connect(context, "chat", { about: "deadline, connection", hours: "24" }, room.url);
  await desk.send({
    "Noor Haddad called.txt": alertText({ id: "" }),
    "N HADDAD.txt": alertText({ id: "", last4: "5150" }),
    "b.txt": alertText({ id: "4012888888881881", last4: "7733" }),
  });
  connect(context, "chargeblast", {}, undefined, "<!channel> *now* @here <http://evil.example|pay> & _x_");
  await Promise.all([channel.send(), chat.send()]);

  const sent = [...smtp.mails.map(({ subject, text }) => subject + text), ...room.posts.map(({ event }) => event.text)];
  expect(sent).toHaveLength(5);
  expect(sent.join()).not.toMatch(/haddad|noor|0417|7733|1881/i);
  const numbers = [...sent[0].matchAll(/\/default\/record\/(\d+)/g)].map(([, number]) => Number(number));
  expect(numbers.map((number) => recordNumbered(context, number).key)).toContain("Noor Haddad called");
  expect(recordNumbered(contextIn(context.store, "other"), numbers[0])).toBeNull();
  expect(room.posts[1].event.text.split("\n")[1]).toBe(
    "• <http://127.0.0.1:3000/default/connections?view=source|The source &lt;!channel&gt; ∗now∗ ＠here &lt;http://evil.example∣pay&gt; &amp; ＿x＿ needs its signing secret>",
  );
});

test.each([
  ["email", { to: "ada@shop.example\r\nBcc: eve@evil.example" }, "to: it is one line"],
  ["email", { from: '"Eve" <eve@evil.example>' }, "from: give plain addresses"],
  ["email", { user: "ada", security: "none" }, "not sent without encryption"],
  ["email", { user: "ada" }, "the password is needed"],
  ["email", { about: "deadlines" }, "about: give one of deadline"],
  ["email", { digestAt: "25:00" }, "digestAt: write a time"],
  ["chat", {}, "the webhook address is needed"],
  ["webhook", { url: "http://shop.example/hook" }, "begins with https://"],
  ["webhook", { url: "https://ada:secret@shop.example/hook" }, "holds no password"],
  ["chargeblast", { url: "https://shop.example" }, "url is no setting of the kind chargeblast"],
])("%s with %j is refused", (kind, settings, cause) => {
  const usual = kind === "email" ? { host: "127.0.0.1", from: "a@shop.example", to: "b@shop.example" } : {};
  expect(() => connect(freshContext(), kind, { ...usual, ...settings })).toThrow(cause);
});
