import { existsSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { Knock } from "@/db/knock";
import { openStore, storeFile } from "@/db/store";
import { scratchFolder } from "../support/context";

const AN_HOUR = 3_600_000;

test("long work ends its turn while the server waits, and not for a knock that a killed server left", () => {
  const home = scratchFolder();
  const [worker, server, file] = [openStore(home), openStore(home), `${storeFile(home)}-wait`];
  server.goFirst();
  const isOver = worker.turn(AN_HOUR);
  expect(isOver()).toBe(false);
  const takeBack = new Knock(storeFile(home)).make();
  expect([isOver(), server.turn(AN_HOUR)()]).toEqual([true, false]);
  utimesSync(file, new Date(0), new Date(0));
  expect(isOver()).toBe(false);
  expect(worker.write(() => "written")).toBe("written");
  takeBack();
  expect(existsSync(file)).toBe(false);
});

test("a store is in use once a server has written to it, and not after a command", () => {
  const home = scratchFolder();
  const [worker, server] = [openStore(home), openStore(home)];
  server.goFirst();
  worker.write(() => null);
  expect(worker.isInUse()).toBe(false);
  server.write(() => null);
  expect(worker.isInUse()).toBe(true);
});
