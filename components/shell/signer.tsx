"use client";
// The name that signs this browser's work, and the way to change it.
import { UserRound } from "lucide-react";
import { useSession } from "./session";

export function Signer() {
  const { actor, askName } = useSession();
  return (
    <button
      type="button"
      title="The name that signs your work"
      onClick={askName}
      className="flex h-8 min-w-0 flex-1 items-center gap-2 rounded-md px-2 text-muted hover:bg-hover hover:text-ink"
    >
      <UserRound className="size-4 shrink-0" />
      <span className="truncate">{actor || "Your name"}</span>
    </button>
  );
}
