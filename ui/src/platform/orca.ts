/** Under WebKitGTK, Orca hears neither a live region nor the focus on a title, so the shell tells it. */

import { askHost } from "./host";

const LIVE = "[role=status], [role=alert], [aria-live=polite]";

export function speakThroughShell(): void {
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver((records) => announce(newsIn(records))).observe(document.body, changes);
  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLHeadingElement) announce(target.textContent);
  });
}

function newsIn(records: MutationRecord[]): string {
  const changed = records.flatMap(({ type, target, addedNodes }) =>
    type === "characterData" ? [target] : [...addedNodes],
  );
  const heard = [...new Set(changed)].filter((node) => {
    const holder = node instanceof Element ? node : node.parentElement;
    return node.isConnected && holder?.closest(LIVE) && !holder.closest("[aria-hidden=true]");
  });
  const outermost = heard.filter((node) => !heard.some((it) => it !== node && it.contains(node)));
  // biome-ignore lint/performance/useDomNodeTextContent: a heading must not run into its paragraph
  const read = (node: Node) => (node instanceof HTMLElement ? node.innerText : node.textContent);
  return outermost.map(read).join(" ");
}

function announce(words: string): void {
  const text = words.replace(/\s+/g, " ").trim();
  // A screen reader that is not there has nothing to be told.
  if (text) askHost("announce", { text }).catch(() => {});
}
