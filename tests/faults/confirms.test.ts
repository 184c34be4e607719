import { expect, test } from "vitest";
import { namedClient, runningServer } from "../support/client";
import { allAre, ask, bigLedger, confirmAs, confirmsIn, openShop } from "./shop";

test("twenty clients on two servers confirm the same records, and each record is won once", async () => {
  const server = await runningServer();
  const twin = await runningServer({ TIEOUT_HOME: server.home });
  const ids = await openShop(server, 5);
  const clients = Array.from({ length: 20 }, (_, place) => namedClient(place % 2 ? server : twin, `Analyst${place}`));
  for (const id of ids) {
    const refusals = await Promise.all(clients.map((client) => confirmAs(client, id)));
    const winner = refusals.indexOf(null);
    expect(refusals.filter((refusal) => refusal?.includes(`Analyst${winner} was first`))).toHaveLength(19);
  }
  expect(confirmsIn(server.home)).toEqual(allAre(ids));
}, 180_000);

test("every confirm that was acknowledged survives a kill, and none is half done", async () => {
  const server = await runningServer();
  const waiting = await openShop(server, 60);
  const acknowledged = [];
  for (const killAfter of [3, 11]) {
    const confirmUntilKilled = async () => {
      for (let id = waiting.pop(); id; id = waiting.pop()) {
        if ((await confirmAs(namedClient(server, "Ada"), id)) === null) acknowledged.push(id);
        if (acknowledged.length === killAfter) await server.stop("SIGKILL");
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: 6 }, confirmUntilKilled));
    expect(ends.map(({ status }) => status)).toContain("rejected");
    await server.start();
    const found = confirmsIn(server.home);
    expect(found).toEqual(allAre(found.confirmed));
    expect(found.confirmed).toEqual(expect.arrayContaining(acknowledged));
  }
  expect(acknowledged.length).toBeGreaterThanOrEqual(11);
  expect(ask(server.home, "pragma integrity_check")).toEqual(["ok"]);
}, 180_000);

test("the server confirms while the command line imports", async () => {
  const server = await runningServer();
  const waiting = await openShop(server, 30);
  const client = namedClient(server, "Ada");
  const confirmed = [waiting.pop()];
  await confirmAs(client, confirmed[0]);
  const importing = server.run("import", "ledger", server.file("big.csv", bigLedger(150_000)));
  const isWriting = () => ask(server.home, "select 1 from imports where state = 'writing'").length > 0;
  await expect.poll(isWriting, { timeout: 60_000 }).toBe(true);
  let during = 0;
  while (waiting.length > 0 && isWriting()) {
    confirmed.push(waiting.pop());
    expect(await confirmAs(client, confirmed.at(-1))).toBeNull();
    if (isWriting()) during += 1;
  }
  await importing;
  expect(during).toBeGreaterThan(0);
  expect(confirmsIn(server.home)).toEqual(allAre(confirmed));
}, 180_000);
