import type { JSX } from "preact";
import { CheckField, NumberField, type Option, SelectField, TextField } from "./fields.tsx";

/** A field's label, or its label and its options. Without options, the kind of control follows the value. */
export type FormFields<Value> = {
  readonly [Key in keyof Value]?: string | readonly [string, readonly Option<Value[Key]>[]];
};

interface FormProps<Value> {
  value: Value;
  fields: FormFields<Value>;
  onChange(value: Value): unknown;
}

/** A form for any flat record. */
export function Form<Value extends object>({ value, fields, onChange }: FormProps<Value>): JSX.Element {
  function control(key: string, spec: string | readonly [string, readonly Option<unknown>[]]): JSX.Element {
    const now: unknown = Reflect.get(value, key);
    const onCommit = (to: unknown): unknown => onChange({ ...value, [key]: to });
    if (typeof spec !== "string")
      return <SelectField label={spec[0]} options={spec[1]} value={now} onCommit={onCommit} />;
    if (typeof now === "boolean") return <CheckField label={spec} value={now} onCommit={onCommit} />;
    if (typeof now === "string") return <TextField label={spec} value={now} onCommit={onCommit} />;
    return <NumberField label={spec} value={Number(now ?? 0)} onCommit={onCommit} />;
  }
  const specs: [string, Parameters<typeof control>[1]][] = Object.entries(fields);
  const isNarrow = (key: string, spec: unknown): boolean =>
    typeof spec === "string" && !/string|boolean/.test(typeof Reflect.get(value, key));
  return (
    <div class="fields">
      {specs.map(([key, spec]) => (
        <div key={key} class={isNarrow(key, spec) ? "" : "double"}>
          {control(key, spec)}
        </div>
      ))}
    </div>
  );
}

/** A drop-down that acts on a choice, and keeps none. */
export function Adder<Value>({
  label,
  options,
  onAdd,
}: {
  label: string;
  options: readonly Option<Value>[];
  onAdd(value: Value): unknown;
}): JSX.Element {
  return (
    <SelectField<Value | null>
      label={label}
      acts
      value={null}
      options={[[null, "Choose…"], ...options]}
      onCommit={(value) => value !== null && onAdd(value)}
    />
  );
}
