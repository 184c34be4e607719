// Shows which of a file's columns serves each field, and lets the user point to another.
import { type ReactNode, useState } from "react";
import { Input, Labelled, Select } from "@/components/ui/inputs";
import type { ColumnPlan } from "@/lib/workflow/import/uploads/preview-ledger";
import { showColumn } from "./words";

interface Props {
  title: string;
  plan: ColumnPlan;
  map: Record<string, string> | undefined;
  onChange(map: Record<string, string>): void;
  /** The values typed for fields that the file has only in its title or name. */
  typed?: { values: Record<string, string>; onChange(values: Record<string, string>): void };
  /** The whole table was refused, so the picker starts open. */
  refused?: boolean;
  children?: ReactNode;
}

export function ColumnPicker({ title, plan, map = {}, onChange, typed, refused, children }: Props) {
  const { headers, kinds = [] } = plan;
  const [kind, setKind] = useState<string>();
  const { fields } = kinds.find(({ name }) => name === kind) ?? plan;
  const found = fields.filter(({ header }) => header !== null).length;
  // It stays open once the last missing column has been chosen.
  const [openAtFirst] = useState(
    refused || found < 3 || fields.some(({ required, header }) => required && header === null),
  );
  const choose = (field: string, header: string) => {
    const others = Object.entries(map).filter(
      ([name, chosen]) => name !== field && (header === "" || chosen !== header),
    );
    onChange(Object.fromEntries([...others, [field, header]]));
  };
  const type = (field: string, value: string) => {
    if (!typed || value === (typed.values[field] ?? "")) return;
    typed.onChange(Object.fromEntries(Object.entries({ ...typed.values, [field]: value }).filter(([, text]) => text)));
  };
  return (
    <details open={openAtFirst}>
      <summary className="cursor-pointer font-medium">
        {title}{" "}
        <span className="font-normal text-muted">
          ({found} found{kinds.length > 1 && `, read as ${plan.kind}`})
        </span>
      </summary>
      <p className="mt-1 text-muted">The workspace remembers the columns that you choose. {children}</p>
      <div className="mt-3 grid grid-cols-[repeat(auto-fill,minmax(11rem,1fr))] gap-3">
        {kinds.length > 1 && (
          <Labelled label="Show the columns of">
            <Select value={kind ?? plan.kind} onChange={({ target }) => setKind(target.value)}>
              {kinds.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          </Labelled>
        )}
        {fields.map(({ name, required, header, isAmount }) => (
          <div key={name} className="space-y-1">
            <Labelled label={`${showColumn(name)}${required ? " (required)" : ""}`}>
              <Select
                value={map[name] === "" ? "" : (headers.find((each) => each === map[name]) ?? header ?? "")}
                aria-invalid={required && header === null}
                onChange={({ target }) => choose(name, target.value)}
              >
                <option value="">Not in the file</option>
                {[...new Set(headers)].filter(Boolean).map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </Select>
            </Labelled>
            {typed && !isAmount && (header === null || name in typed.values) && (
              <Input
                aria-label={`${showColumn(name)}, for every row`}
                className="w-full"
                placeholder="Or one value for every row"
                defaultValue={typed.values[name]}
                maxLength={200}
                onBlur={({ target }) => type(name, target.value.trim())}
                onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
              />
            )}
          </div>
        ))}
      </div>
    </details>
  );
}
