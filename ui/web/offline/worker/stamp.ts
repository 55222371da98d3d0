/** The last step of the build, run by Node.js. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformWithOxc } from "vite";

const WORKER = "service-worker.js";
const SOURCE = fileURLToPath(new URL("service-worker.ts", import.meta.url));
const VERSION = /(?<=<meta name="version" content=")\w*/;

/** Names the version of the files in `folder` in its page, and writes their service worker. */
export async function stamp(folder: string): Promise<void> {
  const page = join(folder, "index.html");
  const html = readFileSync(page, "utf8");
  if (!VERSION.test(html)) throw new Error(`${page} has no place for its version`);
  writeFileSync(page, html.replace(VERSION, ""));

  const hash = (content: string | Buffer) => createHash("sha256").update(content);
  const digests = Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((path) => path.replaceAll("\\", "/"))
      .filter((path) => path !== WORKER && statSync(join(folder, path)).isFile())
      .sort()
      .map((path) => [path, hash(readFileSync(join(folder, path))).digest("base64")]),
  );
  const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
  // Firefox runs a service worker only as a classic script, which may not even export nothing.
  const script = code.replace(/^export \{\};$/m, "");
  const version = hash(JSON.stringify(digests) + script)
    .digest("hex")
    .slice(0, 16);

  writeFileSync(page, html.replace(VERSION, version));
  const build = JSON.stringify({ version, digests });
  writeFileSync(join(folder, WORKER), `const BUILD = ${build};\n${script}`);
}
