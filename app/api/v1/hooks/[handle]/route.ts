// POST /api/v1/hooks/HANDLE: a provider's webhook. Its signature stands in place of a token.
import { refusalResponse } from "@/actions/gate";
import { receive } from "@/lib/workflow/connections/receive";
import { sharedStore } from "@/lib/workflow/context";

export async function POST(request: Request, { params }: { params: Promise<{ handle: string }> }): Promise<Response> {
  try {
    const { status, message } = await receive(sharedStore(), (await params).handle, request);
    return Response.json({ message }, { status });
  } catch (error) {
    return refusalResponse(error);
  }
}
