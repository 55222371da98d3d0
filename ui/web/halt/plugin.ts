// Writes the halt screen into the HTML, under a content security policy that names it by its hash.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { minify, type Plugin, transformWithOxc } from "vite";
import { LANGUAGE_NAMES } from "../../src/strings/names.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** Where it shows, no script can choose its language. */
const NO_SCRIPT = "halt-no-script";

function haltWords(tag: string): Record<string, string> {
  const source = read(`../../src/strings/${tag}/browser.ftl`);
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const ids = source.match(/^halt-[\w-]+/gm) ?? [];
  return Object.fromEntries(
    ids.map((id) => [id, bundle.formatPattern(bundle.getMessage(id)?.value ?? "")]),
  );
}

async function script(): Promise<string> {
  const words = Object.fromEntries(
    Object.keys(LANGUAGE_NAMES).map((tag) => [tag, { ...haltWords(tag), [NO_SCRIPT]: undefined }]),
  );
  const typed = read("./screen.ts").replace(/^export /gm, "");
  const whole = `((WORDS) => {${(await transformWithOxc(typed, "screen.ts", { target: "es2015" })).code}})(${JSON.stringify(words)})`;
  return (await minify("screen.js", whole, { compress: { target: "es2015" } })).code.trim();
}

function policy(script: string, style: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashOf(script)}`,
    `style-src 'self' ${hashOf(style)}`,
    "img-src 'self' data: blob:",
    "worker-src 'self'",
    "manifest-src 'self'",
    // An invitation may name any server.
    "connect-src 'self' ws: wss:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

export const haltScreen: Plugin = {
  name: "halt-screen",
  async transformIndexHtml(html) {
    const code = await script();
    const style = read("./screen.css")
      .replace(/\/\*.*?\*\//gs, "")
      .replace(/\s+/g, " ");
    const first = [
      `<meta http-equiv="Content-Security-Policy" content="${policy(code, style)}" />`,
      `<style>${style}</style>`,
      `<script>${code}</script>`,
    ];
    return html
      .replace("<!-- halt screen -->", () => first.join("\n    "))
      .replace("<!-- no script -->", `${haltWords("en")[NO_SCRIPT]}`);
  },
};
