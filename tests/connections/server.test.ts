// The built server with its tender, killed while it takes events in and while it sends.
import { expect, onTestFinished, test } from "vitest";
import { Tieout } from "../e2e/support/server";
import { ask } from "../faults/shop";
import { namedClient } from "../support/client";
import { jsonLines } from "../support/command";
import { scratchFolder } from "../support/context";
import { filesWith } from "./support/connected";
import { certificateIn, mailServer, receiver } from "./support/loopback";
import { charge, eventOf, KEY, SECRET, signed, stopEvent, stripeApi, warning } from "./support/providers";

const soon = (look) => expect.poll(look, { timeout: 30_000 });

async function product(settings = {}) {
  const tieout = new Tieout(settings);
  onTestFinished(() => tieout.remove());
  const add = async (line, secret) =>
    JSON.parse((await tieout.command([...line.split(" "), "--json", "--secret-stdin"], secret)).stdout);
  return { tieout, add, count: (from) => ask(tieout.home, `select count(*) from ${from}`)[0] };
}

test("whatever was acknowledged is worked once, and each message goes under one id, through kills", async () => {
  const certificate = certificateIn(scratchFolder());
  const [smtp, system] = [await mailServer(certificate), await receiver()];
  const { tieout, add, count } = await product({
    NODE_EXTRA_CA_CERTS: certificate.file,
    PUBLIC_URL: "https://desk.example/",
  });
  const [stripe, stop] = [
    await add("source add stripe-webhook pay", SECRET),
    await add("source add chargebackstop stop", SECRET),
  ];
  await add(`webhook add own --url ${system.url}`, SECRET);
  await tieout.start();
  const post = async ({ kind, path }, event) => (await fetch(tieout.url + path, signed(kind, event))).status;
  /** The process that the server started, by the lease that it holds. */
  const killTender = () =>
    ask(tieout.home, "select distinct pid from connections where pid is not null").map((pid) =>
      process.kill(pid, "SIGKILL"),
    ).length;

  const numbers = Array.from({ length: 40 }, (_, n) => n);
  const events = numbers.flatMap((n) => [
    eventOf("radar.early_fraud_warning.created", warning(n)),
    eventOf("charge.succeeded", charge(n)),
  ]);
  expect(new Set(await Promise.all(events.slice(0, 50).map((event) => post(stripe, event))))).toEqual(new Set([200]));
  await tieout.restart();
  const posting = Promise.all(events.slice(40).map((event) => post(stripe, event)));
  await expect.poll(killTender, { timeout: 30_000, interval: 1 }).toBeGreaterThan(0);
  await posting;
  await soon(() => count("records where code = 'REFUND_NOW'")).toBe(40);
  expect([count("records"), count("ledger_rows")]).toEqual([40, 40]);

  system.answers.push("hang");
  const [version] = ask(tieout.home, "select version from records where key = 'issfr_0'");
  expect(
    await namedClient(tieout, "Ada").act("queue/confirm", { desk: "alerts", id: "issfr_0", version, search: "" }),
  ).toBeNull();
  await soon(() => system.posts.length).toBe(1);
  killTender();
  await soon(() => count("messages where state = 'sent'")).toBe(1);
  expect(system.posts.map(({ headers }) => headers["webhook-id"])).toEqual(
    Array(2).fill(system.posts[0].headers["webhook-id"]),
  );

  await post(stop, stopEvent("alert.created", 50));
  await soon(() => count("records")).toBe(41);
  await add(
    `notify add email desk --host 127.0.0.1 --port ${smtp.port} --user desk --from t@shop.example --to a@shop.example --about deadline --hours 24`,
    "post-4471",
  );
  await soon(() => count("messages where state = 'sent'")).toBe(2);
  await tieout.stop("SIGKILL");
  expect(await tieout.command(["notify"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("desk: 0 messages sent."),
  });
  expect(smtp.mails).toMatchObject([
    { secure: true, text: expect.stringContaining("https://desk.example/default/alerts/queue/netalrt_50") },
  ]);

  const shown = tieout.output + (await tieout.run("source", "list", "--json")) + (await tieout.run("audit"));
  for (const secret of [SECRET.slice(6), "post-4471"])
    expect([shown.includes(secret), filesWith(tieout.home, secret)]).toEqual([false, []]);
}, 120_000);

test("a pull from Stripe that is killed goes on from its cursor", async () => {
  const [api, { tieout, add, count }] = [await stripeApi(), await product()];
  api.lists.charges.push(...Array.from({ length: 250 }, (_, n) => charge(n)));
  await add(`source add stripe pay --api-url ${api.url}`, KEY);
  const killed = tieout.command(["source", "pull", "pay"]);
  api.faults[4] = () => killed.child.kill("SIGKILL");
  expect([(await killed).signal, count("ledger_rows")]).toEqual(["SIGKILL", 100]);
  await tieout.run("source", "pull");
  expect([count("ledger_rows"), api.requests[4].query.get("starting_after")]).toEqual([250, "ch_150"]);
  expect(jsonLines(await tieout.run("source", "list", "--json"))).toMatchObject([
    { name: "pay", state: "working", path: null },
  ]);
});
