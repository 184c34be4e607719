// What needs someone on a desk, the most urgent first. Each line leads to its records.
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import Link from "next/link";
import { told } from "@/components/shell/page-words";
import { deskPath } from "@/components/shell/paths";
import type { Item } from "@/lib/workflow/briefing/item";

const LOOKS = {
  now: { Icon: CircleAlert, colour: "text-bad", word: "Urgent" },
  today: { Icon: TriangleAlert, colour: "text-warn", word: "Today" },
  later: { Icon: Info, colour: "text-muted", word: "Note" },
};

export function Briefing({ workspace, desk, items }: { workspace: string; desk: string; items: Item[] }) {
  if (items.length === 0) {
    return (
      <p className="flex items-center gap-2.5 border-t px-4 py-2.5 text-muted">
        <CircleCheck className="size-4 text-good" /> Nothing here needs more than the queue.
      </p>
    );
  }
  return (
    <ul aria-label="Needs attention" className="space-y-1.5 border-t px-4 py-3">
      {items.map(({ urgency, text, page, examples = [], hasMore }) => {
        const { Icon, colour, word } = LOOKS[urgency];
        return (
          <li key={text} className="flex gap-2.5">
            <Icon role="img" aria-hidden={false} aria-label={word} className={`mt-0.5 size-4 shrink-0 ${colour}`} />
            <div className="flex min-w-0 flex-wrap items-baseline gap-x-3 gap-y-1">
              <Link href={deskPath(workspace, desk, page)} prefetch={false} className="link font-medium">
                {told(text)}
              </Link>
              {examples.map(({ label, page }) => (
                <Link
                  key={label}
                  href={deskPath(workspace, desk, page)}
                  prefetch={false}
                  className="max-w-56 truncate text-xs text-muted hover:underline"
                >
                  {label}
                </Link>
              ))}
              {hasMore && <span className="text-xs text-muted">and more</span>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
