import { statSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LONGEST_LOG } from "@/db/long-log";
import { openStore, storeFile } from "@/db/store";
import { scratchFolder } from "../support/context";

test("a long write-ahead log starts afresh, once no reader needs it", ({ onTestFinished }) => {
  const home = scratchFolder();
  const [writer, reader] = [openStore(home), openStore(home)];
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  // As under two busy writers, SQLite's own checkpoint never ends the log.
  writer.sqlite.exec("pragma wal_autocheckpoint = 0; pragma synchronous = off; create table filler (bytes)");
  const add = (bytes) => writer.write(() => writer.sqlite.exec(`insert into filler values (zeroblob(${bytes}))`));
  const isLong = () => statSync(`${storeFile(home)}-wal`).size > LONGEST_LOG;
  const rowsSeen = () => reader.sqlite.prepare("select count(*) from filler").pluck().get();

  reader.read(() => {
    expect(rowsSeen()).toBe(0);
    add(LONGEST_LOG);
    add(1);
    expect([isLong(), rowsSeen()]).toEqual([true, 0]);
  });
  vi.advanceTimersByTime(2000);
  add(1);
  add(1);
  expect([isLong(), rowsSeen()]).toEqual([false, 4]);
  expect(writer.sqlite.pragma("busy_timeout", { simple: true })).toBe(30_000);
});
