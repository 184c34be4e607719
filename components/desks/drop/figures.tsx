// The small pieces that the count room's tables share.
import Link from "next/link";
import { recordPath } from "@/components/shell/paths";
import { groupMinor } from "@/lib/core/money";

/** Over and short differ only in sign, so both carry one. */
export function showVariance(minor: number, currency: string): string {
  return `${minor > 0 ? "+" : ""}${groupMinor(minor, currency)}`;
}

export function SessionLink({ workspace, id, label = id }: { workspace: string; id: string; label?: string }) {
  return (
    <Link prefetch={false} className="link whitespace-nowrap" href={recordPath(workspace, "drop", id)}>
      {label}
    </Link>
  );
}
