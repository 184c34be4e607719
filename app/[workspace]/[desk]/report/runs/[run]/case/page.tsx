// One case, or one probe pair, of a run.
import { casePage } from "@/lib/report/pages/case";
import { reportRoute } from "../../../report-route";

export const metadata = { title: "Case" };
export default reportRoute<{ run: string }>((report, { run }) => casePage(report, run));
