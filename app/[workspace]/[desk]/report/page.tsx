// The report's overview.
import { overviewPage } from "@/lib/report/pages/overview";
import { reportRoute } from "./report-route";

export const metadata = { title: "Report" };
export default reportRoute(overviewPage);
