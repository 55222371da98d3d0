import "./controls.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  label: string;
  /** Until a promise that this returns has settled, the button is not pressed again. */
  onPress(): unknown;
  /** Each of several quick presses counts, where otherwise a double tap is one press. */
  repeats?: boolean;
  icon?: IconName;
  /** `round` shows only its icon. */
  kind?: "plain" | "primary" | "danger" | "quiet" | "round";
  /** It stays focusable, so that focus is not lost when its own press disables it. */
  disabled?: boolean;
  keys?: string;
  /** Its name for scripts, as `data-action`, which is the same in every language. */
  action?: "menu" | "undo" | "again";
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, kind = "plain", disabled, repeats } = props;
  // By label, since the same element may have become another button by the next press.
  const pending = useRef(new Set<string>()).current;
  const press = async () => {
    if (disabled || pending.has(label)) return;
    if (!repeats) pending.add(label);
    try {
      await props.onPress();
    } finally {
      pending.delete(label);
    }
  };
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-disabled={disabled || undefined}
      aria-keyshortcuts={props.keys}
      aria-label={kind === "round" ? label : undefined}
      title={kind === "round" ? label : undefined}
      data-action={props.action}
      data-repeats={repeats ? "" : undefined}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {kind !== "round" && <span>{label}</span>}
    </button>
  );
}

export interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  name(option: Value): string;
  onChange(option: NoInfer<Value>): unknown;
  note?: string;
  /** Over each name. */
  picture?(option: Value): ComponentChildren;
}

/** One of a few options, side by side. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="choice">
        {props.options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === props.value}
              onChange={() => props.onChange(option)}
            />
            <span>
              {props.picture?.(option)}
              {props.name(option)}
            </span>
          </label>
        ))}
      </div>
      {props.note && <p class="note">{props.note}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange(on: boolean): unknown;
  note?: string;
}

export function Switch({ label, on, onChange, note }: SwitchProps): JSX.Element {
  return (
    <label class="field switch">
      <span>
        {label}
        {note && <span class="note">{note}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
  note?: string;
  input?: JSX.InputHTMLAttributes<HTMLInputElement>;
}

export function TextField({ label, value, onInput, note, input }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        class="text-input"
        dir={value ? "auto" : undefined}
        value={value}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
        {...input}
      />
      {note && <span class="note">{note}</span>}
    </label>
  );
}

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="section">
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}
