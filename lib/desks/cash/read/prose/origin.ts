// Whether a remark or note says that a strap came from the vault.
import { stanceOf } from "@/lib/core/assertion";
import { anyOf, findAll } from "@/lib/core/phrases";
import type { Passage } from "@/lib/core/span";
import { PARTICULAR, STRAP } from "./cues";
import { isBareStatement } from "./plain";
import type { Story } from "./story";

export const VAULT = anyOf("(?:vault|vlt|strong ?room|main safe)(?!(?:['’]s)? (?:strap )?log)");
const FACES = "ones|fives|tens|twenties|fifties|hundreds|\\d+s";
const FROM_VAULT = anyOf(
  `(?:from|out of|by|off|ex)[- ](?:the |our |\\w+ (?:in|at) the |(?:this \\w+|today)['’]s )?(?:main |branch |cash )?${VAULT.source}`,
  `${VAULT.source}(?:['’]s)?[- ](?:\\w+ ){0,2}?(?:issued?|sent|gave|sold|supplied|banded|strapped|sealed|made|packed|wrapped|handed|brought|delivered|stamp\\w*|initials|seal|straps?|bundles?|buy|stock|delivery|mistake|error|fault|${FACES})`,
  `(?:banded|strapped|made up|packed|wrapped|originated) (?:\\w+ )?(?:in|at) the ${VAULT.source}`,
);
const MAY_MEAN_VAULT = anyOf(
  "downstairs|float|treasury|reserve|(?:head|chief) (?:teller|cashier)|cash (?:room|office)",
);
const IT_CAME = anyOf("it|that|(?:this|the(?: \\w+)?|bad|wrong|odd) one|they|those|these|came|issued|received", FACES);
const CHANGED_HANDS = anyOf(
  "theirs|from|issued|came|received|bought|brought|handed|gave|got|drew|sent|supplied|delivered|stamp\\w*|initial\\w*",
);
const FROM_ELSEWHERE = anyOf("customer|myself|my own|paid in|deposit\\w*|I (?:made|banded|strapped|wrapped|put)");

export interface Origin {
  /** The sentence that says so. */
  stated?: Passage;
  /** A sentence that may say so, or may not. */
  unclear?: Passage;
}

export function originIn(story: Story): Origin {
  const { block } = story;
  const speaksOfStrap = (sentence: Passage) => STRAP.test(sentence.text);
  const isAccount = (sentence: Passage) =>
    PARTICULAR.test(sentence.text) || !/\b(?:straps\s+are|each|every|always)\b/i.test(sentence.text);
  const cues = findAll(FROM_VAULT, block).filter((cue) => isAccount(story.sentenceOf(cue)));
  if (!block.typed && !cues.some((cue) => PARTICULAR.test(story.sentenceOf(cue).text))) return {};
  const stated = cues.find((cue) => {
    const sentence = story.sentenceOf(cue);
    // What follows may deny something else: "the strap from the vault is not twenties".
    const stance = stanceOf(story.between(sentence.start, story.clauseOf(cue).end), cue);
    const isAbout = speaksOfStrap(sentence) || IT_CAME.test(sentence.text) || speaksOfStrap(story.around([cue], 1));
    return isAbout && (stance === "fact" || stance === "put-right" || stance === "other-time");
  });
  const accounts = story.sentences.filter(isAccount);
  if (stated) {
    const sentence = story.sentenceOf(stated);
    const isPlain =
      STRAP.test(sentence.text) && isBareStatement(story, { cause: "STRAP-DENOMINATION", operands: story.figures });
    const isOwn = FROM_ELSEWHERE.test(story.between(story.clauseOf(stated).end, block.end).text);
    return { ...(isOwn ? {} : { stated: sentence }), ...(isPlain ? {} : { unclear: sentence }) };
  }
  const isSettled = FROM_ELSEWHERE.test(block.text) && cues.every((cue) => story.isDenied(cue));
  const unclear = accounts.find(({ text }) => {
    const mayBe = VAULT.test(text) || MAY_MEAN_VAULT.test(text) || (speaksOfStrap(block) && CHANGED_HANDS.test(text));
    return mayBe && (!isSettled || (VAULT.test(text) && cues.length === 0));
  });
  return unclear ? { unclear } : {};
}
