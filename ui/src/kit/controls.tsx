import "./controls.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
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
