import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export const UI = fileURLToPath(new URL("../../ui/", import.meta.url));

/** The tests folder has no packages of its own, so it borrows the page's. */
export const borrow = createRequire(UI);

export const data = borrow("@mdn/browser-compat-data");

/** Safari stands for macOS and for WebKitGTK 2.36, and Chrome for WebView2. */
export const WEBVIEWS = { safari: 15.4, safari_ios: 15.4, chrome: 100, webview_android: 100 };

/** For the browser version, whose modules need the SIMD that Safari has from 16.4. */
export const BROWSERS = {
  safari: 16.4,
  safari_ios: 16.4,
  chrome: 100,
  chrome_android: 100,
  firefox: 115,
  firefox_android: 115,
};

/** Those of `versions` that lack `feature`, when written with any of `prefixes`. */
export function lacking(versions, feature, prefixes = [undefined]) {
  const lacks = ([browser, oldest]) =>
    ![feature.__compat.support[browser] ?? []].flat().some((entry) => {
      const version = (text) => Number.parseFloat(String(text).replace("≤", ""));
      return (
        version(entry.version_added) <= oldest &&
        !(version(entry.version_removed) <= oldest) &&
        prefixes.includes(entry.prefix) &&
        !entry.flags &&
        !entry.alternative_name
      );
    });
  return feature?.__compat
    ? Object.entries(versions)
        .filter(lacks)
        .map(([browser]) => browser)
    : [];
}
