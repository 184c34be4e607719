// Chooses the month, and the branch or bank where a page has them. Both live in the URL.
import { ChevronLeft, ChevronRight } from "lucide-react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/inputs";
import { addMonths } from "@/lib/core/calendar";
import { sentenceCase } from "@/lib/core/words";

interface Props {
  month: string;
  place?: { word: string; all: string; chosen: string; names: string[] };
}

export function MonthFilter({ month, place }: Props) {
  const beside = (by: 1 | -1) =>
    `?${new URLSearchParams({ month: addMonths(month, by), ...(place?.chosen && { [place.word]: place.chosen }) })}`;
  return (
    <form key={`${month} ${place?.chosen}`} className="flex flex-wrap items-center gap-2 print:hidden">
      <ButtonLink href={beside(-1)} aria-label="Previous month">
        <ChevronLeft />
      </ButtonLink>
      <Input type="month" name="month" aria-label="Month" defaultValue={month} placeholder="YYYY-MM" />
      <ButtonLink href={beside(1)} aria-label="Next month">
        <ChevronRight />
      </ButtonLink>
      {place && (
        <Select name={place.word} aria-label={sentenceCase(place.word)} defaultValue={place.chosen}>
          <option value="">{place.all}</option>
          {[...new Set([...place.names, place.chosen])].filter(Boolean).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
      <Button type="submit">Show</Button>
    </form>
  );
}
