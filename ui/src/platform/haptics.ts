import { askHost, inShell, isBrowserVersion, isPhone } from "./host";

/** Light for a tap, firm for a capture, success for a win. */
export type Haptic = "light" | "firm" | "success";

const PATTERN_MILLIS: Record<Haptic, number[]> = { light: [8], firm: [20], success: [15, 60, 25] };

/** Whether there is anything for a haptics switch to switch. */
export const hasHaptics = isPhone && (!isBrowserVersion || "vibrate" in navigator);

let enabled = true;
/** Until the page has been touched, a browser refuses, and logs an error. */
let isAllowed = !isBrowserVersion;
if (isBrowserVersion) addEventListener("pointerup", () => (isAllowed = true), true);

export function setHaptics(on: boolean): void {
  enabled = on;
}

export function vibrate(haptic: Haptic): void {
  if (!hasHaptics || !enabled || !isAllowed || document.hidden) return;
  // A tablet may have no motor, which is no reason to trouble the player.
  if (inShell) askHost("vibrate", { haptic }).catch(() => {});
  else navigator.vibrate?.(PATTERN_MILLIS[haptic]);
}
