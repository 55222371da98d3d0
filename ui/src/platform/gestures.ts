function inText(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("input, textarea, .selectable") !== null;
}

/** Turns off what makes a webview feel like a browser, where CSS cannot. */
export function tameBrowser(): void {
  // Fields keep their menu, for pasting.
  addEventListener("contextmenu", (event) => inText(event.target) || event.preventDefault());
  addEventListener("dragstart", (event) => inText(event.target) || event.preventDefault());
  // WebKit's pinch, which pays no heed to `touch-action` on a trackpad.
  addEventListener("gesturestart", (event) => event.preventDefault());
}
