// What has gone out, or is still to.
import Link from "next/link";
import { dismissMessageAction, resendMessageAction } from "@/actions/connections";
import { showTime } from "@/components/shell/page-words";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { ActionsHead, Table } from "@/components/ui/table";
import type { Tone } from "@/components/ui/tone";
import type { Family } from "@/lib/connections/kinds";
import { capitalised, counted } from "@/lib/core/words";
import type { SentMessage } from "@/lib/workflow/connections/send";
import { ActButton } from "./act-button";

const STATES: Record<SentMessage["state"], [string, Tone]> = {
  waiting: ["Waiting", "warn"],
  sent: ["Sent", "good"],
  failed: ["Given up", "bad"],
  withdrawn: ["Withdrawn", "neutral"],
  dismissed: ["Dismissed", "neutral"],
};

function noteOn({ state, error, attempts, dueAt }: SentMessage): string | null {
  if (state === "withdrawn") return "The record was reopened before this arrived.";
  if (state === "sent" || error === null) return error;
  const next = state === "waiting" && dueAt > 0 ? `, and the next is at ${showTime(dueAt)}` : "";
  return attempts > 0 ? `${error} ${counted(attempts, "attempt")} failed${next}.` : error;
}

export function MessageList({
  family,
  messages,
  mayResend,
}: {
  family: Family;
  messages: SentMessage[];
  mayResend: boolean;
}) {
  if (messages.length === 0)
    return (
      <Card title="Messages">
        <p className="text-muted">There has been nothing to send yet.</p>
      </Card>
    );
  return (
    <Card
      title="Messages"
      description="Those that were given up, and then the latest. Each is tried for two days."
      flush
    >
      <Table label="Messages">
        <thead>
          <tr>
            <th>What</th>
            <th>To</th>
            <th>Made</th>
            <th>State</th>
            <ActionsHead />
          </tr>
        </thead>
        <tbody>
          {messages.map((message) => {
            const { id, recordId, type, label, to, at, state } = message;
            return (
              <tr key={id}>
                <td className="wrap-anywhere">
                  {recordId === null ? (
                    capitalised(label)
                  ) : (
                    <>
                      <Link href={`record/${recordId}`} prefetch={false} className="link">
                        {label}
                      </Link>{" "}
                      {type.replace("record.", "")}
                    </>
                  )}
                </td>
                <td className="wrap-anywhere">{to}</td>
                <td className="whitespace-nowrap text-muted">{showTime(at)}</td>
                <td className="max-w-80">
                  <Badge tone={STATES[state][1]}>{STATES[state][0]}</Badge>
                  <p className="mt-1 text-xs wrap-anywhere empty:hidden">{noteOn(message)}</p>
                </td>
                <td className="text-right whitespace-nowrap">
                  {mayResend && state !== "withdrawn" && (
                    <ActButton action={resendMessageAction} input={{ family, id }} on={label} done="It is on its way.">
                      {state === "waiting" ? "Send now" : "Send again"}
                    </ActButton>
                  )}
                  {mayResend && (state === "waiting" || state === "failed") && (
                    <ActButton action={dismissMessageAction} input={{ family, id }} on={label} done="It will not go.">
                      Dismiss
                    </ActButton>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}
