// A desk's policy: its settings, the rules that they make, and its past versions.
import { may } from "@/actions/gate";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { PolicyForm } from "@/components/policy/policy-form";
import { policyBodySchema, settingsOf } from "@/lib/desks/policy-settings";
import { StandingRules } from "@/components/policy/standing-rules";
import { Versions } from "@/components/policy/versions";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { rulesInWords } from "@/lib/desks/wording";
import { policyOnPage, policyVersions } from "@/lib/workflow/supervision/policy";

export const metadata = { title: "Policy" };

export default async function PolicyPage({ params, searchParams }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  const { from } = await searchParams;
  const [current, ...older] = policyVersions(context, desk);
  const reopened = older.find(({ version }) => String(version) === from);
  const start = reopened ?? current;
  const settings = settingsOf(desk.policySchema);
  const { shown, hidden } = policyOnPage(context, desk, current.policy);

  return (
    <Page>
      <PageHeader
        eyebrow={desk.title}
        title="Policy"
        description="The settings that decide this desk's records. You see what a change would do before it is saved."
      />
      {desk.caveat && <Notice>{desk.caveat}</Notice>}
      {reopened && (
        <Notice tone="accent" title={`The form holds version ${reopened.version}`}>
          Version {current.version} stays in force until these settings are saved as a new one.
        </Notice>
      )}
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_20rem]">
        <PolicyForm
          key={`${current.version} ${start.version}`}
          desk={desk.name}
          settings={settings}
          version={current.version}
          saved={shown}
          hidden={hidden}
          start={policyOnPage(context, desk, start.policy).shown}
          editable={may(context, "admin")}
        />
        <div className="min-w-0 space-y-5">
          <StandingRules context={context} desk={desk.name} />
          <Versions
            settings={settings}
            versions={[current, ...older].map((one) => ({ ...one, policy: policyBodySchema.parse(one.policy) }))}
          />
          <Card title="The rules in force">
            <dl className="space-y-2.5 text-xs">
              {rulesInWords(desk, desk.policySchema.parse(shown)).map(({ rule, text }) => (
                <div key={rule}>
                  <dt className="font-medium">{rule}</dt>
                  <dd className="text-muted wrap-anywhere">{text}</dd>
                </div>
              ))}
            </dl>
          </Card>
        </div>
      </div>
    </Page>
  );
}
