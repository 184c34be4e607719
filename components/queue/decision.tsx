// What the engine decided and why, with everything that a person should weigh before agreeing.
import clsx from "clsx";
import Link from "next/link";
import { showTime, told } from "@/components/shell/page-words";
import { Badges } from "@/components/ui/badge";
import { Changes } from "@/components/ui/changes";
import { Notice } from "@/components/ui/notice";
import { TONE_TEXT } from "@/components/ui/tone";
import { monthName } from "@/lib/core/calendar";
import { showMoney } from "@/lib/core/money";
import type { Desk } from "@/lib/desks/desk";
import { isRuleActor, RULE_SIGN } from "@/lib/desks/supervision";
import { showAmount } from "@/lib/desks/wording";
import type { RecordView } from "@/lib/workflow/records/record";
import { isOpen } from "@/lib/workflow/records/scope";
import { shownChanges } from "./answer-changes";
import { labelOf, toneOf } from "./code-badge";
import { marksOf, showAnswer } from "./record-state";
import { TimeLeft } from "./time-left";
import { timeLeftOf } from "./time-words";

const MOST_LINKED = 6;

interface Props {
  record: RecordView;
  desk: Desk;
  pathOf(id: string): string;
}

function Sentences({ of }: { of: string[] }) {
  return (
    <ul className={of.length > 1 ? "list-disc pl-4" : undefined}>
      {of.map((sentence, index) => (
        <li key={index}>{told(sentence)}</li>
      ))}
    </ul>
  );
}

function Signatures({ record }: { record: RecordView }) {
  const { status, settledBy, settledAt, approvedBy, resolution, spotCheck, closedIn } = record;
  const signer = isRuleActor(settledBy) ? `the standing rule ${settledBy?.slice(RULE_SIGN.length)}` : settledBy;
  const signed = `${resolution ? "Resolved" : "Confirmed"} by ${signer}, ${showTime(settledAt ?? 0)}`;
  return (
    <>
      {spotCheck !== null && (
        <Notice tone="accent">
          The standing rule {spotCheck} would have confirmed this. It is a spot check: read it as you would any other.
        </Notice>
      )}
      {isOpen(record) && record.needsSecond && <Notice>Once it is settled, a supervisor has to approve it.</Notice>}
      {status === "awaiting_approval" && (
        <Notice tone="warn" title={signed}>
          It counts once a supervisor other than {settledBy} has approved it.
        </Notice>
      )}
      {(status === "confirmed" || (status === "resolved" && approvedBy)) && (
        <Notice tone="good" title={signed}>
          {approvedBy && `Approved by ${approvedBy}.`}
        </Notice>
      )}
      {closedIn && (
        <Notice title={`${monthName(closedIn)} is closed`}>
          To change this record, a supervisor has to reopen the month.
        </Notice>
      )}
    </>
  );
}

export function Decision({ record, desk: { words }, pathOf }: Props) {
  const { codes, code, why, listing, unsure, warnings, resolution, reopenedFrom, settledAt, parent } = record;
  const facts = [
    { label: words.subject, value: listing.subject },
    { label: words.amount, value: listing.amount && showAmount(listing.amount, words) },
    listing.deadline === null
      ? { label: "Date", value: listing.date }
      : {
          label: listing.asOf
            ? `Time left at ${showTime(listing.asOf)}`
            : settledAt === null || record.status === "awaiting_approval"
              ? "Time left"
              : "Time left when worked",
          value: <TimeLeft {...timeLeftOf(listing, record.timeLeft)} />,
        },
  ];
  return (
    <section
      aria-label="Decision"
      className={clsx(
        "min-w-0 space-y-2.5 rounded-lg border p-4",
        unsure.length > 0 && isOpen(record) && "border-warn",
      )}
    >
      {resolution && (
        <Notice
          tone={record.status === "resolved" ? "good" : "neutral"}
          title={`Resolved by ${record.settledBy}: ${showAnswer(record, codes)}`}
        >
          <p className="whitespace-pre-wrap">{resolution.note}</p>
          <p className="text-xs text-muted">Tieout's own answer is below.</p>
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className={clsx("text-lg font-semibold tracking-tight", TONE_TEXT[toneOf(codes, code)])}>
          {labelOf(codes, code)}
        </h2>
        {record.status !== "resolved" && <Badges looks={marksOf(record)} />}
        {listing.pays && <p className="ml-auto text-lg font-semibold tabular-nums">{showMoney(listing.pays)}</p>}
      </div>
      <p className="wrap-anywhere">{told(why, codes)}</p>
      {record.flagReason && (
        <Notice tone="bad" title={record.status === "voided" ? "Void: it counts nowhere" : "Flagged"}>
          {record.flagReason}
        </Notice>
      )}
      {record.status === "undone" && <Notice tone="bad" title="Its import was undone, so it counts nowhere" />}
      {reopenedFrom && (
        <Notice tone="bad" title={`Reopened: it had been confirmed as ${labelOf(codes, reopenedFrom.outcome.code)}`}>
          <p className="mb-1">{told(reopenedFrom.outcome.why, codes)}</p>
          <Changes changes={shownChanges(reopenedFrom.changes, codes)} />
        </Notice>
      )}
      {unsure.length > 0 && (
        <Notice
          tone={isOpen(record) ? "warn" : "neutral"}
          title={settledAt === null ? `Unsure: read the ${words.document} before you trust this` : "What was in doubt"}
        >
          <Sentences of={unsure} />
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <Sentences of={warnings} />
        </Notice>
      )}
      {record.status === "waiting" && record.confirmBar && <Notice>{record.confirmBar}</Notice>}
      {(parent !== null || record.companions.length > 0) && (
        <Notice>
          {parent ? "Raised by" : "This record also raised"}
          {(parent ? [parent] : record.companions.slice(0, MOST_LINKED)).map((other) => (
            <Link key={other} href={pathOf(other)} prefetch={false} className="link ml-1.5 inline-block">
              {other}
            </Link>
          ))}
          {record.companions.length > MOST_LINKED && ` and ${record.companions.length - MOST_LINKED} more`}
        </Notice>
      )}
      <dl className="flex flex-wrap gap-x-7 gap-y-1 border-t pt-2.5">
        {facts.map(({ label, value }) => (
          <div key={label} className="min-w-0">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="tabular-nums wrap-anywhere">{value || "–"}</dd>
          </div>
        ))}
      </dl>
      <Signatures record={record} />
    </section>
  );
}
