// A setting that takes several of a few choices, and in some cases their order.
import { ArrowDown, ArrowUp } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/inputs";
import type { Choice } from "@/lib/desks/policy-settings";

interface Props {
  choices: Choice[];
  ordered: boolean;
  /** As saved, so that ticking a choice off and on again is no change. */
  initial: string[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function ChoicesInput({ choices, ordered, initial, chosen, onChange }: Props) {
  const inOrder = (order: string[]) => [...new Set([...order, ...choices.map(({ value }) => value)])];
  const listed = inOrder(ordered ? chosen : []).flatMap((value) => choices.find((one) => one.value === value) ?? []);

  function toggle(value: string) {
    const wanted = (one: string) => (one === value) !== chosen.includes(one);
    onChange(inOrder(ordered ? chosen : initial).filter(wanted));
  }
  function move(value: string, to: number) {
    if (to >= 0 && to < chosen.length) onChange(chosen.filter((one) => one !== value).toSpliced(to, 0, value));
  }
  return (
    <ul
      className={ordered ? "w-72" : "grid w-full grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-x-3 gap-y-1.5 py-1"}
    >
      {listed.map(({ value, label }, place) => (
        <li key={value} className={ordered ? "flex min-h-7 items-center [&>label]:flex-1" : undefined}>
          <Checkbox label={label} checked={chosen.includes(value)} onChange={() => toggle(value)} />
          {ordered && chosen.includes(value) && (
            <>
              <Button
                variant="ghost"
                size="icon"
                aria-label={`${label} earlier`}
                onClick={() => move(value, place - 1)}
              >
                <ArrowUp />
              </Button>
              <Button variant="ghost" size="icon" aria-label={`${label} later`} onClick={() => move(value, place + 1)}>
                <ArrowDown />
              </Button>
            </>
          )}
        </li>
      ))}
    </ul>
  );
}
