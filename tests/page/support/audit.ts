import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { devtoolsOf } from "./browser";
import { UI } from "./paths";

const AXE = readFileSync(
  createRequire(join(UI, "package.json")).resolve("axe-core/axe.min.js"),
  "utf8",
);
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe-core finds against WCAG 2.2 AA, a line for each element at fault. */
export async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    const found = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 90)} ${node.any[0]?.message ?? ""}`),
    );
  }, WCAG_22_AA);
}

/** Each piece of text in sight on the topmost layer, and whether a part of it is cut off. */
export function texts(page) {
  return page.evaluate(() => {
    const top = [...document.querySelectorAll("body, dialog[open]")].at(-1);
    const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
    const isUnseen = (element) => {
      const { clipPath, opacity, visibility } = getComputedStyle(element);
      return clipPath === "inset(50%)" || opacity === "0" || visibility === "hidden";
    };
    // A font's box is taller than its letters, so a quarter of a line may stick out.
    const sticksOut = (line, box, scrolls) =>
      line.left < box.left - 1 ||
      line.right > box.right + 1 ||
      (!scrolls &&
        (line.top < box.top - line.height / 4 || line.bottom > box.bottom + line.height / 4));
    const isCut = (line, element) => {
      if (line.left < -1 || line.right > innerWidth + 1) return true;
      let scrolls = false;
      for (const holder of ancestors(element)) {
        const { overflowY } = getComputedStyle(holder);
        scrolls ||= overflowY === "auto" || overflowY === "scroll";
        const confines = overflowY !== "visible" || holder.matches(".button, .card, #message");
        if (confines && sticksOut(line, holder.getBoundingClientRect(), scrolls)) return true;
        if (holder === top) break;
      }
      return false;
    };

    const found = [];
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const range = document.createRange();
      range.selectNode(node);
      const lines = [...range.getClientRects()].filter((line) => line.width > 6);
      const [text, element] = [node.data.trim(), node.parentElement];
      if (!text || !lines.length || ancestors(element).some(isUnseen)) continue;
      found.push({ text, cut: lines.some((line) => isCut(line, element)) });
    }
    return found;
  });
}

/** The controls and pits of the topmost layer that reach past the left or right of the window. */
export function offScreen(page) {
  return page.evaluate(() => {
    const top = [...document.querySelectorAll("body, dialog[open]")].at(-1);
    return [...top.querySelectorAll("button, input, select, textarea, .cell, .card")]
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < -1 || right > innerWidth + 1;
      })
      .map((element) => element.outerHTML.slice(0, 90));
  });
}

/** What must run left to right in every language, and does not. */
export function mirrored(page) {
  return page.evaluate(() =>
    [
      ...document.querySelectorAll(
        ".board, .graph-plot, .review-steps, .chips, .move-list, .record",
      ),
    ]
      .filter((element) => getComputedStyle(element).direction !== "ltr")
      .map((element) => element.className),
  );
}

/** Names and hints that only a screen reader, or an empty field, shows. */
export function labels(page) {
  return page.evaluate(() =>
    ["aria-label", "placeholder", "title"].flatMap((name) =>
      [...document.querySelectorAll(`[${name}]:not(.board-picture *)`)].map((element) =>
        element.getAttribute(name),
      ),
    ),
  );
}

/** Sets the size of text, as the system's or the browser's setting does. */
export async function setTextSize(page, percent) {
  const devtools = await devtoolsOf(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
}

/** The names of buttons that show neither words nor an icon. */
export function blankButtons(page) {
  return page
    .locator(".button:visible")
    .evaluateAll((buttons) =>
      buttons
        .filter(
          (button) => !button.textContent && !button.querySelector("svg")?.getClientRects().length,
        )
        .map((button) => button.getAttribute("aria-label")),
    );
}
