"use client";
// Copies a piece of text, such as a charge id or a command.
import { Copy } from "lucide-react";
import { Button } from "./button";
import { toast } from "./toast";

export function CopyButton({ text, label = `Copy ${text}` }: { text: string; label?: string }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast(`Copied ${text}`);
    } catch {
      toast("The browser allows copying only over HTTPS or on this computer. Select the text instead.", {
        tone: "bad",
      });
    }
  }
  return (
    <Button variant="ghost" size="icon" aria-label={label} title={label} onClick={copy}>
      <Copy />
    </Button>
  );
}
