import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { stamp } from "../../../ui/web/offline/worker/stamp";
import { scratchFolder } from "../../window/support/processes";
import { BUILT } from "./site";

export const versionIn = (folder) =>
  /name="version" content="(\w+)"/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];

/** A later version, in which every asset but Classic's weights has another name. */
export async function nextVersion(mark = "next") {
  const folder = scratchFolder();
  cpSync(BUILT, folder, { recursive: true });
  rmSync(join(folder, "THIRD-PARTY-LICENSES.txt"), { force: true });
  const assets = join(folder, "assets");
  const names = readdirSync(assets).filter((name) => !name.startsWith("kalah-"));
  const anyName = new RegExp(`\\b(${names.join("|").replaceAll(".", "\\.")})`, "g");
  const texts = names.filter((name) => /\.(js|css)$/.test(name)).map((name) => join(assets, name));
  for (const file of [...texts, join(folder, "index.html")]) {
    writeFileSync(file, readFileSync(file, "utf8").replace(anyName, `${mark}-$1`));
  }
  for (const name of names) renameSync(join(assets, name), join(assets, `${mark}-${name}`));
  await stamp(folder);
  return folder;
}

export const versionOf = (tab) => tab.page.locator("meta[name=version]").getAttribute("content");

export const cacheNames = (tab) => tab.page.evaluate(() => caches.keys());

/** Waits until the service worker of the version in `folder` answers for `tab`. */
export function takenOver(tab, folder = tab.site.folder) {
  const answers = async (version) => {
    const workers = navigator.serviceWorker;
    const hasBegun = (await caches.keys()).some((name) => name.endsWith(version));
    const { active, installing, waiting } = (await workers.getRegistration()) ?? {};
    // Messages would keep the old one busy, and the browser replaces only an idle one.
    if (!hasBegun || installing || waiting || !active || workers.controller !== active) return null;
    return new Promise((resolve) => {
      workers.addEventListener("message", ({ data }) => resolve(data), { once: true });
      active.postMessage(null);
    });
  };
  const version = versionIn(folder);
  return expect.poll(() => tab.page.evaluate(answers, version), { interval: 200 }).toBe(version);
}

/** A headless tab is always in sight, so this only tells the page otherwise. */
export function setHidden(tab, hidden) {
  return tab.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/** Has the page look for an update, as it does when the network comes back. */
export function look(tab) {
  return tab.page.evaluate(() => dispatchEvent(new Event("online")));
}

/** Waits until `tab` has reloaded itself into the version in `folder`. */
export async function movedTo(tab, folder) {
  const named = `meta[name=version][content="${versionIn(folder)}"]`;
  await tab.page.locator(named).waitFor({ state: "attached" });
  await tab.settled();
}

/** Lets the page and the app finish what they have begun, which includes a reload. */
export async function caughtUp(tab) {
  for (let round = 0; round < 3; round++) await tab.send({ type: "seen" });
}
