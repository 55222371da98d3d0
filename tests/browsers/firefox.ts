// Playwright drives only its own build of Firefox, and Puppeteer needs a later Node.js than ours.

import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { vi } from "vitest";
import { UI } from "../page/support/paths";
import { scratchFolder, start } from "../window/support/processes";
import { PATIENCE } from "../window/support/window";

const WebSocket = createRequire(join(UI, "package.json"))("ws");

const PREFERENCES = {
  // Firefox then looks up no name, and reaches nothing but the test's own numbered address.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.newtabpage.enabled": false,
  // A person would be asked about lasting storage, and here says yes.
  "permissions.default.persistent-storage": 1,
};

/** Opens `url` in the system's Firefox, and drives it by WebDriver BiDi as `openWindow` does. */
export async function openFirefox(url) {
  const ask = await connect(await launch());
  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  await ask("browsingContext.navigate", { context, url, wait: "complete" });

  async function run(script, ...args) {
    const expression = `(async () => JSON.stringify(await (${script})(...${JSON.stringify(args)})))()`;
    const request = { expression, target: { context }, awaitPromise: true };
    const { result, exceptionDetails } = await ask("script.evaluate", request);
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result.value && JSON.parse(result.value);
  }
  async function click(value) {
    const request = { context, locator: { type: "css", value } };
    const find = async () => (await ask("browsingContext.locateNodes", request)).nodes[0];
    const { sharedId } = await vi.waitUntil(find, PATIENCE);
    const actions = [
      { type: "pointerMove", x: 0, y: 0, origin: { type: "element", element: { sharedId } } },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await ask("input.performActions", {
      context,
      actions: [{ type: "pointer", id: "mouse", actions }],
    });
  }
  return { run, click, reload: () => ask("browsingContext.reload", { context, wait: "complete" }) };
}

/** Gives the address of its driver. */
function launch() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["firefox-esr", "firefox"].flatMap((name) => folders.map((bin) => join(bin, name)));
  const profile = scratchFolder();
  const lines = Object.entries(PREFERENCES).map(([name, is]) => `user_pref("${name}", ${is});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const firefox = start(
    process.env.FIREFOX ?? paths.find(existsSync) ?? "firefox",
    ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile, "about:blank"],
    { stdio: ["ignore", "ignore", "pipe"], env: { PATH: process.env.PATH, HOME: profile } },
  );
  return new Promise((resolve, reject) => {
    let said = "";
    firefox.stderr.on("data", (text) => {
      said += text;
      const address = /listening on (ws:\S+)\n/.exec(said)?.[1];
      if (address) resolve(address);
    });
    firefox.once("error", reject).once("exit", () => reject(new Error(`Firefox ended: ${said}`)));
  });
}

async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const waiting = [];
  // The test ends Firefox without a goodbye.
  socket.on("error", () => {});
  socket.on("message", (text) => {
    const answer = JSON.parse(text);
    waiting[answer.id]?.(answer);
  });
  return async (method, params) => {
    const { result, error, message } = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}
