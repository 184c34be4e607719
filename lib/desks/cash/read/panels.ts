// Cuts a print-out into its panels.
import { linesOf, type Passage } from "@/lib/core/span";
import { type Panel, panelSchema } from "../codes";

export interface Panels {
  /** The lines above the first heading. */
  top: Passage[];
  /** A panel that is printed and empty has an entry with no lines. */
  lines: Map<Panel, Passage[]>;
  headings: Map<Panel, Passage>;
  repeated: Panel[];
}

const LONGEST_HEADING = 200;
const NUMBERED = /^[\s=#*[-]*panel\s*(\d)(?:\s*of\s*\d)?(?!\d)(.*)$/i;
const SEPARATED = /^\s*(?:$|[^\p{L}\d\s,'’])/u;
const TITLES: Record<Panel, RegExp> = {
  header: /^\W*balancing\s+header/i,
  count: /^\W*denomination\s+count/i,
  entries: /^\W*(?:teller\s+)?transaction\s+log/i,
  vault: /^\W*(?:buy\W+sell|vault\s+transfers)/i,
  transit: /^\W*in\s+transit/i,
  adjustments: /^\W*adjustments/i,
  notes: /^\W*operations?\s+notes/i,
  register: /^\W*(?:branch\s+)?difference\s+register/i,
};

export function indentOf({ text }: Passage): number {
  return text.length - text.trimStart().length;
}

/** The title outranks the number, which changes where a branch leaves a panel out. "Panel 2 lists…" is a sentence. */
function panelHeadedBy({ text }: Passage): Panel | undefined {
  const [, number, title = ""] = (text.length <= LONGEST_HEADING && NUMBERED.exec(text)) || [];
  if (number === undefined) return undefined;
  const titled = panelSchema.options.find((panel) => TITLES[panel].test(title));
  const isHeading = SEPARATED.test(title) || title === title.toUpperCase();
  return titled ?? (isHeading ? panelSchema.options[Number(number) - 1] : undefined);
}

export function splitPanels(text: string): Panels {
  const panels: Panels = { top: [], lines: new Map(), headings: new Map(), repeated: [] };
  let open = panels.top;
  let margin = Infinity;
  for (const line of linesOf(text).filter((each) => /[\p{L}\d]/u.test(each.text))) {
    // Whatever is typed into a panel is indented, so a note cannot open a panel of its own.
    const panel = indentOf(line) <= margin + 1 ? panelHeadedBy(line) : undefined;
    if (!panel) {
      open.push(line);
      continue;
    }
    margin = Math.min(margin, indentOf(line));
    if (panels.lines.has(panel) && !/cont(?:inued|['’]?d|\.)/i.test(line.text)) panels.repeated.push(panel);
    open = panels.lines.get(panel) ?? [];
    panels.lines.set(panel, open);
    if (!panels.headings.has(panel)) panels.headings.set(panel, line);
  }
  return panels;
}
