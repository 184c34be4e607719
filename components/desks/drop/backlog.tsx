// Says when a page was drawn before every session had been decided again.
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/core/words";

export function Backlog({ sessions }: { sessions: number }) {
  if (sessions === 0) return null;
  return (
    <Notice tone="warn">
      Still deciding {counted(sessions, "session")}, so this page may change. Reload in a moment.
    </Notice>
  );
}
