// A labelled value that is written as prose. Until prose is read, such a value is missing.
import type { Money } from "@/lib/core/money";
import type { Setting } from "../draft";
import type { SettledDate } from "./dates";

export const soleAmount = (_text: string, _setting: Setting): Money | null => null;
export const soleCard = (_text: string, _setting: Setting): string | null => null;
export const soleDate = (_text: string, _setting: Setting): SettledDate | null => null;
