// What a cash case rests on: its quoted line, what each panel offers, where to look next, and the station's past.
import Link from "next/link";
import { recordPath } from "@/components/shell/paths";
import { Card } from "@/components/ui/card";
import { Pairs } from "@/components/ui/stat";
import { counted } from "@/lib/core/words";
import { cashDetailSchema } from "@/lib/desks/cash/decide";
import { cashFactsSchema } from "@/lib/desks/cash/facts";
import { showOwner } from "@/lib/desks/cash/policy";
import type { EvidenceProps } from "../views";
import { Panels } from "./panels";
import { Stands, TellerLink } from "./standing";
import { StationPast } from "./station-past";

export function CashEvidence({ context, outcome, ...record }: EvidenceProps) {
  const facts = cashFactsSchema.parse(record.facts);
  const { line, owner, escalate, leads, past, windowDays, limits, journal } = cashDetailSchema.parse(outcome.detail);
  const { custodian, business_date: date } = facts;
  const workspace = context.workspace.name;
  return (
    <>
      {owner && (
        <Card title="Finding">
          {line && (
            <blockquote className="mb-3 rounded-md bg-sunken px-3 py-2 font-mono text-xs whitespace-pre-wrap wrap-anywhere">
              {line.trim().replace(/\s{2,}/g, "  ")}
            </blockquote>
          )}
          <Pairs
            pairs={[
              { label: "Owner of the fix", value: showOwner(owner) },
              { label: "Monthly review", value: escalate ? "Goes to the review" : "Not needed" },
              ...(custodian && date
                ? [
                    {
                      label: "Custodian",
                      value: <TellerLink workspace={workspace} name={custodian} month={date.slice(0, 7)} />,
                    },
                  ]
                : []),
              ...(journal > 0
                ? [{ label: "Journal", value: `${counted(journal, "cash transaction")} of this close` }]
                : []),
            ]}
          />
        </Card>
      )}
      {limits.length > 0 && (
        <Card title="Limits" description="This custodian’s differences at any branch, up to this date.">
          <Pairs pairs={limits.map((standing) => ({ label: standing.name, value: <Stands standing={standing} /> }))} />
        </Card>
      )}
      {leads.length > 0 && (
        <Card title="Leads" description="Where to look first. A lead never changes the code.">
          <ul className="list-disc space-y-1.5 pl-4">
            {leads.map(({ text, caseId }, index) => (
              <li key={index}>
                {text}{" "}
                {caseId && (
                  <Link href={recordPath(workspace, "cash", caseId)} prefetch={false} className="link">
                    {caseId}
                  </Link>
                )}
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Panels facts={facts} />
      <StationPast {...{ workspace, facts, past, windowDays }} />
    </>
  );
}
