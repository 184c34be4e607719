"use client";
// The document above the fields that were read from it. Pointing at either lights up the other.
import clsx from "clsx";
import { useEffect, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { useKeys } from "@/components/ui/use-keys";
import { sentenceCase } from "@/lib/core/words";
import type { Field, Reading } from "@/lib/desks/desk";
import { CorrectForm } from "./correct-form";
import { DocumentText } from "./document-text";
import { FieldList } from "./field-list";
import { useWorkbench } from "./workbench";

interface Props extends Pick<Reading, "spans" | "passedOver"> {
  name: string;
  text: string;
  fields: Field[];
  /** The fields that a doubt names. */
  doubted: string[];
  reader: string;
}

const REPEAT_NUMBER = /[.:]\d+$/;

/** Not scrollIntoView, which would move the page under the pointer as well. */
function reveal(box: HTMLElement | null, field: string) {
  const mark = box?.querySelector<HTMLElement>(`[data-spans~="${CSS.escape(field)}"]`);
  if (!box || !mark) return;
  const top = mark.offsetTop - box.scrollTop;
  if (top < 0 || top + mark.offsetHeight > box.clientHeight) box.scrollTop = mark.offsetTop - box.clientHeight / 3;
}

// Outlives the pane, so that the choice holds from one record to the next.
let prefersWide = false;

export function ReadingPane({ name, text, spans, passedOver, fields, doubted, reader }: Props) {
  const { opened } = useWorkbench();
  const [active, setActive] = useState<string[]>([]);
  const scroller = useRef<HTMLDivElement>(null);
  const correcting = opened?.act === "correct";
  const [wide, setWide] = useState(prefersWide);
  function toggleWidth() {
    prefersWide = !wide;
    setWide(!wide);
  }
  useKeys({ w: toggleWidth });

  const labelOf = (key: string) =>
    fields.find((field) => field.name === key)?.label ?? sentenceCase(key.replace(REPEAT_NUMBER, ""));

  function point(field: string | null) {
    setActive(field === null ? [] : [field]);
    if (field !== null) reveal(scroller.current, field);
  }
  // A long document opens at the words that are in doubt.
  const doubt = doubted.find((field) => field in spans);
  useEffect(() => {
    if (doubt) reveal(scroller.current, doubt);
  }, [doubt]);

  return (
    <Card
      flush
      title="Document"
      actions={
        <Button variant="ghost" size="sm" shortcut="w" className="max-md:hidden" onClick={toggleWidth}>
          {wide ? "Narrow" : "Widen"}
        </Button>
      }
    >
      <div
        ref={scroller}
        role="group"
        aria-label={`Text of ${name}`}
        tabIndex={0}
        data-wide={wide || undefined}
        className={clsx(
          "relative overflow-auto bg-sunken px-4 py-3 font-mono text-[11.5px] leading-[1.15rem] -outline-offset-2 print:max-h-none",
          correcting ? "max-h-[36vh]" : "max-h-[max(16rem,100vh-23rem)]",
        )}
      >
        <DocumentText {...{ text, spans, passedOver, doubted, active, labelOf }} onActive={setActive} />
      </div>
      <div className="flex items-center gap-3 border-y px-4 py-1.5 text-xs whitespace-nowrap text-muted">
        <span className="mr-auto truncate" title={name}>
          {name}
        </span>
        <span className="span-read">{reader}</span>
        {passedOver.length > 0 && <span className="span-passed">Passed over</span>}
      </div>
      {correcting ? (
        <CorrectForm fields={fields} doubted={doubted} first={opened.field ?? doubted[0]} onPoint={point} />
      ) : (
        <FieldList fields={fields} doubted={doubted} active={active} onPoint={point} />
      )}
    </Card>
  );
}
