// Asks before a page with unsaved work is left: by a link, the back button, a reload or closing it.
import { useEffect } from "react";

export function useLeaveWarning(isUnsaved: boolean, question: string): void {
  useEffect(() => {
    if (!isUnsaved) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    function ask(event: Event) {
      if (confirm(question)) return listening.abort();
      event.preventDefault();
      event.stopPropagation();
    }
    function onClick(event: MouseEvent) {
      const link = event.target instanceof Element && event.target.closest("a[href]:not([href^='#']), [data-leaves]");
      if (link && !event.ctrlKey && !event.metaKey) ask(event);
    }
    function onNavigate(event: Event) {
      if (event.cancelable && "navigationType" in event && event.navigationType === "traverse") ask(event);
    }
    addEventListener("beforeunload", (event) => event.preventDefault(), options);
    addEventListener("click", onClick, options);
    if ("navigation" in window && window.navigation instanceof EventTarget)
      window.navigation.addEventListener("navigate", onNavigate, options);
    return () => listening.abort();
  }, [isUnsaved, question]);
}
