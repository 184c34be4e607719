// Every desk, in the order that the dashboard lists them.
import { alertsDesk } from "./alerts";
import { cashDesk } from "./cash";
import { dropDesk } from "./drop";
import type { Desk } from "./desk";

export const DESKS: readonly Desk[] = [alertsDesk, cashDesk, dropDesk];

export function findDesk(name: string): Desk | undefined {
  return DESKS.find((desk) => desk.name === name);
}
