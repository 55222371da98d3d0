import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { APP, openDesktop } from "./support/desktop";
import { ended, start } from "./support/processes";
import { openWindow } from "./support/window";

const RECORD = '[South "Zoë"]\n[North "Ada"]\n\n1. 36 21 2. 4\n';

function writeRecord(desktop, contents = RECORD) {
  const path = join(desktop.folder, "a game.mancala");
  writeFileSync(path, contents);
  return path;
}

/** Types `path` into the system's file dialog, and accepts it. */
function answerDialog(desktop, path) {
  const dialog = desktop.xdotool(
    "search",
    "--sync",
    "--onlyvisible",
    "--name",
    "^Mancala (game record|backup)$",
  );
  desktop.xdotool("windowfocus", "--sync", dialog, "key", "ctrl+l");
  let tries = 0;
  return expect
    .poll(
      () => {
        if (!desktop.isShown(dialog)) return false;
        // GTK drops the first letters while it is still opening, and Return while it looks them up.
        if (tries++ % 8 === 0) desktop.xdotool("key", "ctrl+a", "type", path);
        desktop.xdotool("key", "Return");
        return true;
      },
      { interval: 500 },
    )
    .toBe(false);
}

test("a record named on the command line is opened", async () => {
  const desktop = await openDesktop();
  const window = await openWindow(desktop, { args: [writeRecord(desktop)] });
  await expect.poll(window.text).toContain("Zoë");
});

test("a second launch passes its record to the first window, or says what is wrong", async () => {
  const desktop = await openDesktop();
  const window = await openWindow(desktop);
  const launch = (path) =>
    ended(start(APP, [path], { env: desktop.environment, cwd: desktop.folder }));

  await launch("missing.mancala");
  await expect.poll(window.text).toContain("That file or folder is not there");
  await launch("a".repeat(300));
  await expect.poll(window.text).toContain("does not accept that name");
  symlinkSync("loop", join(desktop.folder, "loop"));
  await launch("loop");
  await expect.poll(window.text).toContain("The system could not do that");
  expect(await window.text()).not.toMatch(/os error|symbolic/);
  await launch(".");
  await expect.poll(window.text).toContain("That is not a file");
  await launch(writeRecord(desktop, " ".repeat(16_000_001)));
  await expect.poll(window.text).toContain("over 16 MB");
  writeRecord(desktop);
  expect(await launch("a game.mancala")).toBe(0);
  await expect.poll(window.text).toContain("Zoë");
});

test("a record is opened, copied and saved again by the system's own means", async () => {
  const desktop = await openDesktop();
  const window = await openWindow(desktop);
  const button = (label) =>
    window.click(`(//button[normalize-space()="${label}" or @aria-label="${label}"])[last()]`);
  window.press("ctrl+o");
  await button("Choose a file");
  await answerDialog(desktop, writeRecord(desktop));
  await expect.poll(window.text).toContain("Zoë");

  await button("Record and options");
  await button("Save");
  const copy = join(desktop.folder, "copy.mancala");
  await answerDialog(desktop, copy);
  await expect.poll(window.text).toContain("Saved.");
  expect(readFileSync(copy, "utf8")).toContain('[South "Zoë"]');

  desktop.xdotool("windowfocus", "--sync", window.id());
  await button("Copy");
  await expect.poll(window.text).toContain("Copied.");
  window.press("Escape", "ctrl+o");
  await window.click("textarea");
  window.press("ctrl+v");
  await expect
    .poll(() => window.run(() => document.querySelector("textarea").value))
    .toBe(readFileSync(copy, "utf8"));
});

test("a backup is saved and restored by the system's own dialogs", async () => {
  const desktop = await openDesktop();
  const window = await openWindow(desktop);
  const button = (label) => window.click(`//button[normalize-space()="${label}"]`);
  const path = join(desktop.folder, "mine.mancala-backup");
  window.press("ctrl+comma");
  await button("Back up");
  await answerDialog(desktop, path);
  await expect.poll(window.text).toContain("Your backup is ready.");
  await button("Restore");
  await answerDialog(desktop, path);
  await expect.poll(window.text).toContain("Backup restored");
});

test("a mail link goes to the system's mail program", async () => {
  const desktop = await openDesktop();
  const opened = join(desktop.folder, "opened");
  const opener = `#!/bin/sh\nprintf %s "$1" > "${opened}"\n`;
  writeFileSync(join(desktop.folder, "xdg-open"), opener, { mode: 0o755 });
  const PATH = `${desktop.folder}:${process.env.PATH}`;
  const window = await openWindow(desktop, { variables: { PATH } });

  const link = "mailto:ada@example.org?subject=Hello";
  await window.invoke("write_mail", { link });
  await expect.poll(() => existsSync(opened) && readFileSync(opened, "utf8")).toBe(link);
});
