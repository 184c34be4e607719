// Labels and titles repeat across a batch, so what is worked out from one is kept.

const MOST_KEPT = 2000;

export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const kept = new Map<string, { result: Result }>();
  return (text) => {
    const entry = kept.get(text) ?? { result: work(text) };
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(text, entry);
    return entry.result;
  };
}
