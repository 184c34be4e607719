// Verbatim text: a document, a diff, or commands to type.
import clsx from "clsx";
import type { Block } from "@/lib/report/blocks";
import { Panel } from "./panel";

const DIFF_LINES: Record<string, string> = { "+": "bg-good-soft", "-": "bg-bad-soft", "@": "text-muted" };

/** A print-out's columns are kept in line, and scroll; prose wraps. */
const WIDEST_PRINT_OUT = 140;

export function TextView({ block }: { block: Extract<Block, { kind: "text" }> }) {
  const { title, text, form } = block;
  const lines = text.split("\n");
  const wraps = form !== "document" || lines.some(({ length }) => length > WIDEST_PRINT_OUT);
  return (
    <Panel flush block={block}>
      <pre
        role="group"
        aria-label={title}
        tabIndex={0}
        className={clsx(
          "max-h-120 overflow-auto p-4 font-mono -outline-offset-2 print:max-h-none print:overflow-visible print:whitespace-pre-wrap",
          form === "document" ? "text-[11px] leading-4 print:text-[9px] print:leading-3" : "text-xs",
          wraps && "wrap-anywhere whitespace-pre-wrap",
        )}
      >
        {form === "diff"
          ? lines.map((line, at) => (
              <span key={at} className={clsx("block", DIFF_LINES[line.charAt(0)])}>
                {line}
              </span>
            ))
          : text}
      </pre>
    </Panel>
  );
}
