// A new password, typed twice, since it cannot be seen.
import { useState } from "react";
import { Input, Labelled } from "@/components/ui/inputs";

export function NewPassword({ label, hint, required }: { label: string; hint: string; required?: boolean }) {
  const [[first, again], setTyped] = useState<[string, string]>(["", ""]);
  const shared = { type: "password", autoComplete: "new-password" };
  return (
    <>
      <Labelled {...{ label, hint }}>
        <Input
          {...{ ...shared, required }}
          name="password"
          minLength={12}
          onChange={({ target }) => setTyped([target.value, again])}
        />
      </Labelled>
      <Labelled label="Type it again">
        <Input
          {...shared}
          ref={(input) => input?.setCustomValidity(first === again ? "" : "The two passwords differ.")}
          onChange={({ target }) => setTyped([first, target.value])}
        />
      </Labelled>
    </>
  );
}
