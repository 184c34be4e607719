// Causes that are printed in a column, and cases that have none.
import type { Random } from "@/lib/core/random";
import type { Flow } from "../facts";
import { DOLLAR, oddAmount, type Plant, roundAmount, swappedPair } from "./plant";

type Row = NonNullable<Plant["items"]>[number];

const UNPOSTED = ["written, not posted", "on the spike", "unkeyed"];
const CARRIED = ["Cash bag, armoured run", "Soiled notes, courier run", "Coin order, armoured run"];
const IN_BRANCH = ["Night-drop bag, in branch", "ATM cassette, held on site"];

export function strapRow(face: number, counted: number, logged: number): Row {
  const value = (straps: number) => straps * 100 * face * DOLLAR;
  const description = `${counted} strap${counted === 1 ? "" : "s"}`;
  return {
    kind: "strap",
    reference: `USD ${face}`,
    description,
    amount: value(counted),
    source: value(logged),
    status: "",
  };
}

export function entry(random: Random, flow: Flow, keyed: number, source = keyed): Row {
  const description =
    flow === "in" ? random.pick(["DEPOSIT", "DEPOSIT", "LOAN PAYMENT"]) : random.pick(["WITHDRAWAL", "CHEQUE CASHED"]);
  return {
    kind: "entry",
    reference: `T-${random.integer(50000, 59999)}`,
    description,
    amount: keyed,
    source,
    status: "",
  };
}

/** A buy or a sell that would leave the drawer out by `effect` if it were not posted. */
export function ticket(random: Random, effect: number, status = random.pick(UNPOSTED)): Row {
  const description = effect > 0 ? "BUY FROM VAULT" : "SELL TO VAULT";
  return {
    kind: "vault",
    reference: `V-${random.integer(3000, 3999)}`,
    description,
    amount: Math.abs(effect),
    source: null,
    status,
  };
}

export function bag(random: Random, amount: number, carried: boolean): Row {
  const [description, status] = [random.pick(carried ? CARRIED : IN_BRANCH), "sealed, verifies next business day"];
  return {
    kind: "transit",
    reference: `B-${random.integer(7000, 7999)}`,
    description,
    amount: Math.abs(amount),
    source: null,
    status,
  };
}

export function strapColumn(random: Random): Plant {
  const [high, low] = random.pick([
    [20, 10],
    [10, 5],
    [5, 1],
    [50, 20],
    [20, 5],
  ] as const);
  const sign = random.pick([1, -1]);
  const items = [strapRow(high, 3 + sign, 3), strapRow(low, 2 - sign, 2)];
  return { code: "STRAP-DENOMINATION", difference: sign * (high - low) * 100 * DOLLAR, items };
}

export function transpositionColumn(random: Random): Plant {
  const [keyed = 0, source = 0] = random.shuffle(swappedPair(random));
  const flow = random.pick(["in", "out"] as const);
  const difference = flow === "in" ? source - keyed : keyed - source;
  return { code: "ENTRY-TRANSPOSITION", difference, items: [entry(random, flow, keyed, source)] };
}

export function ticketColumn(random: Random): Plant {
  const difference = random.pick([1, -1]) * roundAmount(random);
  return { code: "MISSED-ENTRY", difference, items: [ticket(random, difference)] };
}

export function adjustmentColumn(random: Random): Plant {
  const [amount, reference] = [random.pick([1, -1]) * oddAmount(random, 90), `ADJ-${random.integer(100, 999)}`];
  const item: Row = {
    kind: "adjustment",
    reference,
    description: "",
    amount,
    source: null,
    status: "written, not posted",
  };
  return { code: "MISSED-ENTRY", difference: amount, items: [item] };
}

export function timingColumn(random: Random, carried: boolean): Plant {
  const difference = -oddAmount(random);
  return { code: "TIMING-DIFFERENCE", difference, items: [bag(random, difference, carried)] };
}

export function recurring(random: Random): Plant {
  return {
    code: "RECURRING-PATTERN",
    difference: random.pick([1, -1]) * oddAmount(random, 30),
    seen: random.integer(3, 6),
  };
}

export function unexplained(difference: number, more: Partial<Plant> = {}): Plant {
  return { code: "TRUE-DIFFERENCE", difference, ...more };
}

/** Adds evidence for a later test of the walk, so that the order decides. */
export function alsoFitting(random: Random, plant: Plant, later: "ticket" | "bag" | "register"): Plant {
  if (later === "register") return { ...plant, seen: random.integer(3, 5) };
  const row = later === "ticket" ? ticket(random, plant.difference) : bag(random, plant.difference, true);
  return { ...plant, items: [...(plant.items ?? []), row] };
}
