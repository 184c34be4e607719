// A sentence that tells of one item of the difference's size: something not posted, or something in transit.
import { anyOf } from "@/lib/core/phrases";
import type { Span } from "@/lib/core/span";
import { CARRIER, IN_TRANSIT, PAPER_WAITING, SYSTEM_MISSED_IT, UNPOSTED, VERIFYING } from "./cues";
import { dueIn } from "./days";
import { movedEffect } from "./flow";
import type { Claim, Story } from "./story";
import { type Sum, sumsIn } from "./sums";

const ADJUSTMENT = anyOf("adjust\\w+|adj|correct(?:ion|ing)|reversal|journal entry");
const SHORT_OR_OVER = anyOf("short(?:age|fall)?|over(?:age)?(?! (?:to|the|on))|surplus");
const IN_BRANCH = anyOf(
  "night[- ]?(?:safe|drop|deposit\\w*)|(?:in|inside|at) (?:the |our )?(?:branch|building|vault|safe)|on[- ](?:site|the premises)|in[- ]house|ATM|safe|lobby|back office",
);

/** An adjustment bears the sign of the difference that it explains. */
function adjustedEffect(story: Story, anchor: Span): Pick<Claim, "effect" | "gaps"> | null {
  if (story.near(ADJUSTMENT, anchor, 1).length === 0) return null;
  const sign = /([-−+]|minus\s|plus\s)(?:usd\s*|\$)?$/i.exec(story.sides(anchor).before.slice(-12))?.[1];
  const word = story.near(SHORT_OR_OVER, anchor, 0)[0]?.text;
  if (!sign && !word) return { effect: story.difference, gaps: ["the adjustment's sign"] };
  return { effect: /^(?:[-−]|minus|short)/i.test(sign ?? word ?? "") ? -story.size : story.size, gaps: [] };
}

function unposted(story: Story, { operands, gaps }: Sum): Claim | null {
  const [anchor] = operands;
  const said = story.cue(UNPOSTED, anchor);
  const cue = said ?? story.cue(PAPER_WAITING, anchor) ?? story.cue(SYSTEM_MISSED_IT, anchor);
  if (!cue) return null;
  const moved = adjustedEffect(story, anchor) ?? movedEffect(story, anchor, story.size);
  const unsaid = said ? [] : ["that it is not posted"];
  return { cause: "MISSED-ENTRY", operands, cue, effect: moved.effect, gaps: [...gaps, ...moved.gaps, ...unsaid] };
}

function inTransit(story: Story, { operands, gaps }: Sum): (Claim & { awaited: boolean }) | null {
  const [anchor] = operands;
  const { text } = story.around(operands, 2);
  const due = dueIn(text, story.facts.business_date, story.policy);
  const awaited = due !== null && VERIFYING.test(text);
  const cue = story.cue(IN_TRANSIT, anchor) ?? (awaited ? story.cue(IN_BRANCH, anchor) : undefined);
  if (!cue) return null;
  const carriers = story.near(CARRIER, anchor);
  const carried = carriers.some(
    (carrier) =>
      !story.isDenied(carrier) &&
      !/\b(?:missed|cancel+ed)\b|n['’]t (?:come|show|turn)|never (?:came|showed|turned)/i.test(
        story.clauseOf(carrier).text,
      ),
  );
  const isPlain = carried ? !IN_BRANCH.test(text) : IN_BRANCH.test(text) && carriers.length === 0;
  const unsaid = [...(due === null ? ["when it will be verified"] : []), ...(isPlain ? [] : ["who holds it"])];
  const refusal = due === false ? { refusal: "it is not due on the next business day" } : {};
  return {
    cause: "TIMING-DIFFERENCE",
    operands,
    cue,
    effect: story.difference,
    carried,
    awaited,
    gaps: [...gaps, ...unsaid],
    ...refusal,
  };
}

export function itemClaims(story: Story): Claim[] {
  return sumsIn(story).flatMap((sum) => {
    const [missed, transit] = [unposted(story, sum), inTransit(story, sum)];
    if (!missed || !transit) return missed ?? transit ?? [];
    // A sealed bag is often said not to be booked until it is verified; a ticket may lie in a bag.
    const isTransit = !story.isDenied(transit.cue) && (transit.awaited || story.isDenied(missed.cue));
    const likelier = isTransit ? transit : missed;
    return { ...likelier, gaps: [...likelier.gaps, "whether it is unposted or in transit"] };
  });
}
