"use client";
// The sidebar beside the page. On a narrow screen it folds under a bar.
import clsx from "clsx";
import { Menu, X } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { PrintStamp } from "./print-stamp";

interface Props {
  switcher: ReactNode;
  sidebar: ReactNode;
  children: ReactNode;
}

export function Frame({ switcher, sidebar, children }: Props) {
  const pathname = usePathname();
  const [openedAt, setOpenedAt] = useState<string | null>(null);
  const open = openedAt === pathname;
  return (
    <div className="min-h-dvh xl:flex">
      <aside
        aria-label="Sidebar"
        className="flex shrink-0 flex-col border-b bg-canvas xl:sticky xl:top-0 xl:h-dvh xl:w-52 xl:border-r xl:border-b-0 print:hidden"
      >
        <a href="#page" className="fixed -top-12 left-2 z-50 rounded-md border bg-surface px-3 py-2 focus:top-2">
          Skip to the page
        </a>
        <div className="flex items-center justify-between gap-2 p-2">
          {switcher}
          <Button className="xl:hidden" aria-expanded={open} onClick={() => setOpenedAt(open ? null : pathname)}>
            {open ? <X /> : <Menu />} Menu
          </Button>
        </div>
        <div
          className={clsx("min-h-0 flex-1 flex-col xl:flex", open ? "flex" : "hidden")}
          onClick={({ target }) => target instanceof Element && target.closest("a") && setOpenedAt(null)}
        >
          {sidebar}
        </div>
      </aside>
      <main id="page" tabIndex={-1} className="min-w-0 flex-1 outline-none">
        <PrintStamp />
        {children}
      </main>
    </div>
  );
}
