/** Stops the app for good in this load of the page, and says why. */

import { signal } from "@preact/signals";
import { entry, noteInEntry } from "../entry";
import type { Cause } from "./screen";

/** The screen may have been shown before this script ran. */
export const halted = signal(document.documentElement.dataset.halted as Cause | undefined);

/** `message` is for the console. */
export function halt(cause: Cause, message?: string): void {
  if (halted.value) return;
  if (message) console.error(message);
  halted.value = cause;
  // If the stored games are the cause, loading again would never get past it.
  const mayRecur = cause === "newer" || cause === "crashed";
  window.showHalt(cause, mayRecur ? { label: "halt-unsaved", choose: leaveUnread } : undefined);
  // The file may be missing because the site has a newer version, which a listener then fetches.
  if (cause === "notLoaded") dispatchEvent(new Event("vite:preloadError"));
}

function leaveUnread(): void {
  noteInEntry({ leaveUnread: true });
  location.reload();
}

/** True once, in the load that follows the player's choice to play without the stored games. */
export function wasAskedToLeaveUnread(): boolean {
  const wasAsked = entry().leaveUnread === true;
  if (wasAsked) noteInEntry({ leaveUnread: undefined });
  return wasAsked;
}
