// A page that could not be shown: why, and the way on.
import type { ReactNode } from "react";

export function DeadEnd({ title, action, children }: { title: string; action: ReactNode; children: ReactNode }) {
  return (
    <div className="mx-auto max-w-md px-6 pt-[22vh] text-center">
      <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
      <p className="mt-2 mb-5 text-muted">{children}</p>
      {action}
    </div>
  );
}
