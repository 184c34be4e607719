// What sources have refused, each with its cause.
import { dismissRefusedAction, retryRefusedAction } from "@/actions/connections";
import { showTime } from "@/components/shell/page-words";
import { Card } from "@/components/ui/card";
import { ActionsHead, Table } from "@/components/ui/table";
import type { Refused } from "@/lib/workflow/connections/refused";
import { ActButton } from "./act-button";

function Choices({ ids, on }: { ids: number[]; on?: string }) {
  return (
    <>
      <ActButton
        action={retryRefusedAction}
        input={{ ids }}
        on={on}
        done="Being tried again. What is refused once more comes back to this list."
      >
        {on ? "Try again" : "Try these again"}
      </ActButton>
      <ActButton action={dismissRefusedAction} input={{ ids }} on={on} done="Dismissed. The audit notes it.">
        {on ? "Dismiss" : "Dismiss these"}
      </ActButton>
    </>
  );
}

export function RefusedList({ refused, total, mayWork }: { refused: Refused[]; total: number; mayWork: boolean }) {
  if (refused.length === 0)
    return (
      <Card title="Refused">
        <p className="text-muted">Nothing. Whatever a source cannot take in will wait here with its cause.</p>
      </Card>
    );
  const part = total > refused.length ? `The latest ${refused.length} of ${total}. ` : "";
  return (
    <Card
      title="Refused"
      description={`${part}Mend the cause and try again. Columns that you point out on a desk's Import page are remembered. Where rows are named, the others were taken in.`}
      actions={mayWork && refused.length > 1 && <Choices ids={refused.map(({ id }) => id)} />}
      flush
    >
      <Table label="Refused">
        <thead>
          <tr>
            <th>What</th>
            <th>Cause</th>
            <ActionsHead />
          </tr>
        </thead>
        <tbody>
          {refused.map(({ id, source, label, cause, at }) => (
            <tr key={id}>
              <td className="w-1/3 wrap-anywhere">
                <p className="font-medium">{label}</p>
                <p className="text-xs text-muted">{`${source}, ${showTime(at)}`}</p>
              </td>
              <td className="whitespace-pre-line wrap-anywhere">{cause}</td>
              <td className="text-right whitespace-nowrap">{mayWork && <Choices ids={[id]} on={label} />}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
