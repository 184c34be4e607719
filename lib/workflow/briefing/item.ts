// One line of the morning briefing.

export interface Item {
  /** The first needs someone now, and the last is only good to know. */
  urgency: "now" | "today" | "later";
  text: string;
  /** Under the desk's address, with its query: where the records behind the figure are. */
  page: string;
  /** The first few of them. */
  examples?: { label: string; page: string }[];
  hasMore?: boolean;
}

/** One that has been reached. Its text stays the same for as long as it is. */
export type Limit = Pick<Item, "text" | "page">;

export const MOST_EXAMPLES = 4;

export const pageWith = (page: string, query: Record<string, string>) => `${page}?${new URLSearchParams(query)}`;

export const recordPage = (id: string) => `queue/${encodeURIComponent(id)}`;

/** Nothing for an empty list. */
export function itemOf<One>(
  list: readonly One[],
  item: Omit<Item, "examples">,
  example: (one: One) => { label: string; page: string },
): Item[] {
  return list.length === 0
    ? []
    : [{ ...item, examples: list.slice(0, MOST_EXAMPLES).map(example), hasMore: list.length > MOST_EXAMPLES }];
}
