import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../shared/model/limits.ts";
import { titled } from "../../shared/model/words.ts";
import { bareNumber } from "./bare-number.ts";
import { useTyping } from "./unsaved.ts";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onCommit(value: Value): unknown;
  disabled?: boolean;
  hint?: string;
}

interface TextFieldProps extends Omit<FieldProps<string>, "onCommit"> {
  /** `began` is the value when the typing began. False means that it was not saved. */
  onCommit(value: string, began: string): unknown;
  maxLength?: number;
  list?: string;
  placeholder?: string;
  numeric?: boolean;
  multiline?: boolean;
  /** A name under which text that could not be saved outlasts the field, and is sent again on reconnecting. */
  keptAs?: string;
  /** What was last typed there was not taken. */
  "aria-invalid"?: boolean;
  onFocus?(event: { currentTarget: HTMLElement }): void;
  onEscape?(): void;
}

/** A phone drops a hidden tab without asking, so the field is left, which saves it, as soon as the tab is hidden. */
function useCareOnLeaving(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const listening = new AbortController();
    const leaveField = (): void => {
      if (document.hidden && document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
    };
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal: listening.signal });
    document.addEventListener("visibilitychange", leaveField, { signal: listening.signal });
    return () => listening.abort();
  }, [isUnsaved]);
}

/** What is being typed stays put while the table changes underneath, and is sent on Enter or on leaving the field. */
export function TextField({
  label,
  value,
  onCommit,
  hint,
  numeric,
  multiline,
  keptAs,
  onEscape,
  ...rest
}: TextFieldProps): JSX.Element {
  const typing = useTyping(keptAs);
  const kept = typing.draft;
  const draft = kept.value;
  useCareOnLeaving(multiline === true && draft !== null && draft.text !== value);
  async function commit(text: string): Promise<void> {
    const began = kept.peek()?.began ?? value;
    // While a change is under way, the value that it replaces is a change too.
    const isUnchanged = text === value && typing.savesUnderWay === 0;
    typing.savesUnderWay += 1;
    const isSaved = isUnchanged || (await onCommit(text, began)) !== false;
    typing.savesUnderWay -= 1;
    // A number is quickly typed again, and a wrong one would be taken for the table's.
    const left = isSaved || numeric ? null : { text, began, failed: true };
    typing.retry = left && commitDraft;
    if (isSaved) typing.refusals = 0;
    const now = kept.peek();
    if (!now) return;
    if (now.text === text) kept.value = left;
    // Typing that has gone on meanwhile now builds on what was saved.
    else if (isSaved) kept.value = { text: now.text, began: text };
    else kept.value = { ...now, failed: !numeric };
  }
  async function commitDraft(): Promise<void> {
    const now = kept.peek();
    if (now) await commit(now.text);
  }
  // A kept draft whose field goes without being left would come back looking saved.
  useEffect(
    () => () => {
      if (keptAs && typing.savesUnderWay === 0 && !kept.peek()?.failed) void commitDraft();
    },
    [keptAs],
  );
  function discard(): void {
    typing.retry = null;
    typing.refusals = 0;
    kept.value = null;
  }
  function cancelOnEscape(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const { key, currentTarget } = event;
    // In a dialog the key is the dialog's, unless there is typing to drop. Closing would save that.
    const isInDialog = currentTarget.closest("dialog") !== null;
    if (key !== "Escape" || event.isComposing || (isInDialog && currentTarget.value === value)) return;
    event.preventDefault();
    discard();
    onEscape?.();
    // Leaving the field sends what it holds.
    currentTarget.value = value;
    if (!isInDialog) currentTarget.blur();
  }
  const control = {
    maxLength: LIMITS.name as number,
    ...rest,
    value: draft?.text ?? value,
    onInput: (event: { currentTarget: { value: string } }) =>
      (kept.value = { text: event.currentTarget.value, began: draft?.began ?? value, failed: draft?.failed }),
    onChange: (event: { currentTarget: { value: string } }) => void commit(event.currentTarget.value),
    // Text that was typed and taken out again is no change, and must not hide later ones.
    onBlur(): void {
      if (kept.peek()?.text === kept.peek()?.began) discard();
    },
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch below is the control
    <label class={numeric ? "field numeric" : "field"} title={hint}>
      <span>{label}</span>
      {multiline ? (
        <textarea rows={3} {...control} />
      ) : (
        <input type="text" autocomplete="off" data-saved={draft === null} onKeyDown={cancelOnEscape} {...control} />
      )}
      {draft?.failed && (
        <small class="problem unsaved" role="alert">
          Not saved.{" "}
          <button type="button" class="quiet" onClick={() => void commit(draft.text)}>
            Try again
          </button>
          <button type="button" class="quiet" onClick={discard}>
            Discard
          </button>
        </small>
      )}
    </label>
  );
}

interface NumberFieldProps extends Omit<FieldProps<number>, "value"> {
  value: number | undefined;
  /** What may be typed after the number, if that is not "%" or "m". */
  unit?: string;
  /** The least and the most that it takes. */
  within?: readonly [number, number];
  /** With this, the field may be left empty. */
  onClear?(): unknown;
  /** With this, a number that is typed with its sign is added to the value. */
  onAdjust?(by: number): unknown;
}

/** Takes numbers as people type them, such as "+15%", "2,5", "9,000" or "3 m". Anything else is put back, and the field says why. */
export function NumberField({
  value,
  onCommit,
  onClear,
  onAdjust,
  unit,
  within,
  ...field
}: NumberFieldProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const [unsaved, setUnsaved] = useState<{ text: string; wanted: number }>();
  async function markIfUnsaved(text: string, wanted: number, saving: unknown): Promise<void> {
    setUnsaved(undefined);
    if ((await saving) === false) setUnsaved({ text, wanted });
  }
  // A change whose answer was lost may have been made after all. The value then shows it.
  useEffect(() => {
    if (unsaved && unsaved.wanted === value) setUnsaved(undefined);
  }, [unsaved, value]);
  const message = problem || (unsaved && `${unsaved.text} was not saved.`);
  function forgetMessage(): void {
    setProblem("");
    setUnsaved(undefined);
  }
  function commit(text: string): unknown {
    const typed = bareNumber(text, unit);
    // A click leaves the old number in place, so "-10" often comes as "39-10".
    const [, old, sign, amount] = /^([\d.]+)\s*([+-])\s*([\d.]+)$/.exec(typed) ?? [];
    const digits = onAdjust && old === String(value) ? `${sign}${amount}` : typed;
    const isCleared = onClear && text.trim() === "";
    const isNumber = digits !== "" && Number.isFinite(Number(digits));
    const [least, most] = within ?? [-Infinity, Infinity];
    const fits = isNumber && Number(digits) >= least && Number(digits) <= most;
    const mistake = isNumber ? `${text} is not from ${least} to ${most}.` : `"${text}" is not a number.`;
    setProblem(fits || isCleared ? "" : mistake);
    if (isCleared) {
      setUnsaved(undefined);
      return onClear();
    }
    if (!fits) return undefined;
    if (!onAdjust || !/^[+-]/.test(digits)) return markIfUnsaved(text, Number(digits), onCommit(Number(digits)));
    // The field is freed at once, so that the same blow can be typed again.
    void markIfUnsaved(text, (value ?? 0) + Number(digits), onAdjust(Number(digits)));
    return undefined;
  }
  return (
    <div>
      <TextField
        {...field}
        aria-invalid={Boolean(message)}
        // In a form, a mistake holds up its button until it has been looked at.
        onFocus={({ currentTarget }) => currentTarget.closest("dialog, .own-form") && forgetMessage()}
        onEscape={forgetMessage}
        numeric
        value={String(value ?? "")}
        onCommit={commit}
      />
      {message && (
        <small class="problem" role="alert">
          {message}
        </small>
      )}
    </div>
  );
}

export type Option<Value> = readonly [Value, string];

export function named<Name extends string>(names: readonly Name[]): Option<Name>[] {
  return names.map((name) => [name, titled(name)]);
}

interface SelectFieldProps<Value> extends FieldProps<Value> {
  options: readonly Option<Value>[];
  /** Each choice does something, so the keys open the list rather than choose whatever they pass over. */
  acts?: boolean;
}

function openInstead(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
  const wouldChoose = /^(Arrow|Page|Home|End|\S$)/.test(event.key) && !event.altKey && !event.ctrlKey && !event.metaKey;
  if (!wouldChoose || !("showPicker" in event.currentTarget)) return;
  event.preventDefault();
  if (event.key.startsWith("Arrow")) event.currentTarget.showPicker();
}

export function SelectField<Value>({
  label,
  value,
  options,
  onCommit,
  disabled,
  hint,
  acts,
}: SelectFieldProps<Value>): JSX.Element {
  const chosen = String(options.findIndex(([option]) => option === value));
  async function choose(select: HTMLSelectElement): Promise<void> {
    const option = options[Number(select.value)];
    // The table decides what is shown, and it may refuse the choice.
    select.value = chosen;
    if (option) await onCommit(option[0]);
  }
  return (
    <label class="field" title={hint}>
      <span>{label}</span>
      <select
        value={chosen}
        disabled={disabled}
        onKeyDown={acts ? openInstead : undefined}
        onChange={(event) => void choose(event.currentTarget)}
      >
        {options.map(([, text], index) => (
          <option key={`${index} ${text}`} value={String(index)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CheckField({ label, value, onCommit, disabled, hint }: FieldProps<boolean>): JSX.Element {
  function toggle(box: HTMLInputElement): void {
    box.checked = value;
    onCommit(!value);
  }
  return (
    <label class="check" title={hint}>
      <input type="checkbox" checked={value} disabled={disabled} onChange={(event) => toggle(event.currentTarget)} />
      <span>{label}</span>
    </label>
  );
}
