// Links between the views of one page, each with its count.
import Link from "next/link";

interface Props {
  label: string;
  tabs: { href: string; label: string; count: number; current: boolean }[];
}

export function Tabs({ label, tabs }: Props) {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-5 border-b print:hidden">
      {tabs.map(({ href, label, count, current }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={current ? "page" : undefined}
          className="-mb-px flex h-9 items-center gap-1.5 border-b-2 border-transparent font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:border-accent-solid aria-[current]:text-ink"
        >
          {label} <span className="badge bg-neutral-soft tabular-nums">{count.toLocaleString("en-US")}</span>
        </Link>
      ))}
    </nav>
  );
}
