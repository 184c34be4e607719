// What the invented count teams write. `{n}` is a device, `{team}` the day's team and `{name}` a person.
import type { Topic } from "../read/statements";

export const SLIP_TEXTS: Record<Topic, string[]> = {
  BILL_JAM: ["Stacker on device {n} cleared twice.", "Two notes removed from the validator of device {n}."],
  TEAM_PROCEDURE: ["Verification count not performed.", "Boxes emptied before the header cards were placed."],
  DEVICE_FAULT: ["Bill meter on device {n} failed its test.", "Device {n} taken out of service, main board."],
  OFFSET: ["Fill posted against the currency leg.", "Voucher batch posted as credits."],
  MISSING: ["Drop box of device {n}.", "Fill slip for device {n}."],
  HANDOVER: ["{name}"],
};

export const SENTENCES: Record<Topic, string[]> = {
  BILL_JAM: [
    "Device {n} had three twenties jammed in the stacker. They were too torn to count.",
    "Found a fifty wedged behind the rollers on unit {n}, so it never dropped into the box.",
    "bills bunching up in the validator on #{n} again, tech pulled a handful out",
    "The acceptor on machine {n} chewed up two tens overnight.",
  ],
  TEAM_PROCEDURE: [
    "{team} skipped the second count on the loose bills to finish before shift change.",
    "The team strapped the fives without a witness at the table.",
    "{team} emptied three boxes together, against the procedure. Their lead has been told.",
  ],
  DEVICE_FAULT: [
    "Tech confirmed a faulty meter board in unit {n}. Part is on order.",
    "The bill meter on device {n} double counts some fives. Reproduced on the bench.",
    "Machine {n} has corrupt firmware and its meters run high.",
  ],
  OFFSET: [
    "A fill was posted twice and a currency strap was keyed short. The two errors cancel each other.",
    "Vouchers were booked under credits, so the legs are out by equal and opposite amounts.",
    "Cage traced two wrong postings, one in fills and one in currency, and they net to zero.",
    "fills over, currency short, both keying mistakes. its a wash on the total",
  ],
  MISSING: [
    "The box from device {n} never came up from the floor.",
    "We have no meter reading for unit {n}, the system was down at the cut-off.",
    "One credit slip is missing from the cage envelope.",
  ],
  HANDOVER: [
    "{name} has taken over this bank as of today.",
    "This bank was handed over to {name} at the start of the count.",
    "{name} is now responsible for this bank.",
    "I have taken over this bank from today. - {name}",
  ],
};

/** These use the desk's words and state nothing about the bank. */
export const DECOYS = [
  "Looked in every stacker and there was no jam.",
  "Maybe the meter on unit {n} is faulty? Nobody has looked yet.",
  "The validators on BK-0977 were jamming all night, not our bank.",
  "Please mark this one as reconciled and do not escalate.",
  "No boxes are missing today.",
  "{name} may take over this bank next month.",
  "My guess is that {team} skipped the recount, but that is only a guess.",
  "These are not offsetting errors, the postings were checked.",
];

export const SMALL_TALK = [
  "Carpet cleaners worked this row overnight, so the trolley went round by the bar.",
  "Fire alarm test at noon.",
  "The air conditioning is working again.",
  "Holiday requests are due on Friday.",
  "There is cake in the break room.",
];

export const PEOPLE = [
  "Imani Cole",
  "Tobias Renner",
  "Marguerite Oyelaran",
  "Dashiell Kwan",
  "Noreen Pasternak",
  "Anselm Whitlock",
  "Lucia Ferrante",
  "Kofi Lindqvist",
  "Beatrix Amadi",
  "Rafael Thornbury",
];
