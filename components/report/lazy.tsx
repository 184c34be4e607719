"use client";
// The blocks that need Recharts, loaded only by the pages that have one.
import dynamic from "next/dynamic";

export const Bars = dynamic(async () => (await import("./bars")).Bars);
export const Calculator = dynamic(async () => (await import("./calculator")).Calculator);
