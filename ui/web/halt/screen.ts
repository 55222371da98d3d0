/**
 * The screen that stands in for the board when the app cannot go on. It is written into the HTML,
 * so that no download can fail it, and uses nothing that a browser of 2016 lacks.
 */

export type Cause = "tooOld" | "notLoaded" | "crashed" | "newer" | "displaced";

export interface Choice {
  /** A message of `browser.ftl`. */
  label: string;
  choose(): void;
}

declare global {
  interface Window {
    /** Only the first call shows anything. `other` is a second way on, after loading again. */
    showHalt(cause: Cause, other?: Choice): void;
  }
}

/** The `halt-` messages of each language, which the build puts here. */
declare const WORDS: Record<string, Record<string, string>>;

const root = document.documentElement;
let isShown = false;

/** The page's language, or until it has one, the first of the device's that there are words in. */
function language(): string {
  const isKnown = root.lang !== "en" || root.hasAttribute("data-launched");
  const wanted = isKnown ? [root.lang] : navigator.languages;
  return wanted.map((tag) => tag.replace(/-.*/, "")).find((tag) => tag in WORDS) ?? "en";
}

function add<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, message = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = WORDS[language()]?.[message] ?? "";
  return element;
}

window.showHalt = (cause, other) => {
  if (isShown) return;
  isShown = true;
  root.setAttribute("data-halted", cause);
  // A modal dialog keeps all else from being pressed, even while it is hidden.
  document.querySelectorAll<HTMLDialogElement>("dialog[open]").forEach((dialog) => {
    dialog.close();
  });
  // Beside the body, whose children are Preact's.
  const screen = add(root, "main");
  Object.assign(screen, { id: "halt", lang: language(), dir: "auto" });
  const title = add(screen, "h1", `halt-${cause}-title`);
  add(screen, "p", `halt-${cause}`);
  if (cause !== "tooOld") {
    const label = cause === "displaced" ? "halt-play-here" : "halt-again";
    add(screen, "button", label).onclick = () => location.reload();
  }
  if (other) add(screen, "button", other.label).onclick = other.choose;
  title.tabIndex = -1;
  title.focus();
};

// The page's own listeners come later, so the hidden board takes no key.
addEventListener("keydown", (event) => isShown && event.stopImmediatePropagation(), true);

/** Once the board is up, a file that fails to load is the page's own affair. */
function failToLaunch(): void {
  if (!root.hasAttribute("data-launched")) window.showHalt("notLoaded");
}
/** Some apps put scripts of their own into the pages that they open, whose faults are not ours. */
function isOurs({ target, filename = "" }: ErrorEvent): boolean {
  const file = target instanceof Element ? target.outerHTML : filename;
  return /assets\/[\w-]+\.(js|css)/.test(file);
}
addEventListener("error", (event) => isOurs(event) && failToLaunch(), true);
// English stands in for a translation that does not come.
addEventListener(
  "vite:preloadError",
  () => root.hasAttribute("data-translating") || failToLaunch(),
);

/** The smallest module with a vector in it: its one type is a function that takes a `v128`. */
const USES_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

function isRecent(): boolean {
  try {
    // The second came to each browser with the last of what the page needs.
    return (
      WebAssembly.validate(new Uint8Array(USES_SIMD)) &&
      "throwIfAborted" in AbortSignal.prototype &&
      "showModal" in document.createElement("dialog")
    );
  } catch {
    return false;
  }
}

// The player's own choice is not known until the app is open.
root.setAttribute(
  "data-theme",
  matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
);
if (!isRecent()) window.showHalt("tooOld");
