import { launch, PHONE } from "./app";

export const ANDROID = "Mozilla/5.0 (Linux; Android 12; wv) AppleWebKit/537.36 Chrome/100.0 Mobile";
export const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15";

/**
 * Opens the page as if inside another system's shell. The game is the real one; the shell's own
 * commands are noted down, and answered by `answers`, or else with null. A tour passes its `open`.
 */
export async function launchInShell(userAgent, { open = launch, answers = {}, ...options } = {}) {
  const phone = userAgent === ANDROID && { size: PHONE, touch: true };
  const app = await open({ ...phone, context: { userAgent }, ...options });
  await app.page.exposeFunction(
    "answerOfShell",
    async (command) => (await answers[command]?.()) ?? null,
  );
  await app.page.addInitScript(() => {
    window.isTauri = true;
    window.asked = [];
    window.__TAURI_INTERNALS__ = {
      transformCallback: () => 0,
      invoke(command, values) {
        window.asked.push({ command, values });
        return window.answerOfShell(command);
      },
    };
  });
  await app.restart();

  /** What the page has sent with each call of `command`. */
  const asked = (command) =>
    app.page.evaluate(
      (name) => window.asked.filter((call) => call.command === name).map((call) => call.values),
      command,
    );
  /** Sends `message` down the channel that the page gave to `command`. */
  const tell = (command, message) =>
    app.page.evaluate(
      ([name, sent]) => {
        const { values } = window.asked.find((call) => call.command === name);
        (values.channel ?? values.handler).onmessage(sent);
      },
      [command, message],
    );
  return { app, asked, tell };
}

/** Sends the app to the background, or brings it back. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
