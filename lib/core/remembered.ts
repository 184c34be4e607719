// Remembers the answers of a pure function that is asked the same few things over and over.

const MOST_KEPT = 2000;

export function remembered<Result, Key = string>(work: (key: Key) => Result): (key: Key) => Result {
  const kept = new Map<Key, { result: Result }>();
  return (key) => {
    const known = kept.get(key);
    if (known) return known.result;
    if (kept.size >= MOST_KEPT) kept.clear();
    const result = work(key);
    kept.set(key, { result });
    return result;
  };
}
