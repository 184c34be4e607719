// The report as a set of files: which pages are written, what each is called, and what is left out of them.
import { digest } from "@/lib/evals/digest";
import type { Block, ReportPage } from "../blocks";
import { casePage } from "../pages/case";
import { comparePage } from "../pages/compare";
import { documentPage } from "../pages/document";
import { graderPage } from "../pages/grader";
import { overviewPage } from "../pages/overview";
import { runPage } from "../pages/run";
import { stepPage } from "../pages/step";
import { reportPaths } from "../paths";
import { openReport, type Report, runNamed } from "../report";
import { STEPS } from "../steps";
import { pageHtml } from "./html";

/** The parts of an address that choose another page. A link with a filter leads to the whole list. */
const CHOICES = ["arm", "first", "grading", "id", "matrix", "page", "room", "second"];
const OF_ONE_DOCUMENT = /"href":"[^"]*\/report\/(?:runs\/[^"/]+\/case|document)\?/;

const LEFT_OUT: Block = {
  kind: "notice",
  tone: "neutral",
  title: "Documents are left out",
  text: "The documents, their records and the model's calls are not in this copy of the report.",
};

/** A block goes whole when anything in it shows a document or a call, or leads to one. */
function isOfDocuments(block: Block): boolean {
  if (block.kind === "beside") return block.sides.flat().some(isOfDocuments);
  if (block.kind === "call" || (block.kind === "text" && block.form === "document")) return true;
  return OF_ONE_DOCUMENT.test(JSON.stringify(block));
}

function withoutDocuments(page: ReportPage): ReportPage {
  const blocks = page.blocks.filter((block) => !isOfDocuments(block));
  return blocks.length < page.blocks.length ? { ...page, blocks: [...blocks, LEFT_OUT] } : page;
}

/** A fault or a warning may name a file or quote it, and a live record's id is the document's own. */
function discreet(report: Report): Report {
  const corpora = report.corpora.map((corpus) => ({
    ...corpus,
    gate: corpus.gate && { ...corpus.gate, faults: corpus.gate.faults.map(() => "A fault in the key.") },
    refused: corpus.refused.map(() => ({ where: "A file", cause: "It was refused." })),
    warnings: [],
  }));
  return { ...report, corpora, recordsRead: () => [] };
}

function pageAt(report: Report, [first, name = "", last]: string[]): ReportPage | null {
  if (first === undefined) return overviewPage(report);
  if (first === "runs") return (last ? casePage : runPage)(report, name);
  if (first === "graders") return graderPage(report, name);
  if (first === "compare") return comparePage(report);
  return first === "document" ? documentPage(report) : stepPage(report, first);
}

export interface SiteOptions {
  documents: boolean;
  /** The day that it is written on. */
  date: string;
}

/** Every page that the overview leads to on its own corpus, by file name, and the pictures that they show. */
export function staticSite(whole: Report, { documents, date }: SiteOptions) {
  const evidence = documents ? whole : discreet(whole);
  const corpus = whole.corpus ? String(whole.corpus.id) : undefined;
  const base = reportPaths(whole.workspace, whole.desk.name).overview();
  const wanted = new Map<string, { path: string[]; query: Record<string, string> }>();
  const pictures = new Set<string>();

  function fileOf(href: string): string | null {
    const { pathname, searchParams } = new URL(href, "http://localhost");
    if (!`${pathname}/`.startsWith(`${base}/`) || (searchParams.get("corpus") ?? corpus) !== corpus) return null;
    const path = pathname.slice(base.length).split("/").slice(1).map(decodeURIComponent);
    const [first = "index", name = "", last] = path;
    if (first === "pictures") {
      pictures.add(name);
      return name;
    }
    const isShown = documents && (first === "document" || runNamed(whole, name)?.corpus.id === whole.corpus?.id);
    if (searchParams.has("slot") || ((last || first === "document") && !isShown)) return null;
    const chosen = [...searchParams].filter(([key]) => CHOICES.includes(key)).sort();
    const words = [first, ...path.slice(1), ...(chosen.length > 0 ? [digest(chosen).slice(0, 12)] : [])];
    const file = `${words.join("-").replace(/[^\w-]/g, "_")}.html`;
    if (!wanted.has(file)) wanted.set(file, { path, query: Object.fromEntries(chosen) });
    return file;
  }

  const steps = [
    { title: "Overview", href: base },
    ...STEPS.map(({ slug, title }) => ({ title, href: `${base}/${slug}` })),
  ];
  const frame = { heading: `Tieout · ${whole.desk.title} · ${whole.workspace} · ${date}`, steps, fileOf };
  const pages = new Map<string, string>();
  fileOf(base);
  // A Map's iterator also visits what is added while it runs.
  for (const [file, { path, query }] of wanted) {
    const page = pageAt(openReport(evidence, { ...query, corpus }), path) ?? {
      title: "Not in this report",
      blocks: [],
    };
    pages.set(file, pageHtml(documents ? page : withoutDocuments(page), frame));
  }
  return { pages, pictures: [...pictures] };
}
