// Builds one pattern from a vocabulary of phrases.

/** Any of the patterns, as whole words in any letter case. A space stands for any white space, since text is wrapped. */
export function anyOf(...patterns: string[]): RegExp {
  const choices = patterns.join("|").replaceAll(" ?", "\\s*").replaceAll(" ", "\\s+");
  return new RegExp(`(?<!\\w(?=\\w))(?:${choices})(?!\\w)`, "i");
}
