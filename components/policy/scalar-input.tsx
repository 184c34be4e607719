// The input of one value of a policy.
import clsx from "clsx";
import { Input, Select } from "@/components/ui/inputs";
import { ZoneInput } from "@/components/ui/zone-input";
import type { Json, Scalar } from "@/lib/desks/policy-settings";

interface Props {
  label: string;
  scalar: Scalar;
  initial: Json | undefined;
  className?: string;
  onChange(value: Json): void;
}

export function ScalarInput({ label, scalar, initial, className = "w-56", onChange }: Props) {
  const { type, nullable, choices, min, max } = scalar;
  function read(text: string): Json {
    if (text === "") return nullable ? null : "";
    return type === "integer" || type === "number" ? Number(text) : text;
  }
  const shared = {
    "aria-label": label,
    defaultValue: String(initial ?? ""),
    onChange: ({ target }: { target: { value: string } }) => onChange(read(target.value.trim())),
  };
  if (choices) {
    return (
      <Select {...shared} className={className}>
        {nullable && <option value="">Not set</option>}
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </Select>
    );
  }
  if (type === "zone") return <ZoneInput {...shared} className={className} />;
  const numeric = type !== "text" && { type: "number", min, max, step: type === "integer" ? 1 : "any" };
  return <Input {...shared} {...numeric} className={clsx("tabular-nums", className)} />;
}
