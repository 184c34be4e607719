// Downloads a desk's records, or one of its own lists.
import { DownloadButton } from "@/components/shell/download-button";
import { Input, Labelled, Select } from "@/components/ui/inputs";

interface Props {
  desk: string;
  /** One of the desk's own lists, in place of the records. */
  list?: { name: string; label: string };
}

export function ExportButton({ desk, list }: Props) {
  return (
    <DownloadButton
      page={`${desk}/export`}
      label={list ? `Export ${list.label}` : "Export"}
      title={`Export ${list?.label ?? "records"}`}
      description="Leave the dates empty to take them all. The export is noted in the history."
      values={{ list: list?.name ?? "" }}
    >
      <Labelled label="Dated from">
        <Input name="from" type="date" />
      </Labelled>
      <Labelled label="Up to and including">
        <Input name="to" type="date" />
      </Labelled>
      {!list && (
        <Labelled label="Records">
          <Select name="status">
            <option value="">All, each with its status</option>
            <option value="confirmed">Confirmed</option>
            <option value="resolved">Resolved</option>
            <option value="awaiting_approval">Awaiting approval</option>
            <option value="flagged">Flagged</option>
            <option value="waiting">Waiting</option>
            <option value="voided">Voided</option>
            <option value="undone">Of undone imports</option>
          </Select>
        </Labelled>
      )}
    </DownloadButton>
  );
}
