"use client";
// A small button that runs one action, and says in passing how it went.
import type { ActionResult } from "@/actions/gate";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";

interface Props<Input> {
  action(workspace: string, input: Input): Promise<ActionResult<unknown>>;
  input: Input;
  /** What it acts on, for a screen reader. */
  on?: string;
  /** Unless the action gives its own words. */
  done?: string;
  children: string;
}

export function ActButton<Input>({ action, input, on, done = "Done.", children }: Props<Input>) {
  const { run, pending } = useAction(action);
  async function act() {
    const result = await run(input);
    if (result.ok) toast(typeof result.value === "string" ? result.value : done);
    else if (result.message) toast(result.message, { tone: "bad" });
  }
  return (
    <Button
      size="sm"
      variant={on ? "ghost" : "secondary"}
      aria-label={on && `${children} ${on}`}
      aria-busy={pending}
      disabled={pending}
      onClick={act}
    >
      {children}
    </Button>
  );
}
