// The ledger's rows that an alert could mean, with where each differs from it.
import clsx from "clsx";
import { Check } from "lucide-react";
import Link from "next/link";
import { showTime } from "@/components/shell/page-words";
import { deskPath } from "@/components/shell/paths";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { counted } from "@/lib/core/words";
import { showBrand } from "@/lib/core/card-brand";
import type { Charge } from "@/lib/core/ledger";
import { groupMinor, showMoney } from "@/lib/core/money";
import type { AlertDetail, MatchStep } from "@/lib/desks/alerts/decide/detail";
import type { AlertFacts } from "@/lib/desks/alerts/facts";
import { showRowIds } from "@/lib/desks/wording";
import { Clues } from "./clues";
import { PickButton } from "./pick-button";

interface Props {
  workspace: string;
  facts: AlertFacts;
  detail: AlertDetail;
  verify: boolean;
  editable: boolean;
}

const FOUND_BY: Record<MatchStep, string> = {
  reference: "its id",
  arn: "the ARN",
  auth_code: "the authorisation code",
  last4: "the last four",
  customer: "the customer's id",
  amount: "the amount alone",
};

function amountGap({ transaction_amount: alerted, currency }: AlertFacts, charge: Charge): string | null {
  if (charge.currency !== currency) return `The alert is in ${currency}`;
  if (alerted === null || alerted === charge.amount) return null;
  return `${groupMinor(Math.abs(charge.amount - alerted), currency)} ${charge.amount > alerted ? "more" : "less"} than the alert`;
}

export function Candidates({ workspace, facts, detail, verify, editable }: Props) {
  const { candidates, row, step, moreCandidates, tied, proposed } = detail;
  const listed =
    row && !candidates.some(({ id }) => id === row.id)
      ? [{ ...row, insideTolerance: true, ruledOut: null }, ...candidates]
      : candidates;
  const found = step && `${counted(candidates.length + moreCandidates, "row")} found by ${FOUND_BY[step]}`;
  const picked = facts.picked_row?.id === row?.id ? facts.picked_row : null;
  const isSettled = (charge: Charge) =>
    charge.id === row?.id &&
    (picked?.by === "person" || (!proposed && step !== "amount" && listed[0]?.insideTolerance === true));

  return (
    <Card flush title="Ledger rows" actions={<span className="text-xs text-muted">{found}</span>}>
      {listed.length === 0 && (
        <p className="p-4 text-muted">
          No charge fits. Check the last four and the date, or{" "}
          <Link href={deskPath(workspace, "alerts", "import")} prefetch={false} className="link">
            import a ledger
          </Link>{" "}
          that covers it. If you know the charge, correct the picked row with its id.
        </p>
      )}
      <ul aria-label="Candidate rows" className="divide-y">
        {listed.map((charge, place) => {
          const { id, descriptor, postedAt, cardLast4, walletLast4, cardholderName, insideTolerance, ruledOut, brand } =
            charge;
          const [settled, gap] = [isSettled(charge), amountGap(facts, charge)];
          return (
            <li key={id} className={clsx("flex gap-3 px-4 py-2.5", settled && listed.length > 1 && "bg-sunken")}>
              <div className="min-w-0 flex-1 space-y-0.5">
                <p className="flex flex-wrap items-center gap-x-2">
                  <span className="font-mono text-xs font-medium wrap-anywhere">{showRowIds(id)}</span>
                  {settled && (
                    <Badge tone="good">
                      <Check /> {picked ? `Picked by a ${picked.by}` : "Matched"}
                    </Badge>
                  )}
                  {id === row?.id && proposed && <Badge tone="warn">Proposed</Badge>}
                  {tied.includes(id) && <Badge tone="warn">Tied</Badge>}
                  {!insideTolerance && <Badge tone="warn">Outside tolerance</Badge>}
                </p>
                {descriptor && <p className="font-mono text-xs wrap-anywhere">{descriptor}</p>}
                <p className="flex flex-wrap gap-x-3 text-xs text-muted tabular-nums">
                  <span>{showTime(postedAt)}</span>
                  {cardLast4 && (
                    <span>
                      {brand ? showBrand(brand) : "Card"} {cardLast4}
                    </span>
                  )}
                  {walletLast4 && <span>Wallet {walletLast4}</span>}
                  {verify && id === row?.id ? (
                    <span className="font-medium text-warn">{cardholderName}: another surname</span>
                  ) : (
                    <span>{cardholderName}</span>
                  )}
                </p>
                {ruledOut && <p className="text-xs text-muted">Ruled out: {ruledOut}</p>}
                {id === row?.id && <Clues detail={detail} />}
              </div>
              <div className="flex flex-col items-end gap-1">
                <p className="figure font-medium">{showMoney({ minor: charge.amount, currency: charge.currency })}</p>
                {gap && <p className="text-right text-xs text-muted">{gap}</p>}
                {editable && !settled && (
                  <PickButton
                    chargeId={id}
                    accepts={id === row?.id}
                    shortcut={place < 9 ? String(place + 1) : undefined}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {moreCandidates > 0 && (
        <p className="border-t px-4 py-2 text-xs text-muted">{counted(moreCandidates, "more row")} not listed.</p>
      )}
    </Card>
  );
}
