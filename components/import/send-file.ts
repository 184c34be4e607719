// Sends one file to a route that takes uploads. It uses XMLHttpRequest, since `fetch` reports no upload progress.
import { z } from "zod";
import type { Upload } from "@/lib/workflow/import/uploads/staging";

const replySchema = z.union([z.object({ id: z.string(), name: z.string() }), z.object({ message: z.string() })]);
const NO_ANSWER = { message: "It did not reach the server. Check that it is a file and that Tieout is running." };

export function sendFile(
  address: string,
  file: File,
  onSent: (bytes: number) => void,
  query: Record<string, string> = {},
): Promise<Upload | { message: string }> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", `${address}?${new URLSearchParams({ ...query, name: file.name, size: String(file.size) })}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded }) => onSent(loaded);
    request.onloadend = () => resolve(replySchema.safeParse(request.response).data ?? NO_ANSWER);
    request.send(file);
  });
}
