// A setting that holds a list of entries, each with parts of its own.
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { entriesOf } from "@/lib/desks/policy-differences";
import type { Control, Json, Setting } from "@/lib/desks/policy-settings";

export interface ControlProps {
  setting: Setting;
  initial: Json | undefined;
  value: Json | undefined;
  onChange(value: Json): void;
}

interface Props extends Omit<ControlProps, "value"> {
  parts: Extract<Control, { kind: "entries" }>["parts"];
  /** The control of one part. */
  Part(props: ControlProps): ReactNode;
}

interface Entry {
  key: number;
  cells: Record<string, Json>;
}

export function EntriesInput({ setting: { title }, parts, initial, onChange, Part }: Props) {
  const [entries, setEntries] = useState(() =>
    (Array.isArray(initial) ? initial : []).map((one, key): Entry => ({
      key,
      cells: Object.fromEntries(entriesOf(one)),
    })),
  );
  function update(changed: Entry[]) {
    setEntries(changed);
    const isLeftOut = (name: string, cell: Json) =>
      cell === "" && parts.some((one) => one.name === name && one.optional);
    onChange(
      changed.map(({ cells }) => Object.fromEntries(Object.entries(cells).filter((cell) => !isLeftOut(...cell)))),
    );
  }
  const firstChoices = parts.flatMap(({ name, control }) =>
    control.kind === "scalar" && control.scalar.choices?.[0] ? [[name, control.scalar.choices[0].value]] : [],
  );
  const add = () =>
    update([...entries, { key: (entries.at(-1)?.key ?? 0) + 1, cells: Object.fromEntries(firstChoices) }]);

  return (
    <div className="space-y-2">
      {entries.map((entry, place) => (
        <div key={entry.key} className="flex items-start gap-1 rounded-md border p-2.5">
          <div className="grid flex-1 grid-cols-[6.5rem_minmax(0,1fr)] items-baseline gap-x-2 gap-y-1.5">
            {parts.map((part) => (
              <div key={part.name} className="contents">
                <span className="text-muted">{part.title}</span>
                <div className="*:max-w-full">
                  <Part
                    setting={{ ...part, title: `${title} ${place + 1}: ${part.title}` }}
                    initial={entry.cells[part.name]}
                    value={entry.cells[part.name]}
                    onChange={(cell) =>
                      update(
                        entries.map((one) =>
                          one === entry ? { ...one, cells: { ...one.cells, [part.name]: cell } } : one,
                        ),
                      )
                    }
                  />
                </div>
              </div>
            ))}
          </div>
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove entry ${place + 1} from ${title}`}
            onClick={() => update(entries.filter((one) => one !== entry))}
          >
            <X />
          </Button>
        </div>
      ))}
      <Button size="sm" aria-label={`Add to ${title}`} onClick={add}>
        <Plus /> Add
      </Button>
    </div>
  );
}
