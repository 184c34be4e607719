"use client";
// The name that signs this browser's work: a way to change it, or to the account of whoever is signed in.
import { UserRound } from "lucide-react";
import Link from "next/link";
import { useSession } from "./session";

const LOOK = "flex h-8 min-w-0 flex-1 items-center gap-2 rounded-md px-2 text-muted hover:bg-hover hover:text-ink";

export function Signer({ signedIn }: { signedIn: boolean }) {
  const { workspace, actor, askName } = useSession();
  const name = (
    <>
      <UserRound className="size-4 shrink-0" />
      <span className="truncate">{actor || "Your name"}</span>
    </>
  );
  return signedIn ? (
    <Link href={`/${workspace}/account`} prefetch={false} title="Your account" className={LOOK}>
      {name}
    </Link>
  ) : (
    <button type="button" title="The name that signs your work" onClick={askName} className={LOOK}>
      {name}
    </button>
  );
}
