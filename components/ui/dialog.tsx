"use client";
// A modal dialog, and the form that most dialogs are.
import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { Button } from "./button";
import { CopyButton } from "./copy-button";
import { Notice } from "./notice";

interface Props {
  title: string;
  description: ReactNode;
  onClose(): void;
  wide?: boolean;
  children?: ReactNode;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, description, onClose, wide, children }: Props) {
  // Radix gives the focus back only to a trigger of its own, and a key may have opened this.
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid items-start justify-items-center overflow-y-auto bg-scrim p-4 pt-[12vh]">
          <Radix.Content
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={clsx(
              "relative w-full rounded-xl border border-line-strong bg-surface p-5 shadow-raised outline-none",
              wide ? "max-w-2xl" : "max-w-md",
            )}
          >
            <Radix.Title className="pr-8 text-base font-semibold wrap-anywhere">{title}</Radix.Title>
            <Radix.Description className="mt-1 mb-4 text-muted">{description}</Radix.Description>
            {children}
            <Button variant="ghost" size="icon" aria-label="Close" className="absolute top-4 right-4" onClick={onClose}>
              <X />
            </Button>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** For what is shown once, such as a token. */
export function CopyDialog({ text, what, ...dialog }: Props & { text: string; what: string }) {
  return (
    <Dialog {...dialog} wide>
      <div className="flex items-center justify-between gap-2 rounded-md border bg-sunken py-1 pr-1 pl-3">
        <code className="font-mono text-xs break-all">{text}</code>
        <CopyButton text={text} label={`Copy ${what}`} />
      </div>
    </Dialog>
  );
}

interface FormProps extends Props {
  submit: string;
  /** The form's named controls, as text. */
  onSubmit(values: Record<string, string>): void;
  pending?: boolean;
  error?: string | null;
}

export function FormDialog({ submit, onSubmit, pending, error, children, ...dialog }: FormProps) {
  return (
    <Dialog {...dialog}>
      <form
        className="space-y-3"
        onKeyDown={submitOnControlEnter}
        onSubmit={(event) => {
          event.preventDefault();
          // React carries events out of a portal, into any form around this dialog.
          event.stopPropagation();
          if (!pending) onSubmit(valuesOf(event.currentTarget));
        }}
      >
        {children}
        {error && (
          <Notice tone="bad" role="alert">
            <span className="whitespace-pre-line">{error}</span>
          </Notice>
        )}
        <div className="flex flex-row-reverse gap-2 pt-2">
          <Button type="submit" variant="primary" aria-busy={pending}>
            {submit}
          </Button>
          <Button onClick={dialog.onClose}>Cancel</Button>
        </div>
      </form>
    </Dialog>
  );
}

export function valuesOf(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

export function submitOnControlEnter(event: KeyboardEvent<HTMLFormElement>) {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.currentTarget.requestSubmit();
}
