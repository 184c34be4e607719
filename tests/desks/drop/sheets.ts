// Builds count sheets for tests, and works them through the desk.
import { addDays } from "@/lib/core/calendar";
import { dropDesk } from "@/lib/desks/drop";
import { printSheet } from "@/lib/desks/drop/corpus/sheet";

export const policy = dropDesk.policySchema.parse({});

/** The expected total is 10,000.00 unless given, so the band is 50.00. `off` is the variance in cents. */
export function sheet({ session = 1, off = 0, expected = 1_000_000, thresholds = {}, ...rest } = {}) {
  const text = printSheet(
    {
      bank: "BK-0210",
      location: "Row 4 East (zone TERRACE)",
      gamingDate: addDays("2026-03-10", session),
      sessionNumber: session,
      team: "AMBER",
      supervisor: "Imani Cole",
      legs: [
        { name: "CURRENCY", counted: off === null ? null : expected - 60_000 + off, expected: expected - 60_000 },
        { name: "FILLS", counted: 30_000, expected: 30_000 },
        { name: "CREDITS", counted: 20_000, expected: 20_000 },
        { name: "VOUCHERS", counted: 10_000, expected: 10_000 },
      ],
      recorded: [],
      notes: [],
      fullForm: Object.keys(thresholds).length > 0,
      ...rest,
    },
    { ...policy, ...thresholds },
  );
  return { name: `scan-${session}.txt`, form: "text", text };
}

export const read = (document, hints = {}) => dropDesk.read(document, hints, policy);

export const edited = (document, from, to) => ({ ...document, text: document.text.replace(from, to) });

export function work(documents, settings = {}) {
  const outcomes = dropDesk.decideAll(
    documents.map((document) => read(document)),
    null,
    { ...policy, ...settings },
  );
  return outcomes.map(({ printed, unsure, warnings }) => ({ ...printed, unsure, warnings }));
}

/** One bank's sessions, numbered in the order given. */
export const bank = (...sessions) => sessions.map((session, index) => sheet({ session: index + 1, ...session }));

/** What the reader takes from one note, as the wordings' files write it, and whether it is sure. */
export function readNote(note) {
  const { facts, doubts } = read(sheet({ recorded: [note] }));
  const taken = [
    facts.cause?.replace("_UNDERCOUNT", ""),
    facts.offsetting && "OFFSET",
    facts.missing && "MISSING",
    facts.handover,
  ];
  return { taken: taken.filter(Boolean).join(" + ") || "nothing", sure: doubts.length === 0 };
}
