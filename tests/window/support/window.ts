import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";
import { APP, type Desktop } from "./desktop";
import { childrenOf, isRunning, start } from "./processes";

export const PATIENCE = { timeout: 60_000, interval: 50 };

export type Window = Awaited<ReturnType<typeof openWindow>>;

/**
 * Starts the real app under WebKit's WebDriver, and waits for its board. On Linux tauri-driver only
 * passes requests on to that driver, so it is left out and CI is spared its build.
 */
export async function openWindow(desktop: Desktop, options = {}) {
  const { app = APP, args = [], variables = {}, machine, url } = options;
  const port = await freePort();
  const [program, ...words] = [...(machine?.prefix ?? []), "WebKitWebDriver"];
  const driver = start(program, [...words, `--port=${port}`, "--host=127.0.0.1"], {
    cwd: desktop.home,
    env: { ...desktop.environment, TAURI_WEBVIEW_AUTOMATION: "true", ...variables },
  });
  await machine?.forward(port);
  const ask = async (path, body?) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => ask("/status"), PATIENCE);
  const alwaysMatch = { "webkitgtk:browserOptions": { binary: app, args } };
  const { sessionId } = await ask("/session", { capabilities: { alwaysMatch } });
  const session = (path, body?) => ask(`/session/${sessionId}${path}`, body);
  const [pid] = childrenOf(driver.pid);
  if (url) await session("/url", { url });

  const window = {
    pid,
    session,
    /** Runs `script` in the page and awaits it. It cannot use the test's own variables. */
    run: (script, ...args) =>
      session("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    /** Calls a command as the page would, and gives `{ value }` or `{ refusal }`. */
    invoke: (command, values = {}) =>
      window.run(
        (command, values) =>
          globalThis.__TAURI_INTERNALS__.invoke(command, values).then(
            (value) => ({ value }),
            (error) => ({ refusal: error }),
          ),
        command,
        values,
      ),
    /** WebDriver aims once, so this waits for the target to stand still, and aims again at a miss. */
    async click(selector) {
      const using = selector.includes("//") ? "xpath" : "css selector";
      const attempt = async () => {
        const found = await session("/element", { using, value: selector });
        if (!(await window.run(readyForClick, found))) throw new Error("it is moving");
        await session(`/element/${Object.values(found)[0]}/click`, {});
        if (await window.run(() => globalThis.awaitsClick)) throw new Error("the click missed");
      };
      await vi.waitFor(attempt, PATIENCE).catch(async (cause) => {
        throw new Error(`could not click ${selector} in: ${await window.text()}`, { cause });
      });
    },
    text: () => window.run(() => document.body.textContent),
    /** The X window's number, for xdotool. */
    id: () =>
      desktop.xdotool(
        "search",
        "--sync",
        "--all",
        "--onlyvisible",
        "--pid",
        `${pid}`,
        "--name",
        "^Mancala$",
      ),
    /** Presses real keys. There is no window manager, so the focus is given by hand. */
    press: (...keys) => desktop.xdotool("windowfocus", "--sync", window.id(), "key", ...keys),
    gone: () => vi.waitUntil(() => !isRunning(pid), PATIENCE),
    async kill() {
      process.kill(pid, "SIGKILL");
      await window.gone();
    },
  };
  await vi.waitUntil(
    () => window.run(() => !!document.querySelector("[data-phase]")).catch(() => false),
    PATIENCE,
  );
  return window;
}

/** Runs in the page. */
async function readyForClick(target) {
  const place = () => JSON.stringify(target.getBoundingClientRect());
  const before = place();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  globalThis.awaitsClick = true;
  const hear = () => Object.assign(globalThis, { awaitsClick: false });
  target.addEventListener("click", hear, { once: true });
  return place() === before;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
