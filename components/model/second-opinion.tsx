// The other reader's answer, where the rules and a model differ.
import { shownChanges } from "@/components/queue/answer-changes";
import { labelOf } from "@/components/queue/code-badge";
import { Card } from "@/components/ui/card";
import { Changes } from "@/components/ui/changes";
import { showMoney } from "@/lib/core/money";
import type { RecordView } from "@/lib/workflow/records/record";
import { TakeButton } from "./take-button";

const READERS = {
  model: { title: "The model reads it differently", take: "Take the model's" },
  rules: { title: "The rules read it differently", take: "Take the rules'" },
};

export function SecondOpinion({
  record: { second, codes, fields },
  editable,
}: {
  record: RecordView;
  editable: boolean;
}) {
  if (!second) return null;
  const { code, listing } = second.outcome;
  const { title, take } = READERS[second.reader];
  const shown = (name: string, value: string) =>
    fields.find((field) => field.name === name)?.choices?.find((choice) => choice.value === value)?.label ??
    (value || "none");
  const read = second.fields.map(({ name, label, before, after }) => ({
    label,
    before: shown(name, before),
    after: shown(name, after),
  }));
  return (
    <Card title={title} actions={editable && <TakeButton changes={second.changes}>{take}</TakeButton>}>
      <div className="space-y-2">
        <Changes changes={read} />
        <p className="border-t pt-2 font-medium">
          {second.answer.length === 0
            ? "The record would be the same."
            : `The record would be: ${labelOf(codes, code)}${listing.pays ? `, ${showMoney(listing.pays)}` : ""}`}
        </p>
        <Changes changes={shownChanges(second.answer, codes)} />
      </div>
    </Card>
  );
}
