// Sorts each miss into one failure bucket: the earliest step of the job that went wrong.
import type { Graded } from "../../measures";
import { READ_FIELDS, readRightly } from "./graders";

const wrong = (field: string) => (graded: Graded) => field in graded.key.expect && !graded.agrees(field);

export const BUCKETS: { id: string; title: string; holds(graded: Graded): boolean }[] = [
  { id: "no-verdict", title: "No usable answer", holds: ({ answer }) => answer === null },
  { id: "undecided", title: "Left undecided", holds: ({ answer }) => answer?.disposition === null },
  {
    id: "misread",
    title: "Misread the alert",
    holds: (graded) =>
      graded.answer?.reading !== undefined && READ_FIELDS.some((field) => readRightly(graded, field) === false),
  },
  {
    id: "row-missed",
    title: "Found no row",
    holds: (graded) => wrong("matched_txn_id")(graded) && graded.answer?.matched_txn_id === null,
  },
  { id: "wrong-row", title: "Picked the wrong row", holds: wrong("matched_txn_id") },
  { id: "clock", title: "Misjudged the window", holds: wrong("in_time") },
  { id: "disposition", title: "Right row, wrong disposition", holds: wrong("disposition") },
  { id: "amount", title: "Right disposition, wrong amount", holds: wrong("refund_amount") },
  { id: "name-check", title: "Wrong name check", holds: wrong("verify") },
  { id: "other-field", title: "Another field of the key", holds: () => true },
];

export function bucketOf(graded: Graded): string {
  return BUCKETS.find((bucket) => bucket.holds(graded))?.id ?? "other-field";
}
