// How far long work has come.
import clsx from "clsx";

/** A null total means that the end is not known yet. */
export function Progress({ label, done, total }: { label: string; done: number; total: number | null }) {
  const percent = total ? Math.min(100, Math.round((100 * done) / total)) : undefined;
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent} className="h-1.5 rounded-full bg-hover">
      <div
        className={clsx(
          "h-full rounded-full bg-accent-solid transition-[width]",
          percent === undefined && "opacity-50 motion-safe:animate-pulse",
        )}
        style={{ width: `${percent ?? 100}%` }}
      />
    </div>
  );
}
