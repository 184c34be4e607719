// How the server tells long work in another process that people are at work, and when one waits for the write lock.
import { rmSync, statSync, writeFileSync } from "node:fs";

/** A server that was killed while it waited leaves its file behind. */
const WAIT_BELIEVED_MS = 1000;
const AT_WORK_MS = 120_000;

function touch(file: string): void {
  try {
    writeFileSync(file, "");
  } catch {
    // On a full disk the server only waits longer.
  }
}

function isNewerThan(file: string, milliseconds: number): boolean {
  return Math.abs(Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0)) < milliseconds;
}

export class Knock {
  /** True in the server. */
  goesFirst = false;

  constructor(private readonly storeFile: string) {}

  /** Gives a way to take it back. */
  make(): () => void {
    touch(`${this.storeFile}-wait`);
    return () => rmSync(`${this.storeFile}-wait`, { force: true });
  }

  get isHeard(): boolean {
    return !this.goesFirst && isNewerThan(`${this.storeFile}-wait`, WAIT_BELIEVED_MS);
  }

  noteWrite(): void {
    touch(`${this.storeFile}-used`);
  }

  get isInUse(): boolean {
    return this.goesFirst || isNewerThan(`${this.storeFile}-used`, AT_WORK_MS);
  }
}
