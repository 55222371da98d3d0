/**
 * Hands the app the link in the page's address. The link stays there until the app has stored what
 * it did, and the app stores the link's name in the same write. So a reload at any instant neither
 * loses it nor takes it twice.
 */

import { goToBoard } from "../src/play/actions";
import { loadWords } from "../src/strings";
import { settleHistory } from "./back";
import type { Once } from "./bridge";
import { entry, noteInEntry } from "./entry";
import { halted } from "./halt";

/** Resolves once the link that the page was opened with, if any, has been taken. */
export function followLinks(): Promise<void> {
  addEventListener("hashchange", () => (halted.value ? location.reload() : takeLink()));
  // It may have been the link's doing, and would be again.
  halted.subscribe((cause) => cause === "crashed" && dropLink());
  return takeLink();
}

async function takeLink(): Promise<void> {
  if (!location.hash) return;
  const once = entry().link ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  noteInEntry({ link: once });
  const command: Once = { type: "openLink", text: location.href, once };
  // A bad link is told in the words of the launch.
  await loadWords([]);
  await goToBoard(command);
  if (entry().link === once) dropLink();
}

function dropLink(): void {
  noteInEntry({ link: undefined }, location.pathname + location.search);
  settleHistory();
}
