// A closed month's pack, as it was written then.
import { route } from "@/actions/gate";
import { download } from "@/app/download";
import { InputError } from "@/lib/core/problem";
import { closingsOf } from "@/lib/workflow/months/closed";
import { packName, packOf } from "@/lib/workflow/months/closable";

export const GET = route("viewer", (context, { url }, { desk }) => {
  const wanted = new URL(url).searchParams.get("fingerprint");
  const closing = closingsOf(context, desk).find(({ fingerprint }) => fingerprint === wanted);
  if (!closing) throw new InputError("This desk has no pack with that fingerprint.");
  return download(packName(context, desk, closing.month), "application/zip", packOf(context, closing));
});
