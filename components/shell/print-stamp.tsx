"use client";
// On paper only: whose page this is, and who printed it when.
import { useEffect, useRef } from "react";
import { showInstant } from "@/lib/core/calendar";
import { useSession } from "./session";

export function PrintStamp() {
  const { workspace, zone, actor } = useSession();
  const when = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    // The browser prints before React would draw again.
    const stamp = () => when.current?.replaceChildren(showInstant(Date.now(), zone));
    addEventListener("beforeprint", stamp);
    return () => removeEventListener("beforeprint", stamp);
  }, [zone]);
  return (
    <p className="mb-3 hidden justify-between border-b pb-1 text-xs print:flex">
      <span>Tieout, {workspace} workspace</span>
      <span>
        Printed <span ref={when} />
        {actor && ` by ${actor}`}
      </span>
    </p>
  );
}
