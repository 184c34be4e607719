// Time zones as files label them, and the instant at which a zone's clocks show a given time.
import { IANAZone } from "luxon";
import { DAY, type Instant, MINUTE } from "./calendar";

/** An IANA name, or a fixed offset in minutes east of UTC. */
export type Zone = string | number;

const byName = <Value>(entries: Record<string, Value>) => new Map(Object.entries(entries));

// IST is left out: India, Ireland and Israel all use it.
// prettier-ignore
const HOURS_EAST = byName({
  z: 0, ut: 0, utc: 0, gmt: 0, zulu: 0, wet: 0, west: 1, bst: 1, cet: 1, cest: 2, mez: 1, mesz: 2, eet: 2, eest: 3,
  sast: 2, msk: 3, sgt: 8, hkt: 8, awst: 8, jst: 9, kst: 9, acst: 9.5, acdt: 10.5, aest: 10, aedt: 11, nzst: 12,
  nzdt: 13, nst: -3.5, ndt: -2.5, brt: -3, ast: -4, adt: -3, est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6,
  pst: -8, pdt: -7, akst: -9, akdt: -8, hst: -10, hast: -10, hadt: -9,
});

// Regions as people and Rails applications name them, where the name is not the IANA city's.
// prettier-ignore
const REGIONS = byName({
  et: "America/New_York", eastern: "America/New_York", ct: "America/Chicago", central: "America/Chicago",
  mt: "America/Denver", mountain: "America/Denver", pt: "America/Los_Angeles", pacific: "America/Los_Angeles",
  atlantic: "America/Halifax", alaska: "America/Juneau", hawaii: "Pacific/Honolulu", arizona: "America/Phoenix",
  indiana: "America/Indiana/Indianapolis", saskatchewan: "America/Regina", newfoundland: "America/St_Johns",
  uk: "Europe/London", edinburgh: "Europe/London", bern: "Europe/Zurich", osaka: "Asia/Tokyo", sapporo: "Asia/Tokyo",
  canberra: "Australia/Sydney", wellington: "Pacific/Auckland", beijing: "Asia/Shanghai", mumbai: "Asia/Kolkata",
  "new delhi": "Asia/Kolkata", "central european": "Europe/Berlin",
});

// prettier-ignore
const REGION_OF_WINTER_LABEL = byName({
  pst: "America/Los_Angeles", mst: "America/Denver", cst: "America/Chicago", est: "America/New_York",
  cet: "Europe/Amsterdam", eet: "Europe/Helsinki",
});

const OFFSET = /^(?:utc|gmt)? ?([+\-−]) ?(\d{1,2})(?::?([0-5]\d))?$/;
const REGION_SUFFIX =
  /(?: (?:standard|daylight|summer))?(?: time)?(?: \((?:us & canada|us and canada|canada|east)\))?$/;
const LONGEST_LABEL = 60;

function zoneOfCity(city: string): string | undefined {
  const ending = `/${city.replaceAll(" ", "_")}`;
  return Intl.supportedValuesOf("timeZone").find((name) => name.toLowerCase().endsWith(ending));
}

function lookUp(label: string): Zone | null {
  const name = label.toLowerCase().replace(/^\((.*)\)$/, "$1");
  const hours = HOURS_EAST.get(name);
  if (hours !== undefined) return hours * 60;
  const [, sign, offsetHours, offsetMinutes = "0"] = OFFSET.exec(name) ?? [];
  if (sign) {
    const minutes = Number(offsetHours) * 60 + Number(offsetMinutes);
    if (minutes > 14 * 60) return null;
    return sign === "+" ? minutes : 0 - minutes;
  }
  if (name.includes("/")) return IANAZone.isValidZone(name) ? name : null;
  return REGIONS.get(name.replace(REGION_SUFFIX, "")) ?? zoneOfCity(name) ?? null;
}

const known = new Map<string, Zone | null>();

/** `UTC`, `PDT`, `-0400`, `GMT+5:30`, `Europe/Berlin`, `Pacific Time (US & Canada)`. Null when it names no one zone. */
export function parseZone(label: string): Zone | null {
  if (label.length > LONGEST_LABEL) return null;
  let zone = known.get(label);
  if (zone === undefined) {
    zone = lookUp(label.trim().replace(/\s+/g, " "));
    if (known.size < 1000) known.set(label, zone);
  }
  return zone;
}

/** For a source that prints `PST` in summer too: the region whose local time it means. Other labels stay. */
export function regionOfLabel(label: string): string {
  return REGION_OF_WINTER_LABEL.get(label.toLowerCase()) ?? label;
}

/** The zone that a label or header states, as in `Issued (UTC)`, `created_utc` or `Time ET`. */
export function zoneInLabel(label: string): string | undefined {
  const bracketed = /\(([^()]{1,40})\)\W{0,3}$/.exec(label)?.[1];
  if (bracketed !== undefined && parseZone(bracketed) !== null) return bracketed;
  const last = /[\s_-]([a-z]{2,4})\W{0,3}$/i.exec(label)?.[1];
  return last !== undefined && parseZone(last) !== null ? last : undefined;
}

// Asking Intl for an offset takes microseconds, which a million rows cannot afford.
const dailyOffsets = new Map<string, Map<number, number>>();

function offsetOnDay(zone: string, day: number): number {
  const offsets = dailyOffsets.get(zone) ?? new Map<number, number>();
  const offset = offsets.get(day) ?? IANAZone.create(zone).offset(day * DAY);
  dailyOffsets.set(zone, offsets.set(day, offset));
  return offset;
}

/** `clock` is the local time counted as if it were UTC. An hour that happens twice is taken the first time. */
export function instantOnClock(clock: number, zone: Zone): Instant {
  if (typeof zone === "number") return clock - zone * MINUTE;
  const day = Math.floor(clock / DAY);
  const before = offsetOnDay(zone, day - 1);
  const after = offsetOnDay(zone, day + 2);
  const fits = (offset: number) => IANAZone.create(zone).offset(clock - offset * MINUTE) === offset;
  const offset = before === after || fits(before) || !fits(after) ? before : after;
  return Math.round(clock - offset * MINUTE);
}
