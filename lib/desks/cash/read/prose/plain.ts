// Whether the rules have understood every word of a note. Only then is a cause that it tells sure.
import { anyOf, findAll } from "@/lib/core/phrases";
import { overlaps, type Span } from "@/lib/core/span";
import type { Cause } from "../../codes";
import { CARRIER, STRAP, UNPOSTED } from "./cues";
import type { Story } from "./story";

// No list of the ways to hedge or take back a statement is ever complete, so it is the grammar of a bare statement that is listed.
const BARE = anyOf(
  "the|an?|one|of|to|from|for|in|on|at|by|with|and|it|its|is|was|are|were|has|have|had|been|I|my|me|we|this|that|which|still",
  "today|this (?:morning|afternoon)|(?:at|before|after) (?:close|lunch|opening|noon)|\\d\\d?:\\d\\d|\\d\\d? ?[ap]m|(?<=the )\\w+['’]s(?= (?:deposit|withdrawal|cheque|check|strap|takings))",
  "usd|dollars?|cash|notes?|bills?|coin|(?:my|this) (?:drawer|till|station)|customer|ticket|slip|by mistake",
);
const MOVED =
  "vault|sold|sell|bought|buy|deposit(?:ed)?|withdrawal|withdrew|paid (?:in|out)|cashed|che(?:ck|que)|(?:loan )?payment|takings";
const OF_THE_CAUSE: Record<Cause, RegExp> = {
  "STRAP-DENOMINATION": anyOf(
    STRAP.source,
    "from the vault|vault(?= (?:issued|strap))|label+ed|marked|as|h[eo]lds?|contain(?:s|ed)|only|but|all|every|inside|actually|turned out to be|found to (?:hold|contain|be)|came|issued|received|broke|opened|short|throughout",
  ),
  "ENTRY-TRANSPOSITION": anyOf(
    MOVED,
    "keyed|typed|entered|posted|as|but|says|reads|shows|instead of|against|system|screen|actually",
  ),
  "MISSED-ENTRY": anyOf(
    MOVED,
    UNPOSTED.source,
    "written|signed|but(?= (?:it |I )?(?:was |has |is )?(?:not|never|forgot))",
  ),
  "TIMING-DIFFERENCE": anyOf(
    CARRIER.source,
    "in transit|sealed|bag|pouch|night safe|run|took|collected|went|(?:will|to) be|due|they|until|verif(?:y|ies|ied|ication)|counted|confirm(?:s|ed)?|tomorrow(?: morning)?|next (?:business|working) day",
  ),
};

/** Each word is a figure of the claim, or part of a bare statement of its cause. */
export function isBareStatement(story: Story, { cause, operands }: { cause: Cause; operands: Span[] }): boolean {
  const counts = story.figures.filter(({ role }) => role === "straps" || role === "bundles");
  const read = [...operands, ...counts, ...findAll(BARE, story.block), ...findAll(OF_THE_CAUSE[cause], story.block)];
  return findAll(/[\p{L}\d]+|\?/u, story.block).every((word) => read.some((span) => overlaps(span, word)));
}
