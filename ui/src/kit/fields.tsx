/** What sheets are made of. A launch needs none of it. */

import "./fields.css";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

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
