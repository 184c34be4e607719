// Prints an invented session as a count sheet.
import { addDays, type CalendarDate, weekdayOf } from "@/lib/core/calendar";
import { groupMinor } from "@/lib/core/money";
import { bandOf, totalOf } from "../decide/position";
import type { Leg } from "../facts";
import type { Thresholds } from "../thresholds";
import { TOTAL_LABELS } from "../read/figures";
import { HEADINGS } from "../read/sections";

export interface Sheet {
  bank: string;
  location: string;
  gamingDate: CalendarDate;
  sessionNumber: number;
  team: string;
  supervisor: string;
  legs: Leg[];
  recorded: string[];
  notes: string[];
  /** Adds the banner and the policy section. */
  fullForm: boolean;
}

const WIDTH = 64;
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

const section = (heading: string, lines: string[]) => [heading, "-".repeat(WIDTH), ...lines].join("\n");
const field = (label: string, value: string) => `${label.padEnd(41)}: ${value}`;
const figure = (minor: number | null, width: number) =>
  (minor === null ? "--" : groupMinor(minor, "USD")).padStart(width);
const difference = (counted: number | null, expected: number | null) =>
  counted === null || expected === null ? null : counted - expected;

function wrap(text: string, lead: string): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - lead.length - 1}}(?=\\s|$)`, "g")) ?? [];
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}

function position(legs: Leg[], thresholds: Thresholds): string[] {
  const [counted, expected] = [totalOf(legs, "counted"), totalOf(legs, "expected")];
  const total = (label: string, minor: number | null) => `  ${label.padEnd(40)}${figure(minor, 16)}`;
  return [
    "  Leg                 Counted         Expected       Variance",
    ...legs.map(
      (leg) =>
        `  ${leg.name.padEnd(10)}${figure(leg.counted, 17)}${figure(leg.expected, 17)}${figure(difference(leg.counted, leg.expected), 15)}`,
    ),
    "",
    total(TOTAL_LABELS.counted, counted),
    total(TOTAL_LABELS.expected, expected),
    total(TOTAL_LABELS.variance, difference(counted, expected)),
    total("Tolerance band (default)", expected === null ? null : bandOf(expected, thresholds, "USD")),
    `  ${"Immaterial floor (default)".padEnd(40)}${thresholds.immaterial_floor.padStart(16)}`,
  ];
}

export function printSheet(sheet: Sheet, thresholds: Thresholds): string {
  const { gamingDate, sessionNumber, supervisor, recorded, notes } = sheet;
  const counted = addDays(gamingDate, 1);
  const band = `${thresholds.tolerance_percent} pct of the bank's expected total, or ${thresholds.tolerance_floor} USD, whichever is larger`;
  const sections = [
    sheet.fullForm && section(HEADINGS.banner, ["Every person, place and figure on this sheet is invented."]),
    section(HEADINGS.bank, [
      field("Bank reference", sheet.bank),
      field("Property", "Saltmarsh Landing"),
      field("Bank", sheet.location),
      field("Devices in this bank", "12"),
      field("Gaming date", `${gamingDate} (${WEEKDAYS[weekdayOf(gamingDate)]})`),
      field("Count session date", counted),
      field("Count team", sheet.team),
      field("Count sessions since last device service", String(sessionNumber + 6)),
      field("Count-room supervisor of record", supervisor),
    ]),
    sheet.fullForm &&
      section(HEADINGS.policy, [
        field("Tolerance band", band),
        field("Immaterial floor", `${thresholds.immaterial_floor} USD`),
        field("Material sessions to convict a bias", String(thresholds.sessions_to_convict)),
        "A count with a missing box, slip or meter reading is not judged.",
      ]),
    section(HEADINGS.position, position(sheet.legs, thresholds)),
    section(HEADINGS.session, [
      field("Count session date", `${counted}   (count session ${sessionNumber} of this bank)`),
      field("Previous count session", sessionNumber === 1 ? "(none)" : gamingDate),
      field("Next count session", addDays(counted, 1)),
    ]),
    section(
      HEADINGS.recorded,
      recorded.length > 0 ? recorded.map((text, index) => wrap(text, `0${6 + index}:40  `)) : ["(no entries)"],
    ),
    section(HEADINGS.staff, [
      `${supervisor}, ext. 4471, ${supervisor.toLowerCase().replace(" ", ".")}@saltmarsh.example`,
    ]),
    section(HEADINGS.notes, [notes.map((text) => wrap(text, "")).join("\n\n") || "Nothing further."]),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
