"use client";
// A time zone's name, which the browser completes as it is typed.
import { type ComponentProps, useId, useState } from "react";
import { Input } from "./inputs";

export const browserZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function ZoneInput(props: ComponentProps<"input">) {
  const list = useId();
  // Listed only once they are wanted, since a server and a browser know different ones.
  const [zones, setZones] = useState<string[]>([]);
  const offer = () => setZones([...new Set([browserZone(), "UTC", ...Intl.supportedValuesOf("timeZone")])]);
  return (
    <>
      <Input
        list={list}
        autoCapitalize="none"
        spellCheck={false}
        placeholder="Type a city"
        onFocus={offer}
        {...props}
      />
      <datalist id={list}>
        {zones.map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </>
  );
}
