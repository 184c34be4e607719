// One model call in full: what was sent, what was kept back, each attempt, and what came back.
import type { ReactNode } from "react";
import { showTime } from "@/components/shell/page-words";
import { Notice } from "@/components/ui/notice";
import { type Call, inputTokens, outputTokens, replyMilliseconds } from "@/lib/model/call";
import { PromptParts } from "./prompt-parts";

const TEXT = "rounded-md bg-sunken p-2.5 font-mono text-xs wrap-anywhere whitespace-pre-wrap";

/** `412 tokens in, 58 out, 3.1 s`. */
export function callFigures(call: Call): string {
  if (!call.reply) return "no reply";
  const [input, output] = [inputTokens(call.reply.usage), outputTokens(call.reply.usage)];
  const tokens = input === null || output === null ? "tokens not reported" : `${input} tokens in, ${output} out`;
  return `${tokens}, ${((replyMilliseconds(call) ?? 0) / 1000).toFixed(1)} s`;
}

function Block({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div role="group" aria-label={title} className="space-y-1.5">
      <p className="text-xs font-medium text-muted">{title}</p>
      {children}
    </div>
  );
}

/** `failure` is why the call gave no verdict. `whole` opens every part, and puts the reply before that long text. */
export function CallView({ call, failure, whole }: { call: Call; failure?: string | null; whole?: boolean }) {
  const { request, withheld, attempts, reply } = call;
  const cameBack = reply && (
    <Block title="What came back">
      <pre className={TEXT}>{reply.text || "(an empty reply)"}</pre>
    </Block>
  );
  return (
    <div className="space-y-4">
      {failure && (
        <Notice tone="warn" title="No verdict">
          {failure}
        </Notice>
      )}
      {whole && cameBack}
      <Block title="What was sent">
        <PromptParts call={call} whole={whole} />
        <details>
          <summary className="text-xs text-muted">The reply&apos;s schema, also sent</summary>
          <pre className={TEXT}>{JSON.stringify(request.replySchema)}</pre>
        </details>
      </Block>
      {withheld.length > 0 && (
        <Block title="What was kept back">
          <ul className="list-disc pl-4">
            {withheld.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Block>
      )}
      {!whole && cameBack}
      {(attempts.length > 1 || !reply) && (
        <Block title="Attempts">
          <ol className="list-decimal pl-5 wrap-anywhere">
            {attempts.map(({ sentAt, milliseconds, fault }, at) => (
              <li key={at}>
                <span className="text-muted">{showTime(sentAt)}</span>{" "}
                {fault ?? (milliseconds === null ? "Sent, with no answer so far." : "Answered.")}
              </li>
            ))}
          </ol>
        </Block>
      )}
    </div>
  );
}
