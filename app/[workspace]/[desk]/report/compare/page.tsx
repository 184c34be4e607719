// Two runs, side by side.
import { comparePage } from "@/lib/report/pages/compare";
import { reportRoute } from "../report-route";

export const metadata = { title: "Compare two runs" };
export default reportRoute(comparePage);
