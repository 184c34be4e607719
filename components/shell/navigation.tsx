"use client";
// The sidebar's links: each desk with its pages and the number of records that wait on it.
import { LayoutDashboard } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

export interface NavigationGroup {
  title: string;
  icon: ReactNode;
  links: { href: string; label: string; waiting?: number }[];
}

export function Navigation({ home, groups }: { home: string; groups: NavigationGroup[] }) {
  const pathname = usePathname();
  return (
    <nav aria-label="Desks" className="grid flex-1 content-start gap-3 overflow-y-auto p-2 pt-1 sm:max-xl:grid-cols-3">
      <Link
        href={home}
        prefetch={false}
        aria-current={pathname === home ? "page" : undefined}
        className="nav-link col-span-full justify-start gap-2 pl-2 font-medium text-ink"
      >
        <LayoutDashboard className="size-4 text-muted" /> Overview
      </Link>
      {groups.map(({ title, icon, links }) => (
        <div key={title} role="group" aria-label={title}>
          <p className="flex h-7 items-center gap-2 px-2 font-medium [&_svg]:size-4 [&_svg]:text-muted">
            {icon}
            {title}
          </p>
          {links.map(({ href, label, waiting = 0 }) => (
            <Link
              key={href}
              href={href}
              prefetch={false}
              aria-current={`${pathname}/`.startsWith(`${href}/`) ? "page" : undefined}
              className="nav-link"
            >
              {label}
              {waiting > 0 && (
                <span className="text-xs tabular-nums">
                  {waiting.toLocaleString("en-US")}
                  <span className="sr-only"> waiting</span>
                </span>
              )}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}
