// A batch's documents as they were understood, the unsure ones first.
import { takeOffer } from "@/actions/import";
import { useAction } from "@/components/shell/use-action";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import { counted, sentenceCase } from "@/lib/core/words";
import type { BookRow } from "@/lib/desks/book";
import { showAmount } from "@/lib/desks/wording";
import type { DocumentsPreview, PreviewedDocument } from "@/lib/workflow/import/uploads/preview";
import { describeFates } from "@/lib/workflow/import/summary";
import { ChangeList, FATE_TONES } from "./change-list";
import { ColumnPicker } from "./column-picker";
import { Notes } from "./notes";
import type { BatchState } from "./use-batch";
import { type ImportDesk, inPageWords, listNames } from "./words";

const ROWS_SHOWN = 8;
const FATES: Record<PreviewedDocument["fate"], string> = {
  ...{ added: "New", joined: "Joined", revised: "Revised" },
  ...{ unchanged: "Already held", outdated: "Already held", needless: "No record" },
};

function FirstDocuments({ desk: { words }, rows }: { desk: ImportDesk; rows: PreviewedDocument[] }) {
  return (
    <div className="rounded-md border">
      <Table label={`The first ${words.document}s`}>
        <thead>
          <tr>
            <th>Id</th>
            <th>{words.subject}</th>
            <th>Date</th>
            <th className="figure">{words.amount}</th>
            <th>Reading</th>
          </tr>
        </thead>
        <tbody className="align-top">
          {rows.map(({ id, subject, date, amount, unsure: [doubt], fate }, place) => (
            <tr key={place}>
              <td title={id} className="max-w-56 truncate font-medium">
                {id}
              </td>
              <td className="max-w-56 truncate">{subject}</td>
              <td className="whitespace-nowrap tabular-nums">{date}</td>
              <td className="figure whitespace-nowrap">{amount && showAmount(amount, words)}</td>
              <td className="w-2/5 space-x-1.5 wrap-anywhere">
                <Badge tone={FATE_TONES[fate]}>{FATES[fate]}</Badge>
                {doubt && <Badge tone="warn">Unsure</Badge>}
                {doubt && <span className="text-muted">{inPageWords(doubt)}</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

function FirstRows({ rows }: { rows: BookRow[] }) {
  const names = [...new Set(rows.flatMap(({ values }) => Object.keys(values)))];
  return (
    <div className="rounded-md border">
      <Table label="The first rows" className="whitespace-nowrap">
        <thead>
          <tr>
            {["row", "date", ...names].map((name) => (
              <th key={name}>{sentenceCase(name)}</th>
            ))}
          </tr>
        </thead>
        <tbody className="tabular-nums">
          {rows.map(({ name, date, values }, place) => (
            <tr key={place}>
              {[name, date, ...names.map((one) => values[one] ?? "–")].map((cell, nth) => (
                <td key={nth} className="max-w-56 truncate">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

function OfferNotice({ offer, state }: { offer: DocumentsPreview["offers"][number]; state: BatchState }) {
  const { run, pending, error } = useAction(takeOffer);
  const take = async () => (await run({ desk: state.batch.desk, name: offer.name })).ok && state.choose({});
  return (
    <Notice
      tone="accent"
      actions={
        <Button aria-busy={pending} onClick={take}>
          {offer.answer}
        </Button>
      }
    >
      {offer.question}{" "}
      {error && (
        <span role="alert" className="font-medium text-bad">
          {error}
        </span>
      )}
    </Notice>
  );
}

export function DocumentsPreviewCard({
  desk,
  documents,
  state,
}: {
  desk: ImportDesk;
  documents: DocumentsPreview;
  state: BatchState;
}) {
  const { files, count, unread, first, tried, fates, tables, refused, warnings } = documents;
  const { rows: book, offers } = documents;
  const held = [
    (count > 0 || book.count === 0) && counted(count, desk.words.document),
    book.count > 0 && counted(book.count, "row"),
  ];
  const unsure = first.filter((each) => each.unsure.length > 0);
  const rows = [...unsure, ...first.filter((each) => each.unsure.length === 0)].slice(0, ROWS_SHOWN);
  const description = [
    `${tried < count ? `Of the first ${tried}: ` : ""}${describeFates(fates)}`,
    unsure.length > 0 && `${unsure.length} unsure`,
    rows.length < first.length && `${rows.length} shown`,
  ];
  return (
    <Card
      title={`${held.filter(Boolean).join(" and ")} in ${counted(files, "file")}`}
      description={count + book.count > 0 && description.filter(Boolean).join(", ")}
    >
      <div className="space-y-3">
        {offers.map((offer) => (
          <OfferNotice key={offer.name} offer={offer} state={state} />
        ))}
        <ChangeList desk={desk} changes={fates.changes} />
        {book.count > 0 && <FirstRows rows={book.first} />}
        {rows.length > 0 && <FirstDocuments desk={desk} rows={rows} />}
        {unread.length > 0 && (
          <Notice>Too large to preview, and read in the import itself: {listNames(unread)}.</Notice>
        )}
        <Notes refused={refused} warnings={warnings} />
        {tables.map(({ uploadId, name, plan }) => (
          <ColumnPicker
            key={uploadId + name}
            title={`Columns of ${name}`}
            plan={plan}
            refused={refused.some(({ where }) => where === name)}
            map={state.batch.choices.map}
            onChange={(map) => state.choose({ map })}
            typed={{ values: state.batch.choices.set ?? {}, onChange: (set) => state.choose({ set }) }}
          >
            {desk.withLedger && (
              <Button size="sm" className="ml-1" onClick={() => state.markAs(uploadId, "ledger")}>
                This file is a ledger
              </Button>
            )}
          </ColumnPicker>
        ))}
      </div>
    </Card>
  );
}
