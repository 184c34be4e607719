// The list of a page's keys.
import { Keyboard } from "lucide-react";
import { Fragment, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Kbd } from "@/components/ui/kbd";
import { useKeys } from "@/components/ui/use-keys";

export function KeysButton({ keys }: { keys: Record<string, string> }) {
  const [shown, setShown] = useState(false);
  useKeys({ "?": () => setShown(true) });
  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        aria-label="Keys"
        title="Keys (?)"
        className="pointer-coarse:hidden"
        onClick={() => setShown(true)}
      >
        <Keyboard />
      </Button>
      {shown && (
        <Dialog title="Keys" description="They sleep while you type." onClose={() => setShown(false)}>
          <dl className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-2">
            {Object.entries(keys).map(([key, meaning]) => (
              <Fragment key={key}>
                <dt className="flex justify-end">
                  <Kbd>{key}</Kbd>
                </dt>
                <dd>{meaning}</dd>
              </Fragment>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
