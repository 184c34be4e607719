// How the branch desk's answers are graded, and why one missed.
import type { Graded, Grader } from "@/lib/desks/measures";

const FIELDS = ["code", "line", "owner", "escalate"];
const STANDARD =
  "The corpus's key. The sample's is derived from planted facts and derived again by the label gate; the others are model-labelled.";

const graded = ({ key }: Graded, field: string) => field in key.expect;

function fieldGrader(field: string, words: Pick<Grader, "title" | "method" | "monitor" | "whenToUse">): Grader {
  return {
    id: field,
    counts: "right",
    formula: `cases whose ${field} agrees ÷ cases whose key gives one`,
    standard: STANDARD,
    ...words,
    score: (one) => (graded(one, field) ? { counted: one.agrees(field) } : null),
  };
}

export const GRADERS: Grader[] = [
  {
    id: "record",
    title: "All four fields",
    counts: "right",
    method: "The code, line, owner and review flag must all agree with the key. No verdict is a miss.",
    formula: "cases with all four right ÷ cases",
    standard: STANDARD,
    monitor: "Watch the sentence cases apart from the column cases: the columns hide a fall in the sentences.",
    whenToUse: "To compare two arms: it is the share of records that a reviewer could confirm unchanged.",
    score: (one) => ({ counted: FIELDS.every((field) => !graded(one, field) || one.agrees(field)) }),
  },
  fieldGrader("code", {
    title: "Code",
    method: "Exact comparison of the code.",
    monitor: "A rise in true differences means that causes are being missed.",
    whenToUse: "To see whether an arm finds the pattern, whatever it quotes.",
  }),
  fieldGrader("line", {
    title: "Quoted line",
    method: "The line must be one that the key accepts as evidence, apart from white space at its ends.",
    monitor: "A right code on a wrong line is luck, and sends the reviewer to the wrong row.",
    whenToUse: "To see whether the evidence that is shown is the evidence that counts.",
  }),
  fieldGrader("owner", {
    title: "Owner",
    method: "Exact comparison of who owns the fix.",
    monitor: "Straps from the vault and items on a courier run are where a right code gets a wrong owner.",
    whenToUse: "Before fixes are routed from the records.",
  }),
  fieldGrader("escalate", {
    title: "Review flag",
    method: "Exact comparison of whether the case goes to the monthly review.",
    monitor: "Read it with the missed reviews, which are the costly half of its errors.",
    whenToUse: "Before the month's review list is drawn from the records.",
  }),
  {
    id: "missed-review",
    title: "Missed reviews",
    counts: "error",
    method: "Counts the cases that the key sends to the monthly review and the answer does not.",
    formula: "cases kept from the review ÷ cases that the key escalates",
    standard: STANDARD,
    monitor: "Any figure above zero is a difference that nobody would look at again.",
    whenToUse: "When an arm explains more cases than the last: it may be explaining them away.",
    score: ({ key, answer }) => (key.expect.escalate === true ? { counted: answer?.escalate !== true } : null),
  },
];

export const BUCKETS = [
  { id: "no-verdict", title: "No verdict" },
  { id: "panel", title: "An absent panel was missed or imagined" },
  { id: "cause-missed", title: "A cause was missed" },
  { id: "cause-invented", title: "A cause was seen where there is none" },
  { id: "other-cause", title: "Another cause was named" },
  { id: "line", title: "Right code, wrong line" },
  { id: "routing", title: "Right code, wrong owner or flag" },
];

export function bucketOf(one: Graded): string {
  const codes = [one.answer?.code, one.key.expect.code];
  if (!one.answer?.code) return "no-verdict";
  if (!graded(one, "code") || one.agrees("code"))
    return graded(one, "line") && !one.agrees("line") ? "line" : "routing";
  if (codes.includes("UNCLEAR-NEEDS-REVIEW")) return "panel";
  if (codes[0] === "TRUE-DIFFERENCE") return "cause-missed";
  return codes[1] === "TRUE-DIFFERENCE" ? "cause-invented" : "other-cause";
}
