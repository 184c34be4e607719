// A past in which people have agreed with the engine.
import { saveSuggestion } from "@/db/rules";

/** Stands in for decisions that would take seconds to make one by one. They have no records of their own. */
export function earnRule({ store, workspace }, code, decisions = 381) {
  const agreed = { workspaceId: workspace.id, desk: "alerts", code, sums: "[]", answer: "", clean: true, eventId: 0 };
  store.write(() => {
    for (let nth = 1; nth <= decisions; nth++)
      saveSuggestion(store, { ...agreed, recordId: -(workspace.id * 10_000 + nth), verdict: "agreed" });
  });
}
