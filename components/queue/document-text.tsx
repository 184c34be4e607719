// A document as plain text, with what was read highlighted and what was passed over underlined.
import clsx from "clsx";
import { useMemo } from "react";
import type { Reading } from "@/lib/desks/desk";
import { blocksOf } from "./segments";

interface Props extends Pick<Reading, "spans" | "passedOver"> {
  text: string;
  doubted: string[];
  /** The spans that the pointer or the focus is on. */
  active: string[];
  labelOf(key: string): string;
  onActive(keys: string[]): void;
}

export function DocumentText({ text, spans, passedOver, doubted, active, labelOf, onActive }: Props) {
  const blocks = useMemo(() => blocksOf(text, spans, passedOver), [text, spans, passedOver]);
  // Not <pre>: the HTML parser drops its first line break, and hydration then finds other text.
  return blocks.map((block) => (
    <div
      key={block.start}
      className={block.columns ? "w-max pr-4 whitespace-pre" : "whitespace-pre-wrap wrap-anywhere"}
    >
      {block.segments.map(({ start, text, keys, passedOver }) =>
        keys.length > 0 ? (
          <mark
            key={start}
            title={[...new Set(keys.map(labelOf))].join(", ")}
            data-spans={keys.join(" ")}
            className={clsx(
              "span-read",
              keys.some((key) => doubted.includes(key)) && "span-doubted",
              keys.some((key) => active.includes(key)) && "span-active",
            )}
            onMouseEnter={() => onActive(keys)}
            onMouseLeave={() => onActive([])}
          >
            {text}
          </mark>
        ) : passedOver ? (
          <span key={start} title="Passed over: nothing was taken from this" className="span-passed">
            {text}
          </span>
        ) : (
          text
        ),
      )}
    </div>
  ));
}
