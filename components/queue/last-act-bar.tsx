"use client";
// What was just done to the record before this page, with the way to take it back.
import { CircleCheck, X } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { useKeys } from "@/components/ui/use-keys";
import { type Undoable, UndoDialog } from "./undo-dialog";
import type { Target } from "./workbench";

interface Props {
  target: Target;
  /** `Confirmed`. */
  done: string;
  result: string;
  href: string;
  undoable: Undoable | null;
}

export function LastActBar({ target, done, result, href, undoable }: Props) {
  const router = useRouter();
  const [state, setState] = useState<"shown" | "undoing" | "dismissed">("shown");
  useKeys({ z: undoable !== null && state === "shown" && (() => setState("undoing")) });
  if (state === "dismissed") return null;
  return (
    <div className="pointer-events-none fixed inset-x-4 bottom-4 z-30 flex justify-center xl:left-56 print:hidden">
      <div
        role="status"
        className="pointer-events-auto flex min-w-0 items-center gap-2 rounded-lg border border-line-strong bg-surface py-1.5 pr-1.5 pl-3 shadow-raised"
      >
        <CircleCheck className="size-4 shrink-0 text-good" />
        <p className="mr-2 max-w-md truncate">
          {done}{" "}
          <Link href={href} prefetch={false} className="link">
            {target.id}
          </Link>
          <span className="text-muted">: {result}</span>
        </p>
        {undoable && (
          <Button size="sm" shortcut="z" onClick={() => setState("undoing")}>
            Take back
          </Button>
        )}
        <Button variant="ghost" size="icon" aria-label="Hide" onClick={() => setState("dismissed")}>
          <X />
        </Button>
      </div>
      {state === "undoing" && undoable && (
        <UndoDialog
          target={target}
          {...undoable}
          onClose={() => setState("shown")}
          onUndone={() => router.push(href)}
        />
      )}
    </div>
  );
}
