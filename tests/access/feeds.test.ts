import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { documentsReplySchema, ledgerReplySchema } from "@/app/api/v1/contract";
import { builtRoutes, runningServer } from "../support/client";
import { alertText, charge, ledgerCsv } from "../support/dispute-desk";

test("a feed delivers and reads in its own workspace, and a repeat changes nothing", async () => {
  const server = await runningServer();
  const token = (await server.run("token", "create", "portal", "--workspace", "shop")).trim();
  const otherToken = (await server.run("token", "create", "portal")).trim();
  const call = async (address, body?, type = "text/plain", bearer = token) => {
    const headers = { authorization: `Bearer ${bearer}`, "content-type": type };
    const response = await fetch(`${server.url}/api/v1/${address}`, {
      method: body === undefined ? "GET" : "POST",
      headers,
      body,
    });
    return { status: response.status, ...(await response.json()) };
  };

  const ledger = await call("ledger", ledgerCsv(charge(), charge({ id: "TX-2", amount: "lots" })), "text/csv");
  expect(ledger).toMatchObject({
    status: 422,
    files: [{ added: { charge: 1 } }],
    refused: [{ where: expect.stringContaining("row 3") }],
  });
  ledgerReplySchema.parse(ledger);

  const alert = alertText({ issued: new Date().toISOString() });
  const first = await call("alerts/documents", alert);
  expect(documentsReplySchema.parse(first)).toMatchObject({
    added: 1,
    records: [{ id: "PA-1", disposition: "REFUND_NOW" }],
  });
  expect(await call("alerts/documents", alert)).toMatchObject({
    status: 200,
    added: 0,
    unchanged: 1,
    records: first.records,
  });

  const withNoId = (last4) => alertText({ last4 }).replace(/^.*\n/, "");
  const fates = [];
  for (const last4 of ["1111", "2222", "1111"]) fates.push((await call("alerts/documents", withNoId(last4))).added);
  expect(fates).toEqual([1, 1, 0]);

  const page = await call("alerts/records?limit=2");
  expect([page.records.length, page.records[0].id]).toEqual([2, "PA-1"]);
  expect(await call(`alerts/records?limit=2&after=${page.next}`)).toMatchObject({
    records: [{ reading: { card_last4: "2222" } }],
    next: null,
  });
  expect(await call("alerts/records", undefined, "", otherToken)).toEqual({ status: 200, records: [], next: null });

  expect(await call("alerts/records?from=March")).toEqual({ status: 400, message: "from: write a date as YYYY-MM-DD" });
  expect(await call("safe/documents", alert)).toMatchObject({
    status: 400,
    message: expect.stringContaining('no desk "safe"'),
  });
  expect(await call("alerts/documents", "word ".repeat(1_100_000))).toMatchObject({
    status: 422,
    refused: [{ cause: expect.stringContaining("5 MB") }],
  });

  const described = Object.keys((await call("openapi.json")).paths).map((address) =>
    address.replace("{desk}", "alerts").replace("{handle}", "1"),
  );
  const served = builtRoutes().map(({ address }) => address);
  expect(described.sort()).toEqual(served.filter((address) => /^\/api\/v1\/(?!openapi)/.test(address)).sort());

  const files = readdirSync(server.home).map((name) => path.join(server.home, name));
  expect(files.filter((file) => statSync(file).isFile() && readFileSync(file).includes(token))).toEqual([]);
  await server.run("token", "revoke", "portal", "--workspace", "shop");
  expect((await call("alerts/records")).status).toBe(401);
}, 120_000);
