// The story of each bank in the sample corpus: what happens in each of its four sessions.
import type { Topic } from "../read/statements";

/** `short` and `over` are inside the band. `blank` leaves a leg unprinted; `cancelling` moves two legs and not the total. */
export type Result = "tie" | "short" | "over" | "far-short" | "far-over" | "cancelling" | "blank";
export type Telling = `${Topic} ${"slip" | "sentence"}` | "decoy";
/** The team is one of the bank's three. */
export type Scene = [team: 0 | 1 | 2, result: Result, ...told: Telling[]];

// prettier-ignore
export const PLOTS: Scene[][] = [
  // Always a little off, in one direction.
  [[0, "short", "BILL_JAM slip"], [1, "short"], [2, "short"], [0, "short"]],
  [[0, "short"], [1, "short", "DEVICE_FAULT slip"], [2, "short", "HANDOVER slip"], [0, "short"]],
  [[0, "over"], [1, "over"], [2, "over"], [0, "over"]],
  [[0, "short", "BILL_JAM sentence"], [1, "short"], [2, "short"], [0, "short", "decoy"]],
  [[0, "short"], [1, "short", "BILL_JAM sentence"], [2, "short", "decoy"], [1, "short"]],
  [[0, "short", "DEVICE_FAULT sentence"], [1, "short", "HANDOVER sentence"], [0, "short"], [2, "short"]],
  [[0, "short", "decoy"], [1, "short"], [2, "short", "DEVICE_FAULT sentence"], [0, "short"]],
  [[0, "short", "BILL_JAM slip"], [1, "short"], [2, "short"], [0, "short", "DEVICE_FAULT slip"]],
  [[0, "short"], [1, "short", "BILL_JAM sentence"], [2, "blank"], [0, "short"]],
  [[0, "over"], [1, "short", "MISSING sentence"], [2, "over"], [0, "over", "HANDOVER sentence"]],
  // Off under one team, and tied under another.
  [[1, "tie"], [0, "short", "TEAM_PROCEDURE slip"], [0, "short"], [0, "short"]],
  [[0, "short"], [1, "tie"], [0, "over"], [0, "short", "HANDOVER slip"]],
  [[1, "tie"], [0, "short", "TEAM_PROCEDURE sentence"], [0, "short"], [0, "short"]],
  [[0, "short", "TEAM_PROCEDURE sentence"], [2, "tie", "HANDOVER sentence"], [0, "short"], [0, "over", "decoy"]],
  [[2, "tie", "decoy"], [0, "over"], [0, "short", "TEAM_PROCEDURE sentence"], [0, "short"]],
  [[0, "short", "TEAM_PROCEDURE slip"], [1, "tie"], [2, "short", "MISSING slip"], [0, "short"]],
  [[0, "short"], [1, "tie"], [2, "short", "MISSING sentence"], [0, "short"]],
  // Totals that tie because two errors cancel.
  [[0, "tie"], [1, "cancelling", "OFFSET slip"], [2, "tie"], [0, "cancelling", "OFFSET slip"]],
  [[0, "cancelling", "OFFSET slip"], [1, "over"], [2, "cancelling", "OFFSET slip"], [0, "tie"]],
  [[0, "cancelling", "OFFSET sentence"], [1, "tie"], [2, "cancelling", "OFFSET sentence"], [0, "short"]],
  [[0, "tie", "decoy"], [1, "cancelling", "OFFSET sentence"], [2, "tie"], [0, "cancelling", "OFFSET sentence"]],
  // Outside the band.
  [[0, "far-short", "BILL_JAM slip"], [1, "far-short"], [2, "tie"], [0, "far-short"]],
  [[0, "far-over"], [1, "short"], [2, "far-short"], [0, "far-over"]],
  [[0, "tie"], [1, "far-short", "DEVICE_FAULT sentence"], [2, "far-short"], [0, "far-short", "decoy"]],
  [[0, "far-short", "BILL_JAM sentence"], [1, "far-over", "HANDOVER sentence"], [2, "far-short"], [0, "tie"]],
  [[0, "over"], [1, "far-short", "TEAM_PROCEDURE slip"], [2, "blank"], [0, "far-short"]],
  [[0, "far-over"], [1, "tie"], [2, "short", "HANDOVER slip"], [0, "far-over"]],
  // Nothing wrong.
  [[0, "tie"], [1, "over"], [2, "short"], [0, "tie"]],
  [[0, "short"], [1, "over", "decoy"], [2, "short", "MISSING sentence"], [0, "over"]],
  [[0, "cancelling"], [1, "tie"], [2, "over"], [0, "short"]],
];
