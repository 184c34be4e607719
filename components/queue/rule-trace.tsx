// The rules that were tried, in order, down to the one that fired.
import clsx from "clsx";
import { ArrowRight, CircleDashed, Minus } from "lucide-react";
import { told } from "@/components/shell/page-words";
import { Card } from "@/components/ui/card";
import type { Code, RuleTrace as Step } from "@/lib/desks/desk";
import { labelOf } from "./code-badge";

const STATES = {
  passed: { Icon: Minus, words: "Did not apply" },
  fired: { Icon: ArrowRight, words: "Applied" },
  "not-run": { Icon: CircleDashed, words: "Not run" },
};

interface Props {
  trace: Step[];
  codes: Code[];
  policyVersion: number;
}

export function RuleTrace({ trace, codes, policyVersion }: Props) {
  const deciding = trace.findLastIndex(({ state }) => state === "fired");
  if (trace.length === 0) return null;
  return (
    <Card
      flush
      title="Rules tried"
      actions={<span className="text-xs text-muted">Policy version {policyVersion}</span>}
    >
      <ol className="grid grid-cols-[auto_fit-content(11rem)_1fr] gap-x-2.5 p-2">
        {trace.map(({ rule, state, note }, index) => {
          const { Icon, words } = STATES[state];
          return (
            <li
              key={index}
              className={clsx(
                "col-span-3 grid grid-cols-subgrid rounded-md px-2 py-1",
                index === deciding && "bg-accent-soft",
                state !== "fired" && "text-muted",
              )}
            >
              <span title={words}>
                <Icon
                  role="img"
                  aria-label={words}
                  className={clsx("mt-0.75 size-3.5", state === "fired" && "text-accent")}
                />
              </span>
              <span className="font-medium wrap-anywhere">{labelOf(codes, rule)}</span>
              <span className="wrap-anywhere">{told(note, codes)}</span>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
