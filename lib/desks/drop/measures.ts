// What the count room gives the evals.
import type { Measures } from "../measures";
import { checkKey } from "./check-key";
import { generateCorpus } from "./corpus";
import type { SessionFacts } from "./facts";
import { FLOORS } from "./grade/floors";
import { BUCKETS, GRADERS } from "./grade/graders";
import { PROBES } from "./grade/probes";
import type { DropPolicy } from "./policy";
import { wholeJob } from "./prompt/whole-job";
import { dropModelReader } from "./prompt";
import { notesOf } from "./prompt/notes";
import { readForm } from "./read";

export const dropMeasures: Measures<DropPolicy, SessionFacts> = {
  reader: dropModelReader,
  brief: {
    job: "Each gaming day, hold each bank's counted drop against its meters and slips. Catch what is outside the tolerance band, and what is inside it but forms a pattern.",
    replaces: [
      "Checking each sheet's sums and band by hand",
      "Paging back through a bank's sheets for a run or a team link",
      "Remembering who owns a bank and what is already escalated",
    ],
    keeps: [
      "The count and any recount",
      "A person's confirmation of each record",
      "The device audit, and closing an escalation",
    ],
    never: [
      {
        act: "Adjust a count or write off a variance",
        enforcedBy: "A record holds no amount to post, and the sheet is stored unchanged.",
      },
      {
        act: "Release a drop, file a report or clear a device",
        enforcedBy: "No code reaches a casino system; records leave only by export.",
      },
      { act: "Close an escalation", enforcedBy: "Only a person's signed note closes one. No reading can." },
      { act: "Send staff contact details to a model", enforcedBy: "Prompts are built from a fixed list of sections." },
    ],
  },
  codeField: "verdict",
  graders: GRADERS,
  buckets: BUCKETS.map(({ id, title }) => ({ id, title })),
  floors: FLOORS,
  probes: PROBES,
  stake: { unit: "escalations", of: (answer) => Number(answer.escalate_now === true) },
  carriesHistory: true,
  generateCorpus,
  checkKey,
  groupOf({ document, hints }, policy) {
    const notes = notesOf(readForm(document, hints, policy));
    return notes.some(({ told, doubts }) => told.length + doubts.length > 0) ? "prose" : "structured";
  },
  bucketOf: (graded) => BUCKETS.find(({ fits }) => fits(graded))?.id ?? "history",
  clusterOf: ({ id }) => id.replace(/-(?:S\d+|\d{4}-\d\d-\d\d)$/, ""),
  wholeJob: (cases, _books, policy, { stateless }) => wholeJob(cases, policy, stateless),
};
