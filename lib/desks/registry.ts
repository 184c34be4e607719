// Every desk, in the order that the dashboard lists them.

import type { Desk } from "./desk";

export const DESKS: readonly Desk[] = [];

export function findDesk(name: string): Desk | undefined {
  return DESKS.find((desk) => desk.name === name);
}
