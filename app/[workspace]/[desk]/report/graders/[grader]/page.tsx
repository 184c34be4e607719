// One grader.
import { graderPage } from "@/lib/report/pages/grader";
import { reportRoute } from "../../report-route";

export const metadata = { title: "Grader" };
export default reportRoute<{ grader: string }>((report, { grader }) => graderPage(report, grader));
