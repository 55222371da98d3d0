import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { visit } from "./phone";
import { BUILT, PLAIN_HOST, serveSite } from "./site";

/**
 * Every file that a first visit fetches before the first move, and then until Pepper's reply, with
 * its gzipped size. The site is a plain one, so no service worker is copying the rest for offline play.
 */
export async function fetchedForFirstMove(locale = "en") {
  const site = await serveSite({ host: PLAIN_HOST });
  const tab = await visit({ site, context: { locale } });
  await tab.page.locator(".slab-face:not(.draft)").waitFor();
  await tab.page.waitForLoadState("networkidle");
  const before = site.asked.splice(0);
  await tab.sow("s1");
  expect(tab.view.table.sowings).toBeGreaterThan(1);
  const sized = (name) => ({ name, bytes: gzipSync(readFileSync(join(BUILT, name))).length });
  return { before: before.map(sized), forReply: site.asked.map(sized) };
}

export const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
