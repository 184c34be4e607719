// The files of a batch, each of which can be taken out again.
import { X } from "lucide-react";
import { Button } from "@/components/ui/button";
import type { BatchState } from "./use-batch";

export function BatchFiles({ state: { batch, remove } }: { state: BatchState }) {
  return (
    <ul aria-label="Files in this batch" className="flex max-h-28 flex-wrap gap-1.5 overflow-y-auto">
      {batch.uploads.map(({ id, name }) => (
        <li key={id} className="flex max-w-full items-center rounded-md border pl-2 text-xs">
          <span className="truncate">{name}</span>
          <Button variant="ghost" size="icon" aria-label={`Take ${name} out`} onClick={() => remove(id)}>
            <X />
          </Button>
        </li>
      ))}
    </ul>
  );
}
