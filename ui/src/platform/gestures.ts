import { isApple, isBrowserVersion } from "./host";
import { keyOf } from "./keys";

function inText(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input, textarea, .selectable") !== null;
}

/** WebView2's keys for reloading, finding, printing and the like. */
function isBrowserKey(event: KeyboardEvent): boolean {
  const [key, { ctrlKey, altKey }] = [keyOf(event), event];
  return /^F[357]$/.test(key) || (ctrlKey && !altKey && !isApple && /^[fgjpru]$/.test(key));
}

/** Turns off what makes a webview feel like a browser, where CSS cannot. */
export function tameBrowser(): void {
  // Fields keep their menu, for pasting.
  addEventListener("contextmenu", (event) => inText(event.target) || event.preventDefault());
  addEventListener("dragstart", (event) => inText(event.target) || event.preventDefault());
  if (!isBrowserVersion)
    addEventListener("keydown", (event) => isBrowserKey(event) && event.preventDefault());
  // WebKit's pinch, which pays no heed to `touch-action` on a trackpad.
  addEventListener("gesturestart", (event) => event.preventDefault());
}
