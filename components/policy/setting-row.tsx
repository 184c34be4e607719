// One setting of the policy form: what it means, and the control that suits its type.
import { Fragment } from "react";
import { Badge } from "@/components/ui/badge";
import { Input } from "@/components/ui/inputs";
import { ChoicesInput } from "./choices-input";
import { entriesOf } from "@/lib/desks/policy-differences";
import { type ControlProps, EntriesInput } from "./entries-input";
import { RowsInput } from "./rows-input";
import { ScalarInput } from "./scalar-input";
import type { Json } from "@/lib/desks/policy-settings";

const itemsOf = (value: Json | undefined) => (Array.isArray(value) ? value.map(String) : []);

/** A date may have spaces in it, and a comma before its year. */
const itemsIn = (typed: string) =>
  typed
    .split(/;|,(?!\s*\d{4}\s*(?:[,;]|$))/)
    .flatMap((item) => (/\d/.test(item) && /[a-z]/i.test(item) ? item.trim() : item.split(/\s+/)))
    .filter(Boolean);

function SettingControl({ setting, initial, value, onChange }: ControlProps) {
  const { title, control } = setting;
  switch (control.kind) {
    case "scalar":
      return <ScalarInput label={title} scalar={control.scalar} initial={initial} onChange={onChange} />;
    case "choices":
      return <ChoicesInput {...control} initial={itemsOf(initial)} chosen={itemsOf(value)} onChange={onChange} />;
    case "rows":
      return <RowsInput title={title} control={control} initial={initial} onChange={onChange} />;
    case "entries":
      return <EntriesInput {...{ setting, initial, onChange }} parts={control.parts} Part={SettingControl} />;
    case "parts": {
      const cells = Object.fromEntries(entriesOf(value));
      return (
        <div className="grid grid-cols-[4.5rem_minmax(0,1fr)] items-baseline justify-items-start gap-x-2 gap-y-1.5">
          {control.parts.map((part) => (
            <Fragment key={part.name}>
              <span className="text-muted">{part.title}</span>
              <SettingControl
                setting={{ ...part, title: `${title}: ${part.title}` }}
                initial={cells[part.name]}
                value={cells[part.name]}
                onChange={(cell) => onChange({ ...cells, [part.name]: cell })}
              />
            </Fragment>
          ))}
        </div>
      );
    }
    case "list":
      return (
        <>
          <Input
            aria-label={title}
            className="w-full"
            defaultValue={itemsOf(initial).join(", ")}
            onChange={({ target }) => onChange(itemsIn(target.value))}
          />
          <p className="mt-1 text-xs text-muted">With commas between{control.example && `: ${control.example}`}.</p>
        </>
      );
  }
}

export function SettingRow({ changed, faults, ...props }: ControlProps & { changed: boolean; faults: string[] }) {
  const { name, title, description } = props.setting;
  return (
    <div
      id={name}
      role="group"
      aria-label={title}
      className="target:bg-accent-soft grid gap-x-6 gap-y-2 px-4 py-3 sm:grid-cols-[2fr_3fr]"
    >
      <div>
        <p className="font-medium">
          {title} {changed && <Badge tone="accent">Changed</Badge>}
        </p>
        <p className="text-xs text-muted">{description}</p>
      </div>
      <div className="min-w-0">
        <SettingControl {...props} />
        {faults.map((fault) => (
          <p key={fault} role="alert" ref={bringIntoView} className="mt-1 text-xs font-medium text-bad">
            {fault}
          </p>
        ))}
      </div>
    </div>
  );
}

function bringIntoView(element: HTMLElement | null) {
  element?.scrollIntoView({ block: "center" });
}
