// The card around a block, with the source of its figures at its foot.
import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import type { Prose } from "@/lib/report/blocks";
import { Command, Words } from "./words";

interface Props {
  block: { title: string; description?: Prose; source?: Prose };
  /** What would fill the block's dashes. */
  commands?: string[];
  flush?: boolean;
  children: ReactNode;
}

export function Source({ source }: { source: Prose }) {
  return (
    <p className="text-xs text-muted [&_a]:inline-block [&_a]:text-muted">
      <Words prose={source} />
    </p>
  );
}

export function Panel({ block: { title, description, source }, commands = [], flush, children }: Props) {
  return (
    <Card
      flush
      className={flush ? undefined : "break-inside-avoid"}
      title={title}
      description={description && <Words prose={description} />}
    >
      <div className={flush ? undefined : "p-4"}>{children}</div>
      {(source || commands.length > 0) && (
        <div className="space-y-1 border-t px-4 py-2">
          {commands.length > 0 && (
            <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
              A dash was not measured. Run
              {commands.map((command) => (
                <Command key={command} command={command} />
              ))}
            </p>
          )}
          {source && <Source source={source} />}
        </div>
      )}
    </Card>
  );
}
