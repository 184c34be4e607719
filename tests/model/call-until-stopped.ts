// A process that calls the provider on four workers until the cap stops it, and prints how many replies it got.
import { z } from "zod";
import { connect, ProviderStop } from "@/lib/model/provider";
import { contextOf, sharedStore } from "@/lib/workflow/context";
import { ask } from "@/lib/workflow/model/ask";
import { loadSettings } from "@/lib/workflow/settings";
import { ensureWorkspace } from "@/lib/workflow/workspaces";

const MOST_CALLS = 100;

const context = contextOf(sharedStore(), ensureWorkspace(sharedStore(), `own-${process.pid}`), "Ada");
const provider = await connect(loadSettings());
const parts = [{ name: "document", role: "user", text: `From process ${process.pid}` }];
const question = {
  prompt: { parts, replySchema: z.object({}), maxOutputTokens: 9, names: [], withheld: [] },
  answer() {},
};

let [asked, answered] = [0, 0];
async function worker() {
  try {
    while (asked < MOST_CALLS) {
      await ask(context, provider, question, { owner: "run:1", slot: String(asked++) });
      answered++;
    }
  } catch (error) {
    if (!(error instanceof ProviderStop)) throw error;
  }
}
await Promise.all([worker(), worker(), worker(), worker()]);
process.stdout.write(String(answered));
