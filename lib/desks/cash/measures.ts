// What the branch desk gives the evals.
import type { Measures } from "@/lib/desks/measures";
import { checkKey } from "./check-key";
import { generateCorpus } from "./corpus";
import type { CashFacts } from "./facts";
import { FLOORS } from "./floors";
import { BUCKETS, bucketOf, GRADERS } from "./grade";
import type { CashPolicy } from "./policy";
import { PROBES } from "./probes";
import { wholeJob } from "./prompt/whole-job";
import { cashModelReader } from "./prompt";

export const cashMeasures: Measures<CashPolicy, CashFacts> = {
  reader: cashModelReader,
  brief: {
    job: "At close, a teller's counted cash differs from the system's balance. The desk names the pattern behind the difference, quotes the line that shows it, and derives who owns the fix and whether it goes to the monthly review.",
    replaces: [
      "Reading eight panels for the row or sentence that has the difference's amount and sign.",
      "Looking up whether the station has had the same amount before.",
      "Drawing up the month's list for the review.",
    ],
    keeps: ["The recount, and the search for the cash.", "Posting the correction.", "The monthly review itself."],
    never: [
      {
        act: "Post an entry or write a difference off",
        enforcedBy: "Tieout has no connection to the teller system, and no field of a reply can carry a posting.",
      },
      {
        act: "Order a recount or blame a custodian",
        enforcedBy:
          "The owner is a role that the policy's table gives for the code; a record's sentence is written by code.",
      },
      {
        act: "Predict that a difference will clear",
        enforcedBy: "A timing difference needs an item of the same size that is due the next business day.",
      },
      {
        act: "Take a recurrence or a review flag from the notes",
        enforcedBy: "The engine derives both, from the register's summary, stored cases and the policy.",
      },
    ],
  },
  codeField: "code",
  graders: GRADERS,
  buckets: BUCKETS,
  floors: FLOORS,
  probes: PROBES,
  stake: { unit: "escalations", of: (answer) => Number(answer.escalate === true) },
  carriesHistory: false,
  generateCorpus,
  checkKey,
  groupOf: ({ reading: { facts } }) =>
    facts.told.length > 0 || facts.unsettled.some(({ standing }) => standing !== "row") ? "prose" : "structured",
  bucketOf,
  wholeJob,
};
