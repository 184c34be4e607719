"use client";
// The bar above a record: where it stands in its list, and every act with its key.
import { ArrowLeft, ChevronDown, ChevronUp } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { approve, confirm } from "@/actions/queue";
import { useAction } from "@/components/shell/use-action";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useKeys } from "@/components/ui/use-keys";
import { KeysButton } from "./keys-dialog";
import { ReasonDialog } from "./reason-dialog";
import { ResolveDialog, type Resolving } from "./resolve-dialog";
import { type Undoable, UndoDialog } from "./undo-dialog";
import { type Act, useWorkbench } from "./workbench";

interface Props {
  links: { list: string; previous: string | null; next: string | null };
  resolving: Resolving;
  undoable: Undoable | null;
  /** What was done to the record before this one. */
  lastAct: ReactNode;
  /** The record's name and state. */
  children: ReactNode;
}

const ACTS: { act: Act; label: string; key: string }[] = [
  { act: "void", label: "Void", key: "v" },
  { act: "undo", label: "Undo", key: "u" },
  { act: "flag", label: "Flag", key: "f" },
  { act: "correct", label: "Correct", key: "e" },
  { act: "resolve", label: "Resolve", key: "r" },
  { act: "confirm", label: "Confirm", key: "c" },
  { act: "approve", label: "Approve", key: "c" },
];

const KEYS = {
  c: "Confirm or approve, and go to the next record",
  e: "Correct what was read",
  t: "Take the other reading, where the rules and a model differ",
  f: "Flag with a reason",
  r: "Resolve with an answer of your own",
  v: "Void a record that should never have been here",
  u: "Undo the last act on this record",
  z: "Undo the act on the record before",
  "1–9": "Pick that row, where rows are listed",
  w: "Widen the document",
  j: "Next record",
  k: "Previous record",
  q: "Back to the queue",
  "Ctrl Enter": "Send a reason or a note",
  Esc: "Close a form or a message",
};

export function ActBar({ links, resolving, undoable, lastAct, children }: Props) {
  const { target, can, search, opened, open } = useWorkbench();
  const router = useRouter();
  const { run, pending } = useAction(can.approve ? approve : confirm);
  const [refusal, setRefusal] = useState("");
  const settles = can.approve ? "approve" : "confirm";
  const idle = opened === null && !pending;

  async function begin(act: Act) {
    setRefusal("");
    if (act !== settles) return open({ act });
    const result = await run({ ...target, search });
    if (!result.ok) setRefusal(result.message);
  }
  const goTo = (href: string | null) => idle && href !== null && (() => router.push(href));
  // After a refusal the confirm key sleeps: someone in a rhythm must not confirm the changed record unread.
  const isAwake = (act: Act) => idle && can[act] && !(act === settles && refusal);
  useKeys({
    ...Object.fromEntries(ACTS.flatMap(({ act, key }) => (isAwake(act) ? [[key, () => begin(act)]] : []))),
    j: goTo(links.next),
    k: goTo(links.previous),
    q: goTo(links.list),
    Escape: () => setRefusal(""),
  });

  return (
    <header className="sticky top-0 z-20 space-y-2 border-b bg-surface px-4 py-2.5 md:px-6 print:static">
      <div className="flex flex-wrap items-center gap-2">
        <ButtonLink href={links.list} variant="ghost" size="icon" aria-label="Back to the queue" title="Queue (q)">
          <ArrowLeft />
        </ButtonLink>
        {children}
        <nav aria-label="Records" className="mr-auto flex items-center print:hidden">
          {links.previous && (
            <ButtonLink href={links.previous} variant="ghost" size="icon" aria-label="Previous" title="Previous (k)">
              <ChevronUp />
            </ButtonLink>
          )}
          {links.next && (
            <ButtonLink href={links.next} variant="ghost" size="icon" aria-label="Next" title="Next (j)">
              <ChevronDown />
            </ButtonLink>
          )}
        </nav>
        <div className="flex min-w-0 justify-center empty:hidden max-lg:order-last max-lg:basis-full lg:flex-1 lg:basis-0">
          {lastAct}
        </div>
        <div className="ml-auto flex flex-wrap items-center gap-2">
          <KeysButton keys={KEYS} />
          {ACTS.filter(({ act }) => can[act]).map(({ act, label, key }) => (
            <Button
              key={act}
              variant={
                act === (can[settles] ? settles : "resolve") ? "primary" : act === "void" ? "ghost" : "secondary"
              }
              shortcut={key}
              disabled={opened?.act === "correct"}
              aria-busy={act === settles && pending}
              onClick={() => idle && begin(act)}
            >
              {act === "flag" && can.approve ? "Send back" : label}
            </Button>
          ))}
        </div>
      </div>
      {refusal && (
        <Notice
          tone="bad"
          role="alert"
          title={can.approve ? "Not approved" : "Not confirmed"}
          actions={
            <Button size="sm" shortcut="Esc" onClick={() => setRefusal("")}>
              Dismiss
            </Button>
          }
        >
          {refusal}
        </Notice>
      )}
      {(opened?.act === "flag" || opened?.act === "void") && (
        <ReasonDialog act={opened.act === "flag" && can.approve ? "sendBack" : opened.act} />
      )}
      {opened?.act === "resolve" && <ResolveDialog {...resolving} />}
      {opened?.act === "undo" && undoable && <UndoDialog target={target} {...undoable} onClose={() => open(null)} />}
    </header>
  );
}
