// The audit's search box and filters. They stand in the address.
import { Button, ButtonLink } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/inputs";
import { DESKS } from "@/lib/desks/registry";
import type { AuditQuery } from "@/lib/workflow/supervision/audit";

const SOURCES: Record<NonNullable<AuditQuery["by"]>, string> = {
  person: "People",
  token: "Tokens",
  rule: "Standing rules",
  command: "Commands",
  tieout: "Tieout itself",
};
const TOPICS: Record<NonNullable<AuditQuery["about"]>, string> = {
  decisions: "Decisions and approvals",
  team: "Assignments, comments, files",
  imports: "Imports",
  policy: "Policy and rules",
  months: "Months",
  models: "Models and runs",
  exports: "Exports and backups",
  connections: "Connections",
  access: "Access and workspaces",
};
const CHOICES = [
  { name: "desk", label: "Desk", any: "All desks", options: DESKS.map(({ name, title }) => [name, title]) },
  { name: "by", label: "By", any: "By anyone", options: Object.entries(SOURCES) },
  { name: "about", label: "About", any: "Any topic", options: Object.entries(TOPICS) },
];

export function AuditFilters({ values }: { values: Record<string, string> }) {
  return (
    <form key={JSON.stringify(values)} role="search" className="flex flex-wrap items-center gap-2 print:hidden">
      <Input
        name="q"
        type="search"
        defaultValue={values.q}
        aria-label="Search"
        placeholder="Name, record or word"
        className="w-44"
      />
      {CHOICES.map(({ name, label, any, options }) => (
        <Select key={name} name={name} defaultValue={values[name]} aria-label={label} className="max-w-32">
          <option value="">{any}</option>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </Select>
      ))}
      {Object.entries({ from: "From", to: "To" }).map(([name, label]) => (
        <label key={name} className="flex items-center gap-1.5 pl-1 text-muted">
          {label}
          <Input type="date" name={name} defaultValue={values[name]} />
        </label>
      ))}
      <Button type="submit">Search</Button>
      {Object.keys(values).length > 0 && (
        <ButtonLink href="?" variant="ghost">
          Clear
        </ButtonLink>
      )}
    </form>
  );
}
