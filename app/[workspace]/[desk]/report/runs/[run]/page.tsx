// One run.
import { runPage } from "@/lib/report/pages/run";
import { reportRoute } from "../../report-route";

export const metadata = { title: "Run" };
export default reportRoute<{ run: string }>((report, { run }) => runPage(report, run));
