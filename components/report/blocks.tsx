// Draws any block of any report page.
import clsx from "clsx";
import { CallView } from "@/components/model/call-view";
import { Notice } from "@/components/ui/notice";
import { Pairs } from "@/components/ui/stat";
import type { Block, Prose } from "@/lib/report/blocks";
import { Assumptions } from "./assumptions";
import { PickerForm, Tabs } from "./choices";
import { FigureRow, Stations, Tiles } from "./figures";
import { Bars, Calculator } from "./lazy";
import { Panel } from "./panel";
import { SaveCorpus } from "./save-corpus";
import { TableView } from "./table-block";
import { TextView } from "./text-block";
import { WatchRun } from "./watch-run";
import { isDash, Words } from "./words";

/** What the controls among the blocks need to know. */
export interface Seat {
  desk: string;
  admin: boolean;
}

export function Bullets({ items }: { items: Prose[] }) {
  return (
    <ul className="list-disc space-y-1 pl-4 marker:text-line-strong">
      {items.map((item, at) => (
        <li key={at}>
          <Words prose={item} />
        </li>
      ))}
    </ul>
  );
}

function BlockView({ block, seat }: { block: Block; seat: Seat }) {
  switch (block.kind) {
    case "figures":
      return <FigureRow {...block} />;
    case "table":
      return <TableView block={block} />;
    case "text":
      return <TextView block={block} />;
    case "tabs":
      return <Tabs {...block} />;
    case "picker":
      return <PickerForm {...block} />;
    case "tiles":
      return <Tiles {...block} />;
    case "watch-run":
      return <WatchRun {...block} {...seat} />;
    case "save-corpus":
      return <SaveCorpus {...block} {...seat} />;
    case "assumptions":
      return <Assumptions {...block} {...seat} />;
    case "notice":
      return (
        <Notice tone={block.tone} title={block.title}>
          <Words prose={block.text} />
        </Notice>
      );
    case "pairs":
      return (
        <Panel block={block}>
          <Pairs pairs={block.pairs.map(([label, value]) => ({ label, value: <Words prose={value} /> }))} />
        </Panel>
      );
    case "list":
      return (
        <Panel block={block}>
          <Bullets items={block.items} />
        </Panel>
      );
    case "chart":
      return (
        <Panel block={block}>
          <Bars {...block} />
        </Panel>
      );
    case "call":
      return (
        <Panel flush block={block}>
          <div className="p-4">
            <CallView whole call={block.call} failure={block.failure} />
          </div>
        </Panel>
      );
    case "stations": {
      const dashes = block.stations.flatMap(({ marks }) => marks.map(({ value }) => value)).filter(isDash);
      return (
        <Panel block={block} commands={[...new Set(dashes.map(({ command }) => command))]}>
          <Stations stations={block.stations} />
        </Panel>
      );
    }
    case "picture":
      return (
        <Panel block={block}>
          <img
            src={block.href}
            alt={block.title}
            width={block.width}
            height={block.height}
            className="mx-auto h-auto w-full max-w-4xl rounded-md border border-line-strong shadow-raised print:shadow-none"
          />
        </Panel>
      );
    case "calculator":
      return (
        <Panel block={{ title: "Calculator", source: block.source }}>
          <Calculator bases={block.bases} documents={block.documents} />
        </Panel>
      );
    case "beside": {
      const sides = block.sides.filter(({ length }) => length > 0);
      const even = sides.every(([only, more]) => !more && (only?.kind === "list" || only?.kind === "pairs"));
      // A print-out needs its columns unbroken.
      const printOut = sides.length === 2 && sides[0]?.[0]?.kind === "text";
      return sides.length === 0 ? null : (
        <div
          className={clsx(
            "grid gap-4 lg:auto-cols-fr lg:grid-flow-col",
            !even && "items-start",
            printOut && "lg:grid-cols-[3fr_2fr]",
          )}
        >
          {sides.map((side, at) => (
            <div key={at} className="grid min-w-0 grid-cols-1 gap-4">
              <Blocks blocks={side} seat={seat} />
            </div>
          ))}
        </div>
      );
    }
  }
}

/** Saving a corpus adds blocks above its own form, which must keep what it has to say. */
function keyOf(block: Block, at: number): string {
  return block.kind === "save-corpus" ? block.kind : `${at} ${"title" in block && block.title}`;
}

export function Blocks({ blocks, seat }: { blocks: Block[]; seat: Seat }) {
  // Keyed by title as well, so that a table's search and page start afresh when a tab changes what it lists.
  return blocks.map((block, at) => <BlockView key={keyOf(block, at)} block={block} seat={seat} />);
}
