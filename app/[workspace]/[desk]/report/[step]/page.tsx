// One of the report's 14 steps.
import type { DeskPageProps } from "@/app/desk-page";
import { stepPage } from "@/lib/report/pages/step";
import { STEPS } from "@/lib/report/steps";
import { reportRoute } from "../report-route";

export async function generateMetadata({ params }: DeskPageProps<{ step: string }>) {
  const { step } = await params;
  return { title: STEPS.find(({ slug }) => slug === step)?.title };
}

export default reportRoute<{ step: string }>((report, { step }) => stepPage(report, step));
