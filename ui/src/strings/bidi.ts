/**
 * Fluent puts invisible marks round each variable, so that a name which runs the other way leaves
 * its sentence in order.
 */

import { type ComponentChild, h } from "preact";

const [OPENS, CLOSES] = ["\u2068", "\u2069"];
const ISOLATES = /[\u2066-\u2069]/g;
/** The blocks of the right-to-left scripts, and the controls that turn other text their way. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e]/u;

/** `text` without the marks, for whatever leaves the page: a record, a mail, a native menu. */
export function unmarked(text: string): string {
  return text.replace(ISOLATES, "");
}

/** `text` without the marks where nothing runs right to left, and they would change nothing. */
export function markedIfMixed(text: string, dir: "ltr" | "rtl"): string {
  return dir === "rtl" || RIGHT_TO_LEFT.test(text) ? text : unmarked(text);
}

/**
 * `text` with `<bdi>` elements, or those of `isolate`, in place of the marks. `draw` is given each
 * stretch between them.
 */
export function withBdi(
  text: string,
  draw: (stretch: string) => ComponentChild = (stretch) => stretch,
  isolate = (inside: ComponentChild[]): ComponentChild => h("bdi", null, inside),
): ComponentChild[] {
  const parts = text.split(/([\u2068\u2069])/).filter(Boolean);
  const read = (): ComponentChild[] => {
    const children: ComponentChild[] = [];
    for (let part = parts.shift(); part && part !== CLOSES; part = parts.shift()) {
      children.push(part === OPENS ? isolate(read()) : draw(part));
    }
    return children;
  };
  const children: ComponentChild[] = [];
  while (parts.length > 0) children.push(...read());
  return children;
}
