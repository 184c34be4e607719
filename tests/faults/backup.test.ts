import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { namedClient, runningServer } from "../support/client";
import { allAre, confirmAs, confirmsIn, openShop } from "./shop";

test("a backup is taken while the server runs, and restored only once it has stopped", async () => {
  const server = await runningServer();
  const [first, second] = await openShop(server, 2);
  const backup = path.join(server.home, "..", "backup.db");
  const fails = (code, message, ...words) =>
    expect(server.run(...words)).rejects.toMatchObject({ code, stderr: expect.stringContaining(message) });

  await confirmAs(namedClient(server, "Ada"), first);
  await server.run("backup", backup);
  await confirmAs(namedClient(server, "Ada"), second);
  await fails(2, "exists already", "backup", backup);
  await fails(2, "The store is open", "restore", backup);

  await server.stop("SIGKILL");
  await fails(
    1,
    "not a whole Tieout backup",
    "restore",
    server.file("cut.db", readFileSync(backup).subarray(0, 20_000)),
  );
  expect(confirmsIn(server.home)).toEqual(allAre([first, second]));
  await server.run("restore", backup);
  expect(confirmsIn(server.home)).toEqual(allAre([first]));
  expect(readdirSync(server.home)).toContainEqual(expect.stringContaining("before-restore"));

  writeFileSync(path.join(server.home, "tieout.db"), "This store is damaged. ".repeat(100));
  await server.run("restore", backup);
  expect(confirmsIn(server.home)).toEqual(allAre([first]));
}, 120_000);
