// What every request passes before Next sees it: the Host and origin checks, the safety headers and the log.
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Logger } from "pino";
import { type Door, refusalAt } from "@/lib/workflow/access/hosts";
import type { Store } from "@/lib/workflow/context";
import { explainFailure } from "@/lib/workflow/failure";

const SAFETY_HEADERS = {
  "Content-Security-Policy":
    "frame-ancestors 'none'; object-src 'none'; base-uri 'none'; form-action 'self'; connect-src 'self'; img-src 'self' data:",
  "X-Frame-Options": "DENY",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
};

function refuse(response: ServerResponse, status: number, message: string): void {
  if (!response.headersSent) response.writeHead(status, { "Content-Type": "application/json", Connection: "close" });
  response.end(JSON.stringify({ message }));
}

export function frontDoor(
  store: Store,
  door: Door,
  log: Logger,
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
): RequestListener {
  return async (request, response) => {
    const startedAt = performance.now();
    const { method = "", url = "", headers } = request;
    // The query is left out of the log: a search may hold a name or a card number.
    const [path = ""] = url.split("?");
    response.on("close", () => {
      const status = response.statusCode;
      const level = status >= 500 ? "error" : status >= 400 ? "warn" : method === "GET" ? "debug" : "info";
      log[level]({ method, path, status, ms: Math.round(performance.now() - startedAt) }, "request");
    });
    response.setHeaders(new Map(Object.entries(SAFETY_HEADERS)));
    // A page cannot see its own address, which sign-in needs in order to lead back to it.
    headers["x-tieout-url"] = url;
    try {
      const refusal = refusalAt(store, door, { method, path, host: headers.host ?? "", origin: headers.origin });
      if (refusal) refuse(response, refusal.status, refusal.message);
      else await handle(request, response);
    } catch (error) {
      log.error(explainFailure(error));
      refuse(response, 500, "The request could not be finished. The server's log has the cause.");
    }
  };
}
