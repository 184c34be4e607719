// What the user supplies where a file does not say.
import { Card } from "@/components/ui/card";
import { Labelled, Select } from "@/components/ui/inputs";
import { ZoneInput } from "@/components/ui/zone-input";
import { typedZoneSchema } from "@/lib/core/typed";
import type { Choices } from "@/lib/workflow/import/uploads/batch";
import type { ImportDesk } from "./words";

type Name = "dateOrder" | "decimalMark" | "currency" | "network";

const asWritten = (values: string[]) => Object.fromEntries(values.map((value) => [value, value]));

export function ChoicesCard({
  desk,
  choices,
  onChange,
}: {
  desk: ImportDesk;
  choices: Choices;
  onChange(choices: Choices): void;
}) {
  const pick = (name: Name, label: string, options: Record<string, string>) => (
    <Labelled label={label} className="flex-1 basis-36">
      <Select value={choices[name] ?? ""} onChange={({ target }) => onChange({ [name]: target.value || undefined })}>
        <option value="">From the file</option>
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </Select>
    </Labelled>
  );
  function typeZone(input: HTMLInputElement, isWhole: boolean) {
    const typed = input.value.trim();
    const timezone = typed === "" ? undefined : typedZoneSchema.safeParse(typed).data;
    input.setCustomValidity(typed === "" || timezone ? "" : "Choose a time zone from the list.");
    input.ariaInvalid = String(isWhole && !input.validity.valid);
    if ((isWhole || timezone === typed) && timezone !== choices.timezone) onChange({ timezone });
  }
  return (
    <Card title="Where a file does not say">
      <div className="flex flex-wrap gap-3">
        {desk.withLedger && (
          <Labelled label="Time zone" className="flex-1 basis-36">
            <ZoneInput
              placeholder="From the file, or type a city"
              defaultValue={choices.timezone}
              onChange={({ target }) => typeZone(target, false)}
              onKeyDown={({ key, currentTarget }) => key === "Enter" && typeZone(currentTarget, true)}
              onBlur={({ target }) => typeZone(target, true)}
            />
          </Labelled>
        )}
        {pick("dateOrder", "Date order", { dmy: "Day first (31/01)", mdy: "Month first (01/31)" })}
        {pick("decimalMark", "Decimal mark", { ".": "Point (1,234.50)", ",": "Comma (1.234,50)" })}
        {desk.withLedger && pick("currency", "Currency", asWritten(Intl.supportedValuesOf("currency")))}
        {desk.networks.length > 0 && pick("network", "Network", asWritten(desk.networks))}
      </div>
    </Card>
  );
}
