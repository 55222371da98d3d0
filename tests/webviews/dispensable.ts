/** Missing somewhere, and the game is whole without them. */
const DISPENSABLE = new Set([
  // WKWebView's bounce is turned off by Tauri.
  "overscroll-behavior",
  // An iPhone has no pointer, and no grip on a text area.
  "cursor",
  "resize",
  // Only Windows forces colours.
  "@media forced-colors",
  "forced-color-adjust",
  // These only even out lines of text.
  "text-wrap",
  "text-wrap-style",
  // A link can be copied where there is no share sheet, and copying has an older way to fall back on.
  "Navigator.share",
  "Clipboard.write",
  "ClipboardItem",
]);

export const needed = (features) =>
  features.filter((feature) => !DISPENSABLE.has(feature.split(": ")[0]));
