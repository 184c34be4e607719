// Reads the free text of a case: the causes that it states, and what it leaves in doubt.
import { overlaps, type Passage, type Span, spanOf } from "@/lib/core/span";
import type { Stance } from "@/lib/language/stance";
import { CAUSE_WORDS, causeSchema } from "../../codes";
import { type CashFacts, differenceOf, type Unsettled } from "../../facts";
import type { CashPolicy } from "../../policy";
import { oneLine } from "../cells";
import type { Block } from "../free-text";
import { PARTICULAR } from "./vocabulary";
import { mayHoldFigure } from "./figures";
import { GAPS_OF_WORDING, itemClaims } from "./items";
import { groundOf, refusalOf } from "./refusals";
import { mentionIn } from "./mentions";
import { originIn } from "./origin";
import { isBareStatement } from "./plain";
import { isOfTheDay, withoutStandingWording } from "./form-text";
import { type Claim, DrawerNote } from "./drawer-note";
import { strapClaims } from "./strap";
import { transpositionClaims } from "./transposition";

/**
 * The point of wording on which a doubt turns: that a cause is `stated`, the ground on which one was set aside, that
 * a sentence which is `unexplained` tells none, or a strap's `origin`. A doubt about figures or rows has none.
 */
export type Hinge = Stance | "elsewhere" | "unexplained" | "origin";

export interface Prose extends Pick<CashFacts, "told" | "strap_from_vault"> {
  unsettled: (Unsettled & { hinge?: Hinge })[];
  spans: Record<string, Span>;
  passedOver: Span[];
}

/** Beyond these the pairs of figures are too many to weigh, and chance alone would fit some. */
export const LONGEST_BLOCK = 4000;
const MOST_FIGURES = 40;

export function lineAt(text: string, position: number): string {
  const end = text.indexOf("\n", position);
  return text.slice(text.lastIndexOf("\n", position) + 1, end < 0 ? undefined : end);
}

export function quote({ text }: Pick<Passage, "text">): string {
  const words = oneLine(text);
  return `“${words.length > 240 ? `${words.slice(0, 240)}…` : words}”`;
}

function claimsIn(note: DrawerNote): Claim[] {
  const claims = [...strapClaims(note), ...transpositionClaims(note), ...itemClaims(note)];
  // Where one cause is worked out from its operands, a looser reading of the same words adds nothing.
  const isLoose = (claim: Claim) =>
    claim.gaps.includes("what the strap held") && claims.some((other) => other.cause !== claim.cause);
  return claims.filter((claim) => !isLoose(claim));
}

function readNote(note: DrawerNote, text: string, prose: Prose): void {
  const used: Span[] = [];
  const judged = claimsIn(note).map((claim) => ({ claim, refusal: refusalOf(note, claim) }));
  const taken = judged.filter(({ refusal }) => !refusal);
  for (const cause of causeSchema.options) {
    // The plainest telling of a cause speaks for it: a looser one must not bring back what that one refuses.
    const own = judged.filter(({ claim }) => claim.cause === cause);
    const first = own.find(({ claim, refusal }) => !refusal && claim.gaps.length === 0) ?? own[0];
    if (!first) continue;
    const { claim, refusal } = first;
    const passage = note.around([claim.cue, ...claim.operands]);
    const doubt = (words: string, standing: Unsettled["standing"], hinge: Hinge | undefined, causes = [cause]) =>
      prose.unsettled.push({ text: `${words}: ${quote(passage)}`, causes, standing, hinge });
    used.push(passage);
    if (refusal) {
      doubt(
        `A note that tells of ${CAUSE_WORDS[cause]} was not counted, because ${refusal}`,
        "refused",
        groundOf(refusal),
        taken.length > 0 ? [cause] : [...causeSchema.options],
      );
      continue;
    }
    prose.told.push({
      cause,
      effect: claim.effect,
      carried: claim.carried ?? false,
      line: lineAt(text, claim.operands[0].start),
      by: "rules",
    });
    prose.spans[prose.told.length === 1 ? "told_cause" : `told cause ${prose.told.length}`] = spanOf(passage);
    const read = `A note was read as ${CAUSE_WORDS[cause]}`;
    const hinge = claim.gaps.every((gap) => GAPS_OF_WORDING.includes(gap)) ? "stated" : undefined;
    if (claim.gaps[0]) doubt(`${read}, but does not say plainly ${claim.gaps[0]}`, "taken", hinge);
    else if (!isBareStatement(note, claim))
      doubt(`${read}. Check that it happened at this drawer today and was not put right`, "taken", hinge);
  }
  for (const sentence of note.sentences.filter((one) => !used.some((span) => overlaps(span, one)))) {
    const mention = mentionIn(note, sentence);
    if (mention) prose.unsettled.push({ text: `A note may bear on the difference: ${quote(sentence)}`, ...mention });
    else if (note.block.typed) prose.passedOver.push(spanOf(sentence));
  }
}

function readOrigin(note: DrawerNote, prose: Prose): void {
  const { stated, unclear } = originIn(note);
  if (stated) {
    prose.strap_from_vault = true;
    prose.spans.strap_from_vault = spanOf(stated);
    prose.passedOver = prose.passedOver.filter((span) => !overlaps(span, stated));
  }
  if (unclear) {
    const text = `A note does not say plainly whether the strap came from the vault: ${quote(unclear)}`;
    prose.unsettled.push({ text, causes: ["STRAP-DENOMINATION"], standing: "origin", hinge: "origin" });
  }
}

/** A stray line counts only through a figure or an account, and most are a table's heading or a field with neither. */
function mayMatter(block: Block): boolean {
  const { typed, text } = block;
  return typed || text.length > LONGEST_BLOCK || (isOfTheDay(block) && (mayHoldFigure(text) || PARTICULAR.test(text)));
}

export function readProse(text: string, blocks: Block[], facts: CashFacts, policy: CashPolicy): Prose {
  const prose: Prose = { told: [], strap_from_vault: false, unsettled: [], spans: {}, passedOver: [] };
  const difference = differenceOf(facts);
  if (!difference) return prose;
  for (const block of blocks.filter(mayMatter)) {
    const note =
      block.text.length <= LONGEST_BLOCK
        ? new DrawerNote(withoutStandingWording(block, facts.currency), difference, facts, policy)
        : null;
    if (note && note.figures.length <= MOST_FIGURES) {
      readNote(note, text, prose);
      readOrigin(note, prose);
    } else {
      const words = `A note is too long, or holds too many figures, for the rules to read: ${quote(block)}`;
      prose.unsettled.push({ text: words, causes: [...causeSchema.options], standing: "fits" });
    }
  }
  return prose;
}
