import { isBrowserVersion } from "./host";

declare global {
  interface Window {
    /** Added by Android's `MainActivity`. */
    systemBars?: { setDark(dark: boolean): void };
  }
}

/** A browser's bars, and on Android the system's, are outside the page and must be told. */
export function setBarsDark(dark: boolean): void {
  window.systemBars?.setDark(dark);
  if (!isBrowserVersion) return;
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--table");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
