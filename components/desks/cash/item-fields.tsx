// One item of a drawer in the form. Its choices are worded as the print-out words them.
import { X } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Input, Labelled, Select } from "@/components/ui/inputs";
import type { Item } from "@/lib/desks/cash/print";

interface Kind {
  title: string;
  description?: { label: string; choices: string[] };
  reference: string;
  amount: string;
  source?: string;
  statuses?: string[];
}

const POSTINGS = ["written, not posted", "posted"];

export const KINDS: Record<Item["kind"], Kind> = {
  strap: { title: "Strap row", reference: "Denomination", amount: "Counted value", source: "Vault strap log" },
  entry: {
    title: "Entry",
    reference: "Ticket",
    description: { label: "Type", choices: ["DEPOSIT", "WITHDRAWAL", "CHEQUE CASHED", "PAYMENT"] },
    amount: "Amount keyed",
    source: "Amount on the slip",
  },
  vault: {
    title: "Vault ticket",
    reference: "Ticket",
    description: { label: "Direction", choices: ["SELL TO VAULT", "BUY FROM VAULT"] },
    amount: "Amount",
    statuses: POSTINGS,
  },
  transit: {
    title: "Item in transit",
    reference: "Item",
    description: { label: "Where it is", choices: ["Armoured or courier run", "Held in branch"] },
    amount: "Amount",
    statuses: ["verifies next business day", "verifies in two or more days"],
  },
  adjustment: {
    title: "Adjustment",
    reference: "Reference",
    amount: "Amount (negative for a shortage)",
    statuses: POSTINGS,
  },
};

/** Each control is named `PREFIX.COLUMN`. */
export function ItemFields({ kind, prefix, onRemove }: { kind: Item["kind"]; prefix: string; onRemove(): void }) {
  const { title, reference, description, amount, source, statuses } = KINDS[kind];
  const choice = (label: string, column: string, choices: string[]) => (
    <Labelled label={label} className="flex-[1.5] basis-44">
      <Select name={`${prefix}.${column}`}>
        {choices.map((one) => (
          <option key={one}>{one}</option>
        ))}
      </Select>
    </Labelled>
  );
  const figure = (label: string, column: string) => (
    <Labelled label={label} className="flex-1 basis-28">
      <Input name={`${prefix}.${column}`} inputMode="decimal" required className="text-right tabular-nums" />
    </Labelled>
  );
  return (
    <fieldset className="rounded-md border px-3 pt-1 pb-3">
      <legend className="px-1 text-xs text-muted">{title}</legend>
      <input type="hidden" name={`${prefix}.kind`} value={kind} />
      <div className="flex flex-wrap items-end gap-3">
        <Labelled label={reference} className="flex-1 basis-24">
          <Input name={`${prefix}.reference`} autoFocus />
        </Labelled>
        {description && choice(description.label, "description", description.choices)}
        {figure(amount, "amount")}
        {source && figure(source, "source_amount")}
        {statuses && choice("Status", "status", statuses)}
        <Button variant="ghost" size="icon" aria-label={`Remove this ${title.toLowerCase()}`} onClick={onRemove}>
          <X />
        </Button>
      </div>
    </fieldset>
  );
}
