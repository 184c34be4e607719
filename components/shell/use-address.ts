// Keeps a page's filters in its address, so that a list can be bookmarked, shared and gone back to.
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useTransition } from "react";

export function useAddress() {
  const [router, pathname, current] = [useRouter(), usePathname(), useSearchParams()];
  const [loading, startTransition] = useTransition();

  /** An empty value removes its filter. Any change leads to the first page unless it names another. */
  function change(filters: Record<string, string>) {
    const next = new URLSearchParams(current);
    for (const [name, value] of Object.entries({ page: "", after: "", ...filters })) {
      if (value === "") next.delete(name);
      else next.set(name, value);
    }
    startTransition(() =>
      router.replace(next.size > 0 ? `${pathname}?${next}` : pathname, { scroll: "page" in filters }),
    );
  }
  return { change, loading };
}
