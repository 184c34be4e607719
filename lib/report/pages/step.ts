// One of the 14 steps as a page.
import type { ReportPage } from "../blocks";
import type { Report } from "../report";
import { STEPS } from "../steps";

export function stepPage(report: Report, slug: string): ReportPage | null {
  const at = STEPS.findIndex((each) => each.slug === slug);
  const step = STEPS[at];
  if (!step) return null;
  return {
    title: step.title,
    description: `Step ${at + 1} of ${STEPS.length}, for ${step.reader}.`,
    lead: step.lead(report),
    blocks: step.blocks(report),
    limits: step.limits(report),
  };
}
