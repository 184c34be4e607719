// What stands in place of an empty list: why it is empty, and what to do next.
import { Inbox, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  title: string;
  icon?: LucideIcon;
  actions?: ReactNode;
  children: ReactNode;
}

export function EmptyState({ title, icon: Icon = Inbox, actions, children }: Props) {
  return (
    <div className="flex flex-col items-center px-6 py-14 text-center">
      <Icon className="mb-3 size-9 rounded-lg border bg-sunken p-2 text-muted" />
      <p className="text-base font-semibold">{title}</p>
      <div className="mt-1 max-w-md text-muted">{children}</div>
      {actions && <div className="mt-4 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}
