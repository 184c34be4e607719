// Single-key shortcuts. They sleep while someone types, and while a dialog or a menu is open.
import { useEffectEvent, useLayoutEffect } from "react";

const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";
const OVERLAY = "[role=dialog], [role=menu]";
const MAY_REPEAT = new Set(["j", "k"]);

/** By `KeyboardEvent.key`. A key with no handler is left to the browser. */
export function useKeys(handlers: Record<string, (() => void) | false | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const handler = handlers[event.key];
    if (!handler || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.matches(TYPING)) return;
    if (document.querySelector(OVERLAY)) return;
    event.preventDefault();
    // A key that is held down must not confirm records that nobody saw.
    if (!event.repeat || MAY_REPEAT.has(event.key)) handler();
  });
  // The keys work from the moment that their page shows. One pressed before then was meant for the page before.
  useLayoutEffect(() => {
    const shownAt = performance.now();
    const listener = (event: KeyboardEvent) => event.timeStamp >= shownAt && onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
