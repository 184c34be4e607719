// The HTTP API's OpenAPI description. It holds no data, so it needs no token.
import { z } from "zod";
import { DESKS } from "@/lib/desks/registry";
import packageJson from "@/package.json";
import * as contract from "../contract";

const DESK = { name: "desk", in: "path", required: true, schema: { enum: DESKS.map(({ name }) => name) } };
const FILE = {
  required: true,
  description: "The file's own bytes, with a Content-Length.",
  content: Object.fromEntries(Object.keys(contract.EXTENSIONS).map((type) => [type, {}])),
};

/** Any JSON value is a recursive schema, whose `$ref` would not resolve inside this document. */
function jsonSchemaOf(schema: z.ZodType) {
  const { $schema: _dialect, $defs: _recursive, ...described } = z.toJSONSchema(schema, { io: "input" });
  return JSON.parse(JSON.stringify(described, (_, value) => (value?.$ref ? {} : value)));
}

const reply = (description: string, schema: z.ZodType) => ({
  description,
  content: { "application/json": { schema: jsonSchemaOf(schema) } },
});

function operation(operationId: string, summary: string, query: z.ZodObject, answer: z.ZodType, takesFile: boolean) {
  const refusal = (description: string) => reply(description, contract.refusalReplySchema);
  return {
    operationId,
    summary,
    parameters: Object.entries(query.shape).map(([name, schema]) => ({
      name,
      in: "query",
      description: schema.description,
      schema: jsonSchemaOf(schema),
    })),
    requestBody: takesFile ? FILE : undefined,
    responses: {
      200: reply("Done.", answer),
      400: refusal("The request is wrong. Nothing has changed."),
      401: refusal("No valid token."),
      403: refusal("The token's role is too low."),
      422: takesFile
        ? reply("Some of it was refused, each piece with its cause. The rest was kept.", answer)
        : undefined,
      503: refusal("The store is full or busy. Send it again later."),
    },
  };
}

export function GET(): Response {
  return Response.json({
    openapi: "3.1.0",
    info: {
      title: "Tieout",
      version: packageJson.version,
      description: "A token belongs to one workspace. A repeated delivery changes nothing.",
    },
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    paths: {
      "/api/v1/{desk}/documents": {
        parameters: [DESK],
        post: operation(
          "workDocuments",
          "Work one file",
          contract.documentsQuerySchema,
          contract.documentsReplySchema,
          true,
        ),
      },
      "/api/v1/{desk}/records": {
        parameters: [DESK],
        get: operation(
          "listRecords",
          "List records in order of arrival",
          contract.recordsQuerySchema,
          contract.recordsReplySchema,
          false,
        ),
      },
      "/api/v1/hooks/{handle}": {
        parameters: [{ name: "handle", in: "path", required: true, schema: { type: "string" } }],
        post: {
          operationId: "receiveWebhook",
          summary: "Take a provider's signed event, at the path that `tieout source add` gave",
          security: [],
          responses: {
            200: { description: "Stored, or passed over." },
            "4XX": { description: "No such source, a wrong or stale signature, or over 1 MB. Nothing is stored." },
            503: { description: "It could not be stored. Send it again later." },
          },
        },
      },
      "/api/v1/ledger": {
        post: operation(
          "importLedger",
          "Import one ledger file",
          contract.ledgerQuerySchema,
          contract.ledgerReplySchema,
          true,
        ),
      },
    },
  });
}
