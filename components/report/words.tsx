// Draws the report's values and sentences, and the dash of a figure that was not measured.
import clsx from "clsx";
import Link from "next/link";
import { Fragment } from "react";
import { Badge } from "@/components/ui/badge";
import { CopyButton } from "@/components/ui/copy-button";
import { TONE_TEXT } from "@/components/ui/tone";
import type { Cell, Dash, Prose, Value } from "@/lib/report/blocks";

export const cellsOf = (prose: Prose): Cell[] => (Array.isArray(prose) ? prose : [prose]);
export const isDash = (cell: Cell): cell is Dash => typeof cell !== "string" && cell.text === null;

export function DashMark() {
  return (
    <span className="text-muted">
      <span aria-hidden>–</span>
      <span className="sr-only">Not measured</span>
    </span>
  );
}

export function Command({ command }: { command: string }) {
  return (
    <span className="inline-flex max-w-full items-center gap-0.5 align-middle">
      <code className="rounded bg-sunken px-1.5 py-0.5 font-mono text-xs wrap-anywhere text-ink">{command}</code>
      <CopyButton text={command} />
    </span>
  );
}

/** Without its hint. A figure keeps its own colour when it is a link, so that a table is not a sea of blue. */
export function ValueText({ value: { text, href, tone, look, sort } }: { value: Value }) {
  const colour = look === "quiet" ? "text-muted" : tone && TONE_TEXT[tone];
  const words =
    look === "badge" ? (
      <Badge tone={tone}>{text}</Badge>
    ) : (
      <span
        className={clsx(
          colour,
          look === "code" && "font-mono text-xs",
          look === "code" && text.includes("\n") && "whitespace-pre",
          tone === "bad" && "font-semibold",
        )}
      >
        {text}
      </span>
    );
  if (!href) return words;
  const subdued = "underline decoration-line-strong underline-offset-3 hover:decoration-accent";
  const style = look === "badge" ? "hover:brightness-95" : sort === undefined ? "link" : subdued;
  return (
    <Link prefetch={false} href={href} className={style}>
      {words}
    </Link>
  );
}

function Marked({ text }: { text: string }) {
  return text.split("`").map((piece, at) =>
    at % 2 === 0 ? (
      piece
    ) : (
      <code key={at} className="rounded bg-sunken px-1 font-mono text-xs text-ink">
        {piece}
      </code>
    ),
  );
}

/** In a table (`terse`) a dash stands alone, and the table lists the commands beneath it. */
export function Words({ prose, terse }: { prose: Prose; terse?: boolean }) {
  return cellsOf(prose).map((cell, at) => {
    if (typeof cell === "string") return <Marked key={at} text={cell} />;
    if (cell.text !== null) {
      return (
        <Fragment key={at}>
          <ValueText value={cell} />
          {cell.hint && (
            <span className="block text-xs font-normal whitespace-pre-line text-muted in-[.figure]:whitespace-pre">
              {cell.hint}
            </span>
          )}
        </Fragment>
      );
    }
    if (terse) return <DashMark key={at} />;
    return (
      <span key={at} className="text-muted">
        – Not measured. Run <Command command={cell.command} />
      </span>
    );
  });
}
