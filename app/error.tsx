"use client";
// A page that failed. The cause stays in the server's log, under the reference shown here.
import { DeadEnd } from "@/components/shell/dead-end";
import { Button } from "@/components/ui/button";

export default function ErrorPage({ error }: { error: Error & { digest?: string } }) {
  return (
    <DeadEnd title="This page could not be shown" action={<Button onClick={() => location.reload()}>Try again</Button>}>
      What you have confirmed is saved. If this happens again, the cause is in the output of <code>tieout serve</code>
      {error.digest && ` under ${error.digest}`}.
    </DeadEnd>
  );
}
