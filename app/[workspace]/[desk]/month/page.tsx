// A desk's month, fit to print, and its closing.
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { viewsOf } from "@/components/desks/registry";
import { monthSchema } from "@/lib/core/calendar";

export const metadata = { title: "Month" };

export default async function MonthPage({ params, searchParams }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  const { Month } = viewsOf(desk.name);
  const query = await searchParams;
  return <Month {...{ context, desk, query }} month={monthSchema.safeParse(query.month).data} />;
}
