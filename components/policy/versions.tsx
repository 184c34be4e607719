// Every version that a policy has had, with what each one changed.
import Link from "next/link";
import { showTime } from "@/components/shell/page-words";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Changes } from "@/components/ui/changes";
import type { PolicyVersion } from "@/lib/workflow/supervision/policy";
import { differences } from "@/lib/desks/policy-differences";
import type { PolicyBody, Setting } from "@/lib/desks/policy-settings";

interface Props {
  settings: Setting[];
  /** Newest first. */
  versions: PolicyVersion<PolicyBody>[];
}

export function Versions({ settings, versions }: Props) {
  return (
    <Card flush title="Versions">
      <ol className="divide-y">
        {versions.map(({ version, policy, actor, at }, index) => {
          const earlier = versions[index + 1];
          return (
            <li key={version} className="space-y-1 px-4 py-2.5 text-xs">
              <p className="flex items-center justify-between">
                <span className="text-sm font-medium">Version {version}</span>
                {index === 0 ? (
                  <Badge tone="good">In force</Badge>
                ) : (
                  <Link href={`?from=${version}`} prefetch={false} className="link">
                    Open<span className="sr-only"> version {version}</span> in the form
                  </Link>
                )}
              </p>
              <p className="text-muted">
                {actor}, {showTime(at)}
              </p>
              {earlier ? <Changes changes={differences(settings, earlier.policy, policy)} /> : <p>The first policy.</p>}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
