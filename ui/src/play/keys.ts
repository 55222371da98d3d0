import { hasLayers } from "../kit/layers";
import { keyOf } from "../platform/keys";
import { hint, newGame, performAction, undo } from "./actions";
import { openHome } from "./home-button";

/** The keys of every game. The board has the arrows, digits, Enter, Space and B. */
export function onKey(event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.matches("input, textarea");
  if (event.ctrlKey || event.metaKey || event.altKey || typing || hasLayers()) return;
  const keys: Record<string, () => void> = {
    u: undo,
    h: hint,
    n: newGame,
    m: openHome,
    "?": () => performAction("keys"),
  };
  const respond = keys[keyOf(event)];
  if (!respond) return;
  event.preventDefault();
  if (!event.repeat || respond === undo) respond();
}
