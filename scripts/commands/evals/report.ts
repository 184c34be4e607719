// `tieout report`: a desk's report as static pages.
import path from "node:path";
import { z } from "zod";
import { counted } from "@/lib/core/words";
import { typedSchema } from "@/lib/report/assumptions";
import { measuredDesk } from "@/lib/workflow/evals/measured";
import { saveAssumptions } from "@/lib/workflow/report/assumptions";
import { writeReport } from "@/lib/workflow/report/write";
import { fillSampleRuns } from "@/lib/workflow/sample";
import { commonOptionsSchema, openContext, parseOptions, tell } from "../terminal";

const optionsSchema = commonOptionsSchema
  .extend({ out: z.string().min(1), corpus: z.string().optional(), documents: z.boolean().default(false) })
  .catchall(z.string());

export async function reportCommand(desk: string, given: unknown): Promise<void> {
  const { workspace, out, corpus, documents, ...figures } = parseOptions(optionsSchema, given);
  const typed = parseOptions(typedSchema, figures);
  measuredDesk(desk);
  const context = await openContext(workspace);
  await fillSampleRuns(context, desk);
  saveAssumptions(context, desk, typed);
  const pages = writeReport(context, desk, { out, corpus, documents });
  tell(
    `Wrote ${counted(pages, "page")}, ${documents ? "with" : "without"} the documents. Open ${path.join(out, "index.html")}`,
  );
}
