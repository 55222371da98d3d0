import { expect, test } from "vitest";
import { openDesktop } from "./support/desktop";
import { openWindow } from "./support/window";

test("the page may run no inline script, add no style and reach no other address", async () => {
  const window = await openWindow(await openDesktop());
  await window.run(() => {
    globalThis.violations = [];
    addEventListener("securitypolicyviolation", (event) => {
      globalThis.violations.push(event.effectiveDirective.replace("-elem", ""));
    });
    const add = (tag, textContent) =>
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    add("script", "globalThis.ran = true");
    add("style", "body { display: none }");
    fetch("data:,outside").catch(() => {});
  });
  await expect
    .poll(() => window.run(() => globalThis.violations.sort()))
    .toEqual(["connect-src", "script-src", "style-src"]);
  expect(await window.run(() => globalThis.ran)).toBeNull();
});

test("the page has the app's own commands and none of Tauri's or a plugin's", async () => {
  const desktop = await openDesktop();
  const window = await openWindow(desktop);
  const denied = [
    "plugin:fs|read_dir",
    "plugin:store|load",
    "plugin:dialog|open",
    "plugin:window|close",
    "plugin:event|listen",
    "plugin:app|version",
  ];
  for (const command of denied) {
    const { refusal } = await window.invoke(command, { path: desktop.home });
    expect(refusal, command).toMatch(/not allowed/);
  }
  const link = `file://${desktop.home}`;
  expect(await window.invoke("write_mail", { link })).toEqual({ refusal: { kind: "not_mail" } });
  const { refusal } = await window.invoke("send", { command: { type: "cheat" } });
  expect(refusal).toMatch(/unknown variant `cheat`/);
});
