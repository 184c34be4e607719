// Moves the gaming-day view to another date.
import { ChevronLeft, ChevronRight } from "lucide-react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Input } from "@/components/ui/inputs";
import { addDays } from "@/lib/core/calendar";

export function DayPicker({ date }: { date: string }) {
  return (
    <form className="flex items-center gap-1.5">
      <ButtonLink size="icon" aria-label="Day before" href={`?date=${addDays(date, -1)}`}>
        <ChevronLeft />
      </ButtonLink>
      <ButtonLink size="icon" aria-label="Day after" href={`?date=${addDays(date, 1)}`}>
        <ChevronRight />
      </ButtonLink>
      <Input
        key={date}
        type="date"
        name="date"
        aria-label="Gaming date"
        required
        max="9999-12-30"
        defaultValue={date}
      />
      <Button type="submit">Show</Button>
    </form>
  );
}
