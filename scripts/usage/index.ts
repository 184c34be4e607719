// Every command's words and help. These files import only commander, so that help stays instant.
import { evalUsage } from "./eval";
import { importUsage } from "./import";
import { modelUsage } from "./model";
import { serveUsage } from "./serve";
import { supervisionUsage } from "./supervision";
import { upkeepUsage } from "./upkeep";
import { workUsage } from "./work";

export const USAGES = [serveUsage, importUsage, workUsage, supervisionUsage, evalUsage, modelUsage, upkeepUsage];
