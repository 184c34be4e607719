// Times and stored sentences as a page shows them. For the server alone: a browser has the zone in its session.
import { pageClock } from "@/actions/gate/zone";
import { type Instant, showInstant } from "@/lib/core/calendar";
import type { Code } from "@/lib/desks/desk";
import { inDeskWords } from "@/lib/desks/wording";

export const showTime = (instant: Instant) => showInstant(instant, pageClock().zone);

export const told = (sentence: string, codes: Code[] = []) => inDeskWords(sentence, codes, pageClock().zone);
