import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { TextField } from "../../kit/fields";
import { plainDigits } from "../../shared/digits";
import { t } from "../../strings";

const NAME = { required: true, maxLength: 40, autocapitalize: "none" } as const;
const PASSWORD = { required: true, maxLength: 512, type: "password" } as const;

/** Each field's label is the message `field-NAME`. */
const FIELDS = {
  name: { input: { ...NAME, autocomplete: "username" } },
  newName: {
    input: { ...NAME, autocomplete: "username", required: false },
    note: "field-newName-note",
  },
  friend: { input: NAME },
  password: { input: { ...PASSWORD, autocomplete: "current-password" } },
  newPassword: {
    input: { ...PASSWORD, autocomplete: "new-password" },
    note: "field-newPassword-note",
  },
  recoveryCode: { input: { required: true, maxLength: 80 }, tidy: plainDigits },
  // A number field would drop digits in Arabic script.
  age: {
    input: { required: true, pattern: "[1-9][0-9]?|1[01][0-9]|120", inputMode: "numeric" },
    tidy: (text: string) => plainDigits(text.trim()),
  },
  server: {
    input: { maxLength: 200, inputMode: "url", autocapitalize: "none" },
    note: "field-server-note",
    tidy: plainDigits,
  },
} as const satisfies Record<
  string,
  { input: JSX.InputHTMLAttributes<HTMLInputElement>; note?: string; tidy?(text: string): string }
>;

export type Field = keyof typeof FIELDS;

function wordsOf(field: Field): { label: string; note?: string } {
  const about = FIELDS[field];
  return { label: t(`field-${field}`), note: "note" in about ? t(about.note) : undefined };
}

function tidied(field: Field, text: string): string {
  const about = FIELDS[field];
  return "tidy" in about ? about.tidy(text) : text;
}

export interface FormProps<Name extends Field> {
  fields: Name[];
  initial?: Partial<Record<Name, string>>;
  submit: string;
  /** The form is not sent again until this has settled. */
  onSubmit(values: Record<Name, string>): unknown;
  /** One field and its button on a line, among other things; it does not take the focus. */
  inline?: boolean;
  danger?: boolean;
  children?: ComponentChildren;
}

export function Form<Name extends Field>(props: FormProps<Name>): JSX.Element {
  const blank = Object.fromEntries(props.fields.map((field) => [field, ""]));
  const [values, setValues] = useState({ ...blank, ...props.initial } as Record<Name, string>);
  const [busy, setBusy] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    // After the sheet has opened, which takes the focus for itself.
    if (!props.inline) queueMicrotask(() => form.current?.querySelector("input")?.focus());
  }, [props.inline]);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    await props.onSubmit(values);
    setBusy(false);
  };
  return (
    <form ref={form} class={props.inline ? "inline-form" : "stack"} onSubmit={submit}>
      {props.fields.map((field) => (
        <TextField
          key={field}
          {...wordsOf(field)}
          input={FIELDS[field].input}
          value={values[field]}
          onInput={(value) =>
            setValues((before) => ({
              ...before,
              [field]: tidied(field, value),
            }))
          }
        />
      ))}
      {props.children}
      <button
        type="submit"
        class={`button ${props.danger ? "danger" : "primary"}`}
        aria-disabled={busy || undefined}
      >
        {props.submit}
      </button>
    </form>
  );
}
