"use client";
// The sidebar's links: each desk with its pages and the number of things that wait on them.
import clsx from "clsx";
import { LayoutDashboard } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

export interface NavigationGroup {
  title: string;
  icon: ReactNode;
  links: { href: string; label: string; waiting?: number }[];
}

interface LinkProps {
  href: string;
  icon?: ReactNode;
  /** It is not the current page on the pages below it. */
  exact?: boolean;
  children: ReactNode;
}

export function NavigationLink({ href, icon, exact, children }: LinkProps) {
  const pathname = usePathname();
  const current = pathname === href || (!exact && pathname.startsWith(`${href}/`));
  return (
    <Link
      href={href}
      prefetch={false}
      aria-current={current ? "page" : undefined}
      className={clsx("nav-link", icon && "pl-2")}
    >
      {icon}
      {children}
    </Link>
  );
}

export function Navigation({ home, groups }: { home: string; groups: NavigationGroup[] }) {
  return (
    <nav aria-label="Desks" className="grid flex-1 content-start gap-1 overflow-y-auto p-2 pt-0 sm:max-xl:grid-cols-3">
      <div className="col-span-full">
        <NavigationLink href={home} icon={<LayoutDashboard />} exact>
          Overview
        </NavigationLink>
      </div>
      {groups.map(({ title, icon, links }) => (
        <div key={title} role="group" aria-label={title}>
          <p className="flex h-6 items-center gap-2 px-2 font-medium [&_svg]:size-4 [&_svg]:text-muted">
            {icon}
            {title}
          </p>
          {links.map(({ href, label, waiting = 0 }) => (
            <NavigationLink key={href} href={href}>
              {label}
              {waiting > 0 && (
                <span className="ml-auto text-xs tabular-nums">
                  {waiting.toLocaleString("en-US")}
                  <span className="sr-only"> waiting</span>
                </span>
              )}
            </NavigationLink>
          ))}
        </div>
      ))}
    </nav>
  );
}
