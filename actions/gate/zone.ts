// The time zone of the page that is being drawn. The gate notes it, so that no view has to hand it down.
import { cache } from "react";

export const pageClock = cache(() => ({ zone: "UTC" }));
