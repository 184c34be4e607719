// An address that leads nowhere.
import { DeadEnd } from "@/components/shell/dead-end";
import { ButtonLink } from "@/components/ui/button";

export default function NotFound() {
  return (
    <DeadEnd title="Nothing at this address" action={<ButtonLink href="/">Go to the queue</ButtonLink>}>
      No workspace, desk or record has this name. Check the address: a record belongs to one workspace only.
    </DeadEnd>
  );
}
