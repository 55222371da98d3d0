import { beforeAll, expect, onTestFinished } from "vitest";
import { App, PHONE } from "../../page/support/app";
import { launchBrowser, sharedBrowser } from "../../page/support/browser";
import { tapDeliberately } from "../../page/support/thumb";
import { PLAIN_HOST, serveSite } from "./site";

const ANDROID =
  "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36";

/** What Chromium logs when a page, in its own time, looks for an update on a host that has gone. */
const FAILED_LOOK = "An unknown error occurred when fetching the script.";

const openBrowser = () => launchBrowser([`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`]);

let serviceWorkers = "block";

/**
 * Lets this file's phones keep an offline copy. Elsewhere it would slow every test, and
 * could answer in the place of a file that the test has altered.
 */
export function allowServiceWorkers() {
  beforeAll(() => {
    serviceWorkers = "allow";
    return () => (serviceWorkers = "block");
  });
}

/** A phone's browser with nothing stored, for the length of the test. `context` is Playwright's. */
export async function newPhone({ size = PHONE, context } = {}) {
  const phone = await (await sharedBrowser(openBrowser)).newContext({
    viewport: size,
    hasTouch: true,
    isMobile: true,
    userAgent: ANDROID,
    serviceWorkers,
    ...context,
  });
  phone.setDefaultTimeout(60_000);
  onTestFinished(() => phone.close());
  return phone;
}

/** A blank tab of `phone`. An error that it logs fails the test, unless taken from its `errors`. */
export async function newTab(phone) {
  const tab = new Tab(await phone.newPage(), null, { touch: true });
  onTestFinished(() => expect(tab.errors.filter((it) => it !== FAILED_LOOK)).toEqual([]));
  await tapDeliberately(tab.page);
  await tab.page.exposeFunction("noteUpdate", (update) => {
    tab.bridge.latest = update;
    tab.bridge.onUpdate(update);
  });
  await tab.page.addInitScript(overhearBridge);
  return tab;
}

/**
 * Opens the browser version and waits for its board. By default that is on a new phone and a new
 * site, with moves shown at once; `settings: null` changes none. `link` is added to the address.
 */
export async function visit({ site, phone, link = "", settings = {}, ...options } = {}) {
  const tab = await newTab(phone ?? (await newPhone(options)));
  tab.site = site ?? (await serveSite());
  await tab.page.goto(tab.site.address + link);
  await tab.boardShown();
  const changes = { speed: "instant", sound: false, ...settings };
  if (settings) await tab.send({ type: "changeSettings", changes });
  return tab;
}

/** It has all that a page test's app has, but for its folder. */
class Tab extends App {
  bridge = {
    latest: undefined,
    onUpdate(_update) {},
    /** Resolves to `{reply}` or `{error}`. */
    request: (command) =>
      this.page.evaluate(
        (sent) =>
          window.bridge.send(sent).then(
            (reply) => ({ reply }),
            (error) => ({ error }),
          ),
        command,
      ),
  };

  get phone() {
    return this.page.context();
  }

  boardShown() {
    return this.page.locator("[data-phase]").waitFor();
  }

  async restart() {
    await this.page.reload();
    await this.boardShown();
  }
}

function overhearBridge() {
  let bridge = null;
  Object.defineProperty(window, "bridge", {
    get: () => bridge,
    set(real) {
      const connect = (take) =>
        real.connect((update) => {
          window.noteUpdate(update);
          take(update);
        });
      bridge = { ...real, connect };
    },
  });
}
