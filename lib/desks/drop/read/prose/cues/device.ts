// How a sentence tells of a device fault.
import { anyOf } from "@/lib/core/phrases";
import { BILL_PATH, DEVICE, MONEY, PART } from "../nouns";
import { cuesOf, gap, NOT } from "./cue";

const BROKEN = anyOf(
  "fault(?:s|y|ed|ing)?|defect(?:s|ive)?|malfunction\\w*|fail(?:s|ed|ing|ures?)?|flunked|dead|died|dying|bad|broken?|busted|blown|blew|fried|shot|toast|cooked|garbage|kaput",
  "glitch\\w*|corrupt\\w*|corro[ds]\\w+|bug(?:gy)?|burn(?:t|ed)|scorched|short(?:ed|ing)|cracked|worn|frayed|flaky|haywire|erratic\\w*|intermittent\\w*",
  "on the (?:fritz|blink)|(?:acting|playing) up|out of (?:order|calibration|spec|whack|sync)|miscalibrated|condemned|red[- ]?tagged",
  "(?:is|are) going(?! to)|packed (?:up|in)|g[ai]ven? (?:out|up)|errors?(?= (?:on|in|code))|loose (?:wire|connector|cable|harness)",
);
const MISBEHAVES = anyOf(
  "(?:double|over|under|mis)[- ]?(?:count|report|read|regist|meter|credit|record|increment|valu|identif)\\w*|phantom|ghost",
  `(?:count|advanc|regist|increment|click|tick|record|credit|log|add|report)\\w* ${gap(4)}(?:twice|two|double|backwards?|two for|extra|by itself|on its own)`,
  `(?:read|count|regist|credit|record|log|book|meter|tak|see|valu)\\w* ${gap(3)}(?:${MONEY}|ones|ten|five) (?:as|for)`,
  `(?:regist|credit|count|meter|log|record)\\w* ${gap(6)}(?:rejects?|rejected|spits?|kicks?|returns|never (?:took|stacked|put|went|inserted))`,
  `(?:awards?|gives?|pays?) (?:\\w+ )?credits? for`,
  `${NOT} ${gap(1)}(?:increment|advanc|regist|report|record|log|communicat|updat|mov|tick|talk)\\w*`,
  "(?:stop(?:s|ped)|quits?) (?:meter|increment|advanc|regist|report|record|count|communicat)\\w*",
  "(?:los(?:es|ing|t)|drop(?:s|ped|ping)|skip(?:s|ped|ping)|wip(?:es|ed|ing)) (?:its |the )?(?:soft |hard )?(?:meters|counts?|pulses?|memory|comms?|digits?)",
  "reboot(?:s|ing|ed)|reset(?:s|ting)?|froze(?:n)?|freez(?:es|ing)|crash(?:es|ed|ing)|roll(?:s|ed|ing) (?:back|over)",
);
const METER_ERRS = anyOf(
  `(?:meters?|counter) ${gap(4)}(?:stuck|stick(?:s|ing)|skip(?:s|ping)|jump(?:s|ed|ing)|drift(?:s|ing)|creep(?:s|ing)|(?:run|read)(?:s|n?ing) (?:high|low|fast|slow|ahead|wrong))`,
);
const NEEDS_REPAIR = anyOf(
  "replac(?:ed|ing|ement)|swapp(?:ed|ing)|out of service|work order|on order|diagnosed|tagged out",
);

export const DEVICE_CUES = cuesOf("DEVICE_FAULT", [
  { event: BROKEN, beside: [anyOf(PART)], around: [anyOf(DEVICE, BILL_PATH, "tech\\w*|meters?")] },
  { event: anyOf("(?:device|hardware|machine|equipment|electrical|meter) (?:fault|failure|defect|problem)s?") },
  { event: MISBEHAVES, beside: [anyOf(PART, BILL_PATH)] },
  { event: METER_ERRS },
  { event: MISBEHAVES, beside: [anyOf(DEVICE)], loose: true },
  { event: BROKEN, beside: [anyOf(DEVICE, BILL_PATH)], loose: true },
  { event: NEEDS_REPAIR, around: [anyOf(PART), anyOf(DEVICE)], loose: true },
]);
