"use server";
// Tries a changed policy on the waiting records, and saves it.
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { differences } from "@/lib/desks/policy-differences";
import { currentPolicy } from "@/lib/workflow/supervision/policy";
import { action } from "./gate";
import { deskSchema } from "./gate/desk";
import { policyBodySchema, settingsOf } from "@/lib/desks/policy-settings";
import { shownChanges } from "@/components/queue/answer-changes";
import { labelOf } from "@/components/queue/code-badge";
import { deskPath } from "@/components/shell/paths";
import { previewPolicy, savePolicy } from "@/lib/workflow/supervision/policy-change";
import { replayRules } from "@/lib/workflow/supervision/replay-rules";

const MOST_LISTED = 100;
const draftSchema = z.object({ desk: deskSchema, policy: policyBodySchema });

function faultOf(issue: z.core.$ZodIssue): { setting: string; message: string } {
  const [setting, ...within] = issue.path;
  const { message } = issue.code === "invalid_key" ? (issue.issues[0] ?? issue) : issue;
  const place = within.map((part) => (typeof part === "number" ? `Entry ${part + 1}` : String(part))).join(", ");
  return { setting: String(setting), message: `${place || "Not valid"}: ${message}` };
}

export const preview = action("admin", draftSchema, (context, { desk, policy }) => {
  const parsed = desk.policySchema.safeParse(policy);
  if (!parsed.success) return { faults: parsed.error.issues.map(faultOf), review: null };
  const nonsense = Object.entries(desk.senseOf(parsed.data));
  const faults = nonsense.flatMap(([setting, message]) => (message ? { setting, message } : []));
  if (faults.length > 0) return { faults, review: null };
  // As they will be stored, which may not be as they were typed.
  const [saved, typed] = [
    policyBodySchema.parse(currentPolicy(context, desk).policy),
    policyBodySchema.parse(parsed.data),
  ];
  const changes = differences(settingsOf(desk.policySchema), saved, typed);
  const { open, tried, changed } = previewPolicy(context, desk.name, policy);
  const codes = desk.codes(parsed.data);
  const reopening = changed.filter(({ reopens }) => reopens).length;
  const records = changed
    .toSorted((a, b) => Number(b.reopens) - Number(a.reopens))
    .slice(0, MOST_LISTED)
    .map(({ id, reopens, changes }) => ({ id, reopens, changes: shownChanges(changes, codes) }));
  const rules = replayRules(context, desk.name, parsed.data).map(({ overruled, ...rule }) => ({
    ...rule,
    overruled: overruled.slice(0, MOST_LISTED).map(({ id, suggested, decided, note }) => ({
      id,
      told: `${labelOf(codes, suggested)}; a person ${decided === null ? "voided it" : `decided ${labelOf(codes, decided)}`}. ${note}`,
    })),
  }));
  const effect = { rules, open, tried, reopening, changing: changed.length - reopening, records };
  return { faults, review: { changes, effect } };
});

export const save = action("admin", draftSchema.extend({ version: z.int() }), (context, { desk, policy, version }) => {
  savePolicy(context, desk.name, policy, version);
  // A redirect that only drops a setting's anchor draws nothing again.
  refresh();
  redirect(deskPath(context.workspace.name, desk.name, "policy"));
});
