// Every command's words and help. These files import only commander and plain data, so that help stays instant.
import { connectionsUsage } from "./connections";
import { evalUsage } from "./eval";
import { importUsage } from "./import";
import { modelUsage } from "./model";
import { serveUsage } from "./serve";
import { supervisionUsage } from "./supervision";
import { upkeepUsage } from "./upkeep";
import { workUsage } from "./work";

export const USAGES = [
  serveUsage,
  importUsage,
  workUsage,
  supervisionUsage,
  connectionsUsage,
  evalUsage,
  modelUsage,
  upkeepUsage,
];
