// Imports point one way: app and scripts, then workflow, then the rest, then core.
const rule = (name, from, to) => ({ name, severity: "error", from, to });
const PROJECT = "^(actions|app|components|db|lib|scripts)/";
const VALUES_ONLY = { dependencyTypesNot: ["type-only"] };

module.exports = {
  forbidden: [
    rule("core-stands-alone", { path: "^lib/core/" }, { path: PROJECT, pathNot: "^lib/core/" }),
    rule("language-knows-no-desk", { path: "^lib/language/" }, { path: PROJECT, pathNot: "^lib/(core|language)/" }),
    rule(
      "desks-import-only-pure-code",
      { path: "^lib/desks/" },
      { path: PROJECT, pathNot: "^lib/(core|language|desks)/" },
    ),
    rule("pure-code-has-no-io", { path: "^lib/(core|language|desks)/" }, { dependencyTypes: ["core"] }),
    rule(
      "no-desk-knows-another",
      { path: "^lib/desks/([^/]+)/" },
      { path: "^lib/desks/[^/]+/", pathNot: "^lib/desks/($1|check-key)/" },
    ),
    rule(
      "label-gate-is-independent",
      { path: "^lib/desks/(check-key|[^/]+/check-key)" },
      { path: PROJECT, pathNot: "/check-key", ...VALUES_ONLY },
    ),
    rule(
      "only-workflow-reaches-the-store",
      { path: PROJECT, pathNot: "^(db|lib/workflow|scripts/(bench|soak))/" },
      { path: "^db/", ...VALUES_ONLY },
    ),
    rule(
      "only-db-writes-sql",
      { path: PROJECT, pathNot: "^(db|scripts/(bench|soak))/" },
      { path: "node_modules/(drizzle-orm|better-sqlite3)/" },
    ),
    rule(
      "nothing-below-imports-workflow",
      { path: "^(db|lib)/", pathNot: "^lib/workflow/" },
      { path: "^lib/workflow/" },
    ),
    rule("nothing-below-imports-the-top", { path: "^(db|lib)/" }, { path: "^(actions|app|components|scripts)/" }),
    rule(
      "only-model-calls-out",
      { path: PROJECT, pathNot: "^lib/model/" },
      { path: "node_modules/(openai|@anthropic-ai)/" },
    ),
    rule(
      "only-connections-reach-out",
      { path: PROJECT, pathNot: "^lib/connections/" },
      { path: "node_modules/(imapflow|nodemailer|stripe|standardwebhooks)/" },
    ),
    rule("no-cycles", { path: PROJECT }, { circular: true }),
    rule("nothing-imports-the-routes", { path: PROJECT, pathNot: "^app/" }, { path: "^app/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
  },
};
