"use client";
// A passing message about the last act. A new one replaces the old, so that fast work does not stack them up.
import { CircleAlert, CircleCheck, X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "./button";

interface Toast {
  text: string;
  /** A `bad` one stays until it is dismissed or replaced. */
  tone?: "good" | "bad";
  action?: { label: string; shortcut?: string; run(): void };
}

const SHOWN_MS = 6000;
let show: ((toast: Toast) => void) | undefined;

export function toast(text: string, options: Omit<Toast, "text"> = {}): void {
  show?.({ text, ...options });
}

export function Toaster() {
  const [current, setCurrent] = useState<Toast | null>(null);
  useEffect(() => {
    show = setCurrent;
  }, []);
  useEffect(() => {
    if (!current || current.tone === "bad") return;
    const timer = setTimeout(() => setCurrent(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);

  return (
    <div role="status" aria-live="polite" className="fixed right-4 bottom-4 z-50 max-w-md print:hidden">
      {current && (
        <div className="flex items-center gap-2 rounded-lg border border-line-strong bg-surface py-1.5 pr-1.5 pl-3 shadow-raised">
          {current.tone === "bad" ? (
            <CircleAlert className="size-4 shrink-0 text-bad" />
          ) : (
            <CircleCheck className="size-4 shrink-0 text-good" />
          )}
          <p className="mr-2 wrap-anywhere">{current.text}</p>
          {current.action && (
            <Button size="sm" shortcut={current.action.shortcut} onClick={current.action.run}>
              {current.action.label}
            </Button>
          )}
          <Button variant="ghost" size="icon" aria-label="Dismiss" onClick={() => setCurrent(null)}>
            <X />
          </Button>
        </div>
      )}
    </div>
  );
}
