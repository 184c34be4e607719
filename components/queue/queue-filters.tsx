"use client";
// The search box and the filters above the queue.
import { X } from "lucide-react";
import { useEffect, useRef } from "react";
import { useAddress } from "@/components/shell/use-address";
import { Button } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/inputs";
import { useKeys } from "@/components/ui/use-keys";
import { KeysButton } from "./keys-dialog";

/** `name` is its name in the address. */
interface Filter {
  name: string;
  value: string;
  label: string;
}

interface Props {
  search: Filter;
  filters: (Filter & { choices: { value: string; label: string }[] })[];
  dates: Filter[];
  /** In use, with no control but the one that takes them off. */
  linked: Filter[];
}

const TYPING_PAUSE_MS = 250;
const KEYS = {
  j: "Next row",
  k: "Previous row",
  o: "Open the row, or the first one",
  x: "Select the row",
  a: "Select every clean record on the page",
  b: "Confirm the selected records",
  z: "Undo the act on the record just worked",
  "/": "Search",
};

export function QueueFilters({ search, filters, dates, linked }: Props) {
  const { change } = useAddress();
  const bar = useRef<HTMLDivElement>(null);
  const typed = useRef<Record<string, string>>({});
  const pause = useRef<number>(undefined);
  useKeys({ "/": () => bar.current?.querySelector("input")?.focus() });
  useEffect(() => () => clearTimeout(pause.current), []);
  // The boxes follow the address (Clear, a tab, the back button), except where someone is typing.
  useEffect(() => {
    for (const { name, value } of [search, ...dates]) {
      const box = bar.current?.querySelector<HTMLInputElement>(`[name=${name}]:not(:focus)`);
      if (box && !(name in typed.current)) box.value = value;
    }
  }, [search, dates]);

  function afterPause(name: string, value: string) {
    typed.current[name] = value;
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => {
      change(typed.current);
      typed.current = {};
    }, TYPING_PAUSE_MS);
  }

  const inUse = [search, ...filters, ...dates, ...linked].filter(({ value }) => value !== "");
  return (
    <div ref={bar} role="search" className="flex flex-wrap items-center gap-2 print:hidden">
      <Input
        name={search.name}
        type="search"
        aria-label={search.label}
        placeholder={search.label}
        defaultValue={search.value}
        className="w-56"
        onKeyDown={({ key, currentTarget }) => (key === "Enter" || key === "Escape") && currentTarget.blur()}
        onChange={({ target }) => afterPause(search.name, target.value.trim())}
      />
      {filters.map(({ name, value, label, choices }) => (
        <Select key={name} aria-label={label} value={value} onChange={({ target }) => change({ [name]: target.value })}>
          <option value="">Any {label.toLowerCase()}</option>
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </Select>
      ))}
      <div className="flex flex-wrap gap-2">
        {dates.map(({ name, value, label }) => (
          <label key={name} className="flex items-center gap-1.5 pl-1 text-muted">
            {label}
            <Input
              type="date"
              name={name}
              defaultValue={value}
              onChange={({ target }) => afterPause(name, target.value)}
            />
          </label>
        ))}
      </div>
      {linked.map(({ name, label }) => (
        <Button key={name} aria-label={`Remove the filter ${label}`} onClick={() => change({ [name]: "" })}>
          {label} <X />
        </Button>
      ))}
      {inUse.length > 0 && (
        <Button variant="ghost" onClick={() => change(Object.fromEntries(inUse.map(({ name }) => [name, ""])))}>
          Clear
        </Button>
      )}
      <span className="flex-1" />
      <KeysButton keys={KEYS} />
    </div>
  );
}
