// A setting that holds a value, or a few, for each of several names.
import { Plus, X } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/inputs";
import { isSamePerson } from "@/lib/core/names";
import { entriesOf } from "@/lib/desks/policy-differences";
import { ScalarInput } from "./scalar-input";
import type { Control, Json } from "@/lib/desks/policy-settings";

interface Props {
  title: string;
  control: Extract<Control, { kind: "rows" }>;
  initial: Json | undefined;
  onChange(value: Json): void;
}

interface Row {
  key: number;
  name: string;
  value: Json;
}

const PAIR = "grid grid-cols-[8.5rem_minmax(0,1fr)] items-center gap-2";

export function RowsInput({ title, control: { names, columns, scalar }, initial, onChange }: Props) {
  const [rows, setRows] = useState(() => entriesOf(initial).map(([name, value], key): Row => ({ key, name, value })));
  function update(changed: Row[]) {
    setRows(changed);
    onChange(Object.fromEntries(changed.map(({ name, value }) => [name.trim(), value])));
  }
  const change = (row: Row, part: Partial<Row>) => update(rows.map((one) => (one === row ? { ...row, ...part } : one)));
  const isRepeated = (row: Row) =>
    rows.some((one) => one.key < row.key && isSamePerson(one.name.trim(), row.name.trim()));
  function add() {
    const blank = scalar.nullable ? null : "";
    const value = columns ? Object.fromEntries(columns.map((column) => [column.value, blank])) : blank;
    update([...rows, { key: (rows.at(-1)?.key ?? 0) + 1, name: "", value }]);
  }

  return (
    <div className="space-y-1.5">
      {rows.map((row) => {
        const label = names?.find(({ value }) => value === row.name)?.label ?? row.name;
        const cells = Object.fromEntries(entriesOf(row.value));
        return (
          <div key={row.key} className={columns ? "space-y-1.5 pb-3" : undefined}>
            <div className={PAIR}>
              {names ? (
                label
              ) : (
                <Input
                  ref={(input) => input?.setCustomValidity(isRepeated(row) ? `${row.name} is listed twice.` : "")}
                  aria-label={`${title}: name`}
                  placeholder="Name"
                  required
                  autoFocus={row.name === ""}
                  value={row.name}
                  onChange={({ target }) => change(row, { name: target.value })}
                />
              )}
              <div className="flex items-center gap-1">
                {!columns && (
                  <ScalarInput
                    label={`${title}: ${label}`}
                    scalar={scalar}
                    initial={row.value}
                    className={scalar.type === "text" ? "flex-1" : "w-24"}
                    onChange={(value) => change(row, { value })}
                  />
                )}
                {!names && (
                  <Button
                    variant="ghost"
                    size="icon"
                    aria-label={`Remove ${label} from ${title}`}
                    onClick={() => update(rows.filter((one) => one !== row))}
                  >
                    <X />
                  </Button>
                )}
              </div>
            </div>
            {columns?.map((column) => (
              <div key={column.value} className={PAIR}>
                <span className="pl-2.5 text-muted">{column.label}</span>
                <ScalarInput
                  label={`${title}: ${label}, ${column.label}`}
                  scalar={scalar}
                  initial={cells[column.value]}
                  className="font-mono text-xs"
                  onChange={(cell) => change(row, { value: { ...cells, [column.value]: cell } })}
                />
              </div>
            ))}
          </div>
        );
      })}
      {!names && (
        <Button size="sm" aria-label={`Add to ${title}`} onClick={add}>
          <Plus /> Add
        </Button>
      )}
    </div>
  );
}
