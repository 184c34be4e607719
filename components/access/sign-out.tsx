// The way out.
import { Button } from "@/components/ui/button";

export function SignOut() {
  return (
    <form method="post" action="/api/sign-out">
      <Button type="submit">Sign out</Button>
    </form>
  );
}
