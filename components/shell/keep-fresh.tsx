"use client";
// Draws a list again each minute, so that time left stays true and new records and colleagues' work appear.
import { useRouter } from "next/navigation";
import { useEffect } from "react";

const EVERY_MS = 60_000;

export function KeepFresh() {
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
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [router]);
  return null;
}
