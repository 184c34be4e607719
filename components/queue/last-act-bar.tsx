"use client";
// What was just done to the record before this page, with the way to take it back.
import { Check, Flag } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { type Tone, TONE_TEXT } from "@/components/ui/tone";
import { useKeys } from "@/components/ui/use-keys";
import { type Undoable, UndoDialog } from "./undo-dialog";
import type { Target } from "./workbench";

interface Props {
  target: Target;
  done: { label: string; tone: Tone };
  result: string;
  href: string;
  undoable: Undoable | null;
}

export function LastActBar({ target, done, result, href, undoable }: Props) {
  const router = useRouter();
  const [undoing, setUndoing] = useState(false);
  const Icon = done.tone === "bad" ? Flag : Check;
  useKeys({ z: undoable !== null && (() => setUndoing(true)) });
  return (
    <div
      role="status"
      className="flex min-w-0 items-center gap-1.5 rounded-md bg-sunken pl-2.5 text-xs text-muted print:hidden"
    >
      <Icon className={`size-3.5 shrink-0 ${TONE_TEXT[done.tone]}`} />
      <p title={result} className="truncate py-1.5 pr-1">
        {done.label}{" "}
        <Link href={href} prefetch={false} className="link">
          {target.id}
        </Link>
        : {result}
      </p>
      {undoable && (
        <Button variant="ghost" size="sm" shortcut="z" className="ml-auto" onClick={() => setUndoing(true)}>
          Take back
        </Button>
      )}
      {undoing && undoable && (
        <UndoDialog
          target={target}
          {...undoable}
          onClose={() => setUndoing(false)}
          onUndone={() => router.push(href)}
        />
      )}
    </div>
  );
}
