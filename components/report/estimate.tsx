// What a run would take and cost, and whatever stands in its way.
import { Notice } from "@/components/ui/notice";
import { Pairs } from "@/components/ui/stat";
import { showDuration } from "@/lib/core/calendar";
import { showUnreasoned } from "@/lib/evals/estimate";
import { showCost, showCount } from "@/lib/report/cells";
import type { Forecast } from "@/lib/workflow/evals/plan";

export function Estimate({ forecast }: { forecast: Forecast }) {
  const { cases, calls, inputTokens, mostOutputTokens, dollars, rateCard, milliseconds, obstacle, warnings } = forecast;
  const cost =
    dollars === null
      ? "Unpriced: this model has no rate card"
      : `About ${showCost(dollars)} at most${showUnreasoned(forecast, showCost)}`;
  const paid = [
    { label: "Tokens", value: `about ${showCount(inputTokens)} in, at most ${showCount(mostOutputTokens)} out` },
    { label: "Cost", value: rateCard ? `${cost}, at prices of ${rateCard.asOf}` : cost },
    { label: "Time", value: milliseconds === null ? "Unknown until it has run once" : showDuration(milliseconds) },
  ];
  const size = [
    { label: "Cases", value: showCount(cases) },
    { label: "Model calls", value: showCount(calls) },
  ];
  return (
    <div role="status" aria-label="Estimate" className="space-y-2 rounded-md border p-3">
      <Pairs pairs={[...size, ...(calls > 0 ? paid : [{ label: "Cost", value: "Free" }])]} />
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {obstacle && <Notice tone="bad">{obstacle}</Notice>}
    </div>
  );
}
