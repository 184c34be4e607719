// The reader's choices, which all live in the address: tabs, and forms that need no script.
import Form from "next/form";
import Link from "next/link";
import { Button } from "@/components/ui/button";
import { Labelled, Select } from "@/components/ui/inputs";
import type { Block, Picker } from "@/lib/report/blocks";

export function Tabs({ label, tabs }: Extract<Block, { kind: "tabs" }>) {
  return (
    <nav aria-label={label} className="flex flex-wrap items-center gap-1">
      <span className="mr-1 text-xs text-muted">{label}</span>
      {tabs.map(({ label: text, href, current }) => (
        <Link
          key={href}
          prefetch={false}
          scroll={false}
          href={href}
          aria-current={current || undefined}
          className="rounded-md px-2.5 py-1 text-muted not-aria-[current]:hover:bg-hover aria-[current]:bg-accent-soft aria-[current]:font-medium aria-[current]:text-accent print:not-aria-[current]:hidden"
        >
          {text}
        </Link>
      ))}
    </nav>
  );
}

export function PickerForm({ title, href, kept, fields, submit }: Picker) {
  return (
    <Form prefetch={false} action={href} aria-label={title} className="flex flex-wrap items-end gap-3 print:hidden">
      {Object.entries(kept).map(([name, value]) => value && <input key={name} type="hidden" {...{ name, value }} />)}
      {fields.map(({ name, label, options, chosen }) => (
        <Labelled key={`${name} ${chosen}`} label={label} className="max-w-md flex-1 basis-48">
          <Select name={name} defaultValue={chosen}>
            {options.map(({ value, label: text }) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </Select>
        </Labelled>
      ))}
      <Button type="submit">{submit}</Button>
    </Form>
  );
}
