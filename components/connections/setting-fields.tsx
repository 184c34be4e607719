// The fields of one kind of connection, as its declaration gives them.
import { useSession } from "@/components/shell/session";
import { Checkbox, Input, Labelled, Select } from "@/components/ui/inputs";
import { ZoneInput } from "@/components/ui/zone-input";
import { type KindName, KINDS, type Setting } from "@/lib/connections/kinds";
import { capitalised } from "@/lib/core/words";

export interface DeskChoice {
  name: string;
  title: string;
}

interface Props {
  kind: KindName;
  desks: DeskChoice[];
  /** Of one that is being changed. */
  values?: Record<string, string>;
}

const sentence = (help: string) => `${capitalised(help)}.`;

/** What the form holds, as the kind's settings. */
export function settingsIn(kind: KindName, values: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(KINDS[kind].settings).map(([name, { anyOf }]) => [
      name,
      // A comma alone is an empty list, where no text at all would bring back the default.
      anyOf
        ? Object.keys(anyOf)
            .filter((one) => values[`${name}.${one}`])
            .join(", ") || ","
        : (values[name] ?? ""),
    ]),
  );
}

export function SettingFields({ kind, desks, values }: Props) {
  const { settings, secret } = KINDS[kind];
  const { zone } = useSession();
  function field([name, setting]: [string, Setting]) {
    const { label, help, required, anyOf } = setting;
    const defaultValue = values?.[name] ?? setting.default ?? "";
    if (anyOf)
      return (
        <fieldset key={name} className="col-span-full grid gap-1 sm:grid-cols-3">
          <legend className="mb-1 text-xs font-medium">{label}</legend>
          {Object.entries(anyOf).map(([one, words]) => (
            <Checkbox
              key={one}
              name={`${name}.${one}`}
              label={words}
              defaultChecked={defaultValue.toLowerCase().includes(one)}
            />
          ))}
        </fieldset>
      );
    const choices = name === "desk" ? desks : setting.choices?.map((word) => ({ name: word, title: word }));
    return (
      <Labelled key={name} label={label} hint={sentence(help)}>
        {choices ? (
          <Select {...{ name, required }} defaultValue={defaultValue.toLowerCase()}>
            {!setting.default && <option value="">{required ? "Choose one" : "Any"}</option>}
            {choices.map((one) => (
              <option key={one.name} value={one.name}>
                {one.title}
              </option>
            ))}
          </Select>
        ) : name === "timezone" ? (
          <ZoneInput {...{ name, required }} defaultValue={!values && setting.default ? zone : defaultValue} />
        ) : (
          <Input {...{ name, required, defaultValue }} type={name === "since" ? "date" : "text"} />
        )}
      </Labelled>
    );
  }
  const all = Object.entries(settings);
  const usual = all.filter(([, setting]) => !setting.rare);
  const afterUser = usual.findIndex(([name]) => name === "user") + 1;
  const rare = all.filter(([, setting]) => setting.rare);
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        {usual.slice(0, afterUser || usual.length).map(field)}
        {secret && (
          <Labelled
            label={secret.label}
            hint={values ? "Leave it empty to keep the one that is stored." : sentence(secret.help)}
          >
            <Input name="secret" type="password" autoComplete="new-password" required={secret.required && !values} />
          </Labelled>
        )}
        {afterUser > 0 && usual.slice(afterUser).map(field)}
      </div>
      {rare.length > 0 && (
        <details>
          <summary className="cursor-pointer text-muted">More settings</summary>
          <div className="mt-3 grid gap-3 sm:grid-cols-2">{rare.map(field)}</div>
        </details>
      )}
    </>
  );
}
