// A prompt exactly as it was sent, with a colour and a token count for each part.
import { seriesColour } from "@/components/charts/theme";
import type { Call } from "@/lib/model/call";
import { partGroups } from "@/lib/model/part-groups";

const PLACEHOLDER = /(\[(?:NAME|EMAIL|PHONE)_\d+\])/;

function WithPlaceholders({ text }: { text: string }) {
  return text.split(PLACEHOLDER).map((piece, at) =>
    at % 2 === 0 ? (
      piece
    ) : (
      <mark key={at} className="rounded-sm bg-accent-soft text-accent">
        {piece}
      </mark>
    ),
  );
}

/** Unless `whole`, only the last part, which is the document's own, starts open. */
export function PromptParts({ call, whole }: { call: Pick<Call, "request" | "partTokens">; whole?: boolean }) {
  const groups = partGroups(call).map((group, order) => ({ ...group, colour: seriesColour(order) }));
  const { partTokens } = call;
  const about = partTokens?.method === "apportioned" ? "about " : "";
  return (
    <div className="space-y-1.5">
      {partTokens && (
        <div aria-hidden className="flex h-1.5 gap-0.5 overflow-hidden rounded-full">
          {groups.map(({ name, colour, tokens }) => (
            <span key={name} style={{ background: colour, flexGrow: tokens }} />
          ))}
        </div>
      )}
      {groups.map(({ name, colour, text, tokens }, at) => (
        <details
          key={name}
          open={whole || at === groups.length - 1}
          className="border-l-3 pl-2.5"
          style={{ borderColor: colour }}
        >
          <summary className="py-0.5">
            <span className="font-medium">{name}</span>
            {partTokens && (
              <span className="float-right text-xs text-muted tabular-nums">{`${about}${tokens} tokens`}</span>
            )}
          </summary>
          <pre className="rounded-md bg-sunken p-2.5 font-mono text-xs wrap-anywhere whitespace-pre-wrap">
            <WithPlaceholders text={text} />
          </pre>
        </details>
      ))}
      {partTokens && (
        <p className="text-xs text-muted">
          {partTokens.method === "measured"
            ? `Counted by the server's tokenizer; it added ${partTokens.framing} tokens around the parts.`
            : "The provider's total, shared out by characters."}
        </p>
      )}
    </div>
  );
}
