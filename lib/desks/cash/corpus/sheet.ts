// Dresses a planted cause as a whole print-out, among rows and notes that have no bearing on it.
import type { CalendarDate } from "@/lib/core/calendar";
import { groupMinor } from "@/lib/core/money";
import type { Random } from "@/lib/core/random";
import { sum } from "@/lib/core/statistics";
import { columns, COUNT_WIDTHS, type Item, panelsOf, printCase, signed, wrap } from "../print";
import { bag, entry, strapRow, ticket } from "./columns";
import { CURRENCY, DOLLAR, oddAmount, type Plant, roundAmount } from "./plant";

const BRANCHES = [
  ["Quarry Lane", "0112"],
  ["Mill Bridge", "0148"],
  ["Harbour Row", "0173"],
] as const;
const CUSTODIANS = [
  "R. Lindqvist",
  "M. Okafor",
  "T. Varga",
  "S. Delacroix",
  "J. Whitlock",
  "A. Rahimi",
  "P. Nakamura",
  "E. Castellano",
  "D. Mbeki",
  "L. Thornbury",
  "K. Osei",
  "B. Halloran",
];
export const STATIONS = CUSTODIANS.length;
const STATIONS_A_BRANCH = STATIONS / BRANCHES.length;
const SMALL_TALK = [
  "Quiet afternoon.",
  "Long queue over lunch.",
  "Recounted with the supervisor, same figure.",
  "No mis-banded straps and no unposted tickets.",
  "Receipt printer was slow all day.",
  "Vault door serviced before opening.",
];

function itemsFor(random: Random, { items = [], difference }: Plant): Item[] {
  const faces = random.shuffle(
    [100, 50, 20, 10, 5, 1].filter((face) => !items.some(({ reference }) => reference === `USD ${face}`)),
  );
  const straps = faces.slice(0, items.some(({ kind }) => kind === "strap") ? 1 : 2).map((face) => {
    const count = face >= 50 ? 1 : random.integer(1, 4);
    return strapRow(face, count, count);
  });
  const others = [
    ...(["in", "out"] as const).map((flow) => entry(random, flow, oddAmount(random, 2000))),
    ...(random.fraction() < 0.5
      ? [ticket(random, random.pick([1, -1]) * roundAmount(random), random.pick(["posted", "posted", "on the spike"]))]
      : []),
    ...(random.fraction() < 0.3 ? [bag(random, oddAmount(random), random.fraction() < 0.5)] : []),
  ].filter(({ amount }) => amount !== Math.abs(difference));
  const order = ({ kind, reference }: Item) =>
    kind === "strap" ? -Number(reference.slice(4)) : Number(reference.replace(/\D/g, ""));
  return [...items, ...straps, ...others]
    .sort((a, b) => order(a) - order(b))
    .map((item, _, all) => {
      const hour = 9 + 2 * all.filter(({ kind }) => kind === item.kind).indexOf(item) + random.integer(0, 1);
      return { ...item, time: `${String(hour).padStart(2, "0")}:${random.integer(10, 59)}` };
    });
}

function countFoot(items: Item[], loose: number, remark: string): { lines: string[]; counted: number } {
  const show = (minor: number) => groupMinor(minor, CURRENCY);
  const straps = items.filter(({ kind }) => kind === "strap");
  const [strapped, logged] = [sum(straps.map(({ amount }) => amount)), sum(straps.map(({ source }) => source ?? 0))];
  const lines = [
    columns(COUNT_WIDTHS, "Strapped", "subtotal", show(strapped), show(logged), signed(strapped - logged, CURRENCY)),
    columns(COUNT_WIDTHS, "Loose notes", "and coin", show(loose), "not logged", "n/a"),
    columns(COUNT_WIDTHS, "TOTAL counted", "", show(strapped + loose)),
    ...wrap(`Count-sheet remark: ${remark}`, "  "),
  ];
  return { lines, counted: strapped + loose };
}

export interface Place {
  id: string;
  station: number;
  date: CalendarDate;
  /** The station's case of the business day before, if it had one. */
  previous?: { counted: number; difference: number };
}

export function printPlant(
  random: Random,
  plant: Plant,
  { id, station, date, previous }: Place,
): { text: string; counted: number } {
  const { typed, difference, seen, absent } = plant;
  const [name, number] = BRANCHES[Math.floor(station / STATIONS_A_BRANCH)] ?? BRANCHES[0];
  const drawer = `0${(station % STATIONS_A_BRANCH) + 1}`;
  const items = itemsFor(random, plant);
  const { lines: foot, counted } = countFoot(
    items,
    2000 * DOLLAR + oddAmount(random, 2500),
    typed?.place === "remark" ? typed.text : "none.",
  );
  const panels = panelsOf({
    id,
    branch: `${name} (${number})`,
    station: `TELLER DRAWER ${drawer}`,
    custodian: CUSTODIANS[station] ?? "",
    date,
    currency: CURRENCY,
    opening: previous?.counted ?? counted + random.integer(-15, 15) * 100 * DOLLAR,
    system: counted - difference,
    counted,
    items,
    notes: typed?.place === "notes" ? typed.text : random.fraction() < 0.4 ? random.pick(SMALL_TALK) : "None.",
  });
  panels.count?.push(...foot);
  panels.adjustments?.unshift(
    columns([], "Prior business day difference", `${CURRENCY} ${signed(previous?.difference ?? 0, CURRENCY)}`),
  );
  panels.register = [
    columns([12], "Register", `BRANCH-${number}-DIFF-REGISTER`),
    columns([12], "Contents", "NOT ATTACHED"),
    columns(
      [12],
      "Summary",
      seen
        ? `${CURRENCY} ${signed(difference, CURRENCY)} on ${seen} of the last 20 business days`
        : "No summary on file.",
    ),
  ];
  return { text: printCase(id, absent ? { ...panels, [absent]: undefined } : panels), counted };
}
