// One document of a corpus.
import { documentPage } from "@/lib/report/pages/document";
import { reportRoute } from "../report-route";

export const metadata = { title: "Document" };
export default reportRoute(documentPage);
