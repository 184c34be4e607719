"use client";
// Starts a run or a probe. The estimate comes first, and any change to the form asks for a new one.
import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useSession } from "@/components/shell/session";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled, Select } from "@/components/ui/inputs";
import type { Option } from "@/lib/report/blocks";
import { reportPaths } from "@/lib/report/paths";
import type { RunChoices } from "@/lib/report/run-choices";
import type { RunRequest } from "@/lib/workflow/evals/control";
import type { Forecast } from "@/lib/workflow/evals/plan";
import { estimate, start } from "@/actions/report";
import { Estimate } from "./estimate";

const KINDS = [
  { value: "eval", label: "Grade against the key" },
  { value: "probe", label: "Probe with injected sentences" },
];

const optionsOf = (options: Option[]) =>
  options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

function RunDialog({ desk, arms, corpora, onClose }: RunChoices & { desk: string; onClose(): void }) {
  const [router, { workspace }] = [useRouter(), useSession()];
  const [estimating, starting] = [useAction(estimate), useAction(start)];
  const [form, setForm] = useState({ kind: "eval", arm: "rules", corpus: corpora[0]?.value, limit: "", repeats: "1" });
  const [estimated, setEstimated] = useState<{ form: typeof form; forecast: Forecast }>();
  const forecast = estimated?.form === form ? estimated.forecast : null;
  const ready = forecast !== null && forecast.obstacle === null;
  const offered = arms.filter(({ probed }) => probed || form.kind === "eval");
  const arm = offered.find(({ value }) => value === form.arm) ?? offered[0];
  const bind = (name: keyof typeof form) => ({
    value: name === "arm" ? arm?.value : form[name],
    onChange: ({ target }: { target: { value: string } }) => setForm({ ...form, [name]: target.value }),
  });

  async function submit() {
    const request: RunRequest = {
      desk,
      kind: form.kind === "probe" ? "probe" : "eval",
      arm: arm?.value ?? form.arm,
      corpus: Number(form.corpus) || form.corpus,
      limit: form.limit || undefined,
      repeats: form.repeats,
    };
    if (!ready) {
      const result = await estimating.run(request);
      return setEstimated(result.ok ? { form, forecast: result.value } : undefined);
    }
    const result = await starting.run(request);
    const [first] = result.ok ? result.value : [];
    if (first === undefined) return;
    router.push(reportPaths(workspace, desk, form.corpus).run(first));
    onClose();
  }

  return (
    <FormDialog
      title="Start a run"
      description="Nothing is sent or spent until you have seen the estimate."
      submit={ready ? "Start" : "Estimate"}
      onSubmit={() => void submit()}
      onClose={onClose}
      pending={estimating.pending || starting.pending}
      error={ready ? starting.error : estimating.error}
    >
      <Labelled label="What to do">
        <Select {...bind("kind")}>{optionsOf(KINDS)}</Select>
      </Labelled>
      <Labelled label="Arm" hint={arm?.description}>
        <Select {...bind("arm")}>{optionsOf(offered)}</Select>
      </Labelled>
      <div className="grid grid-cols-3 gap-3">
        <Labelled label="Corpus">
          <Select {...bind("corpus")}>{optionsOf(corpora)}</Select>
        </Labelled>
        <Labelled label="Limit">
          <Input type="number" min={1} placeholder="All cases" {...bind("limit")} />
        </Labelled>
        <Labelled label="Repeats">
          <Input type="number" min={1} max={100} required {...bind("repeats")} />
        </Labelled>
      </div>
      {forecast && <Estimate forecast={forecast} />}
    </FormDialog>
  );
}

export function StartRun(props: RunChoices & { desk: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Play /> Start a run
      </Button>
      {open && <RunDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
