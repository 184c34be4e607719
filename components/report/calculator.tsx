"use client";
// The scenario calculator: a month's bill from measured tokens and the planner's own assumptions.
import { useState } from "react";
import { Input, Labelled, Select } from "@/components/ui/inputs";
import { Notice } from "@/components/ui/notice";
import { Stat, Stats } from "@/components/ui/stat";
import { showCost, showCount } from "@/lib/report/cells";
import type { Basis } from "@/lib/report/blocks";
import { asMeasured, monthBars, monthOf, type Workload } from "@/lib/report/scenario";
import { Bars } from "./bars";

const DIALS: { name: keyof Workload; label: string; percent?: boolean }[] = [
  { name: "documents", label: "Documents a month" },
  { name: "sent", label: "Sent to the model (%)", percent: true },
  { name: "cached", label: "Input from cache (%)", percent: true },
  { name: "ledgerRows", label: "Ledger rows" },
];

export function Calculator({ bases, documents }: { bases: [Basis, ...Basis[]]; documents: number }) {
  const [arm, setArm] = useState<string>();
  const [model, setModel] = useState<string>();
  const [typed, setTyped] = useState<Partial<Record<keyof Workload, string>>>({});
  const basis = bases.find((each) => each.arm === arm) ?? bases[0];
  const card = basis.cards.find((each) => each.model === model) ?? basis.cards[0];
  const workload = asMeasured(basis, documents);

  const dials = DIALS.filter(({ name }) => name !== "ledgerRows" || basis.ledger).map((dial) => {
    const scale = dial.percent ? 100 : 1;
    const own = typed[dial.name];
    if (own !== undefined) workload[dial.name] = Number.parseFloat(own) / scale;
    const value = workload[dial.name];
    const valid = value >= 0 && value <= (dial.percent ? 1 : Number.MAX_SAFE_INTEGER);
    return { ...dial, valid, text: own ?? String(Math.round(10 * value * scale) / 10) };
  });
  const wrong = dials.find(({ valid }) => !valid);
  const month = card && monthOf(basis, workload, card);

  function chooseArm(chosen: string) {
    setArm(chosen);
    setTyped({ documents: typed.documents });
  }

  return (
    <div className="space-y-4">
      <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] gap-3">
        <Labelled label="Arm">
          <Select value={basis.arm} onChange={({ target }) => chooseArm(target.value)}>
            {bases.map((each) => (
              <option key={each.arm} value={each.arm}>
                {each.title}
              </option>
            ))}
          </Select>
        </Labelled>
        <Labelled label="Priced as">
          <Select value={card?.model} onChange={({ target }) => setModel(target.value)}>
            {basis.cards.map((each) => (
              <option key={each.model} value={each.model}>
                {each.title}
              </option>
            ))}
          </Select>
        </Labelled>
        {dials.map(({ name, label, percent, valid, text }) => (
          <Labelled key={name} label={label} hint={name !== "documents" && typed[name] === undefined && "as measured"}>
            <Input
              type="number"
              min={0}
              max={percent ? 100 : undefined}
              step="any"
              value={text}
              aria-invalid={!valid}
              onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
            />
          </Labelled>
        ))}
      </div>
      {!basis.ledger && bases.some(({ ledger }) => ledger) && (
        <p className="text-xs text-muted">
          This arm sends no ledger rows, so the ledger&apos;s size does not change its bill.
        </p>
      )}
      {wrong && (
        <Notice tone="warn" role="alert">
          {`${wrong.label} needs a number ${wrong.percent ? "from 0 to 100" : "of zero or more"}.`}
        </Notice>
      )}
      {month && !wrong && (
        <>
          <Stats>
            <Stat label="A month" value={showCost(month.dollars)} hint={`at prices of ${card.asOf}`} />
            <Stat label="Documents sent" value={showCount(month.calls)} />
            <Stat label="Input tokens each" value={showCount(month.inputEach)} />
            <Stat label="Output tokens each" value={showCount(basis.output)} />
          </Stats>
          <Bars
            title="A month on each rate card"
            axis="US dollars a month; the whisker reaches the bill with nothing cached"
            unit="dollars"
            series={["A month"]}
            bars={monthBars(basis, workload)}
          />
        </>
      )}
    </div>
  );
}
