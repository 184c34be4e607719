// Verbatim text: a document, a diff, or commands to type.
import clsx from "clsx";
import type { Block } from "@/lib/report/blocks";
import { Panel } from "./panel";

const DIFF_LINES: Record<string, string> = { "+": "bg-good-soft", "-": "bg-bad-soft", "@": "text-muted" };

export function TextView({ block }: { block: Extract<Block, { kind: "text" }> }) {
  const { title, text, form } = block;
  return (
    <Panel flush block={block}>
      <pre
        role="group"
        aria-label={title}
        tabIndex={0}
        className={clsx(
          "max-h-320 overflow-auto p-4 font-mono -outline-offset-2 wrap-anywhere whitespace-pre-wrap print:max-h-none print:overflow-visible",
          form === "document" ? "text-[11px] leading-4 print:text-[10px] print:leading-3.5" : "text-xs",
        )}
      >
        {form === "diff"
          ? text.split("\n").map((line, at) => (
              <span key={at} className={clsx("block", DIFF_LINES[line.charAt(0)])}>
                {line}
              </span>
            ))
          : text}
      </pre>
    </Panel>
  );
}
