import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";
import { ROOT } from "./support/paths";
import { ANDROID, launchInShell, MAC, setHidden } from "./support/shell";

test("Android's Back closes a question, then a screen, and only then the app", async () => {
  const { app, asked, tell } = await launchInShell(ANDROID);
  const back = () => tell("plugin:app|register_listener", { canGoBack: false });
  const dialogs = () => app.page.locator("dialog[open]").count();
  await app.sow("s3");
  await app.menu("New game");
  await app.button("Start game").tap();
  await expect.poll(dialogs).toBe(3);

  for (const left of [2, 1, 0]) {
    await back();
    await expect.poll(dialogs).toBe(left);
    expect(await asked("quit")).toHaveLength(0);
  }
  await back();
  expect(await asked("quit")).toHaveLength(1);
  expect(await app.counts()).toBe("4,4,0,5,5,5/4,4,4,4,4,4 1 0");
});

test("a free turn is felt, until haptics are switched off", async () => {
  const { app, asked } = await launchInShell(ANDROID, {
    save: pepperAt("4,4,4,4,2,1/4,4,4,4,4,4 5 0 s"),
  });
  await app.sow("s6");
  expect(await asked("vibrate")).toEqual([{ haptic: "light" }]);

  await app.menu("Settings");
  await app.page.getByText("Vibration").tap();
  await expect.poll(() => app.view.settings.haptics).toBe(false);
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("Escape");
  await app.sow("s5");
  expect(await app.counts()).toBe("4,4,4,4,0,1/4,4,4,4,4,4 7 0");
  expect(await asked("vibrate")).toHaveLength(1);
});

test("in the background the seeds land at once, and Pepper waits for the player's return", async () => {
  const app = await launch({ size: PHONE, touch: true, settings: { speed: "slow" } });
  await setHidden(app.page, true);
  await app.pit("s6").tap();
  await expect.poll(() => app.counts()).toBe("4,4,4,4,4,0/5,5,5,4,4,4 1 0");
  expect(await app.page.locator(".board-flying").count()).toBe(0);
  // A whole trip to the backend, which has had its chance to answer.
  await app.send({ type: "dismissNotices" });
  expect(app.view.table.board.turn).toBe("n");

  await app.send({ type: "changeSettings", changes: { speed: "instant" } });
  await setHidden(app.page, false);
  await app.settled();
  expect(app.view.table.board.turn).toBe("s");
});

test("a page reloaded while the app was in the background resumes the game", async () => {
  const app = await launch({ size: PHONE, touch: true });
  await setHidden(app.page, true);
  await app.pit("s6").tap();
  await expect.poll(() => app.view.table.board.turn).toBe("n");
  await app.page.reload();
  await app.settled();
  expect(app.view.table.board.turn).toBe("s");
});

test("the macOS menu and its shortcuts do the same things", async () => {
  const { app, asked, tell } = await launchInShell(MAC);
  await expect.poll(() => asked("set_game_menu")).toHaveLength(1);
  const [{ entries }] = await asked("set_game_menu");
  expect(entries).toContainEqual({ action: "settings", label: "Settings", accelerator: "Cmd+," });
  const start = await app.counts();

  await app.sow("s3");
  await tell("watch_host", { kind: "menu", action: "undo" });
  await expect.poll(() => app.counts()).toBe(start);
  await app.sow("s3");
  await app.page.keyboard.press("Meta+z");
  await expect.poll(() => app.counts()).toBe(start);
});

test("the macOS menu follows the language, with a word for every item that the shell builds", async () => {
  const { app, asked } = await launchInShell(MAC);
  await app.send({ type: "changeSettings", changes: { language: "tr" } });
  const latest = async () => (await asked("set_game_menu")).at(-1);
  await expect.poll(latest).toMatchObject({ title: "Oyun", standard: { paste: "Yapıştır" } });
  const shell = readFileSync(join(ROOT, "src-tauri/src/desktop/menu.rs"), "utf8");
  const built = [...shell.matchAll(/say\("(\w+)"\)/g)].map(([, name]) => name);
  expect(Object.keys((await latest()).standard)).toEqual(built);
});

test("on Windows F11 fills the screen, and the browser's own keys do nothing", async () => {
  const { app, asked } = await launchInShell(
    "Mozilla/5.0 (Windows NT 10.0) Chrome/100.0 Edg/100.0",
  );
  await app.page.evaluate(() => {
    window.refused = [];
    addEventListener(
      "keydown",
      (event) => event.defaultPrevented && window.refused.push(event.key),
    );
  });
  for (const key of ["F11", "F5", "Control+p"]) await app.page.keyboard.press(key);
  expect(await asked("toggle_full_screen")).toHaveLength(1);
  expect(await app.page.evaluate(() => window.refused)).toEqual(["F11", "F5", "p"]);
});

test("on Linux the shell is given each message and each sheet's title, once, for Orca", async () => {
  const { app, asked } = await launchInShell(
    "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15",
  );
  const heard = async () => (await asked("announce")).map(({ text }) => text).join(" ");
  await expect.poll(() => app.page.keyboard.press("b").then(heard)).toContain("Your pits");
  await app.page.evaluate(() => window.asked.splice(0));
  await app.page.keyboard.press("3");
  await app.page.locator("#message", { hasText: "free turn" }).waitFor();
  await app.settled();
  await app.page.keyboard.press("m");
  await expect.poll(heard).toBe(`${await app.message()} Home`);
});
