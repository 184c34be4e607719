"use client";
// Prints the page. The theme's print rules drop the sidebar and every button.
import { Printer } from "lucide-react";
import { Button } from "./button";

export function PrintButton() {
  return (
    <Button onClick={() => print()}>
      <Printer /> Print
    </Button>
  );
}
