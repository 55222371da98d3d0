import { expect, test } from "vitest";
import { launch } from "./support/app";
import { devtoolsOf } from "./support/browser";

const START = "4,4,4,4,4,4/4,4,4,4,4,4 0 0";
const AFTER_3 = "4,4,0,5,5,5/4,4,4,4,4,4 1 0";

/** Presses the key at the place `code`, which on this keyboard types `key`. */
async function press({ page }, key, code, control = false) {
  const devtools = await devtoolsOf(page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await devtools.send("Input.dispatchKeyEvent", { type, key, code, modifiers: control * 2 });
  }
}

test.for([
  ["U on a Russian keyboard", "г", "KeyU", false],
  ["Ctrl+Z on a Russian keyboard", "я", "KeyZ", true],
  ["Ctrl+Z on a French keyboard", "z", "KeyW", true],
  ["Ctrl+Z on a German keyboard", "z", "KeyY", true],
])("the French 3 sows without Shift, and %s undoes", async ([, ...undo]) => {
  const app = await launch();
  await press(app, '"', "Digit3");
  await expect.poll(() => app.counts()).toBe(AFTER_3);
  await press(app, ...undo);
  await expect.poll(() => app.counts()).toBe(START);
});

test("the key where an American keyboard has Z does not undo on a German one", async () => {
  const app = await launch();
  await app.sow("s3");
  await press(app, "y", "KeyZ", true);
  await press(app, "р", "KeyH");
  await app.page.locator(".hinted").waitFor();
  expect(await app.counts()).toBe(AFTER_3);
});

test("the other letters work on a Russian keyboard", async () => {
  const app = await launch();
  await press(app, "и", "KeyB");
  await expect.poll(() => app.page.locator(".board [aria-live]").textContent()).toContain("4");
  await press(app, "ь", "KeyM");
  await app.page.getByRole("dialog", { name: "Home" }).waitFor();
});
