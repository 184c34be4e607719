// Chooses the month and the branch. Both live in the URL.
import { ChevronLeft, ChevronRight } from "lucide-react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/inputs";
import { shiftMonth } from "@/lib/workflow/desks/cash/month";

export function MonthFilter({ month, branch, branches }: { month: string; branch: string; branches: string[] }) {
  const beside = (by: 1 | -1) => `?${new URLSearchParams({ month: shiftMonth(month, by), ...(branch && { branch }) })}`;
  return (
    <form key={`${month} ${branch}`} className="flex flex-wrap items-center gap-2 print:hidden">
      <ButtonLink href={beside(-1)} aria-label="Previous month">
        <ChevronLeft />
      </ButtonLink>
      <Input type="month" name="month" aria-label="Month" defaultValue={month} placeholder="YYYY-MM" />
      <ButtonLink href={beside(1)} aria-label="Next month">
        <ChevronRight />
      </ButtonLink>
      <Select name="branch" aria-label="Branch" defaultValue={branch}>
        <option value="">All branches</option>
        {[...new Set([...branches, branch])].filter(Boolean).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      <Button type="submit">Show</Button>
    </form>
  );
}
