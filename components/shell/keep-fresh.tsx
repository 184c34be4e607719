"use client";
// Draws a list again from time to time, so that time left stays true and new records and colleagues' work appear.
import { useRouter } from "next/navigation";
import { useEffect } from "react";

export function KeepFresh({ everyMs = 60_000 }: { everyMs?: number }) {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(async () => {
      // A refresh that gets no answer would replace the page with the browser's own error.
      const answers =
        !document.hidden &&
        (await fetch("/icon.svg", { cache: "no-store" }).then(
          ({ ok }) => ok,
          () => false,
        ));
      if (answers && !document.querySelector("[role=dialog]")) router.refresh();
    }, everyMs);
    return () => clearInterval(timer);
  }, [router, everyMs]);
  return null;
}
