import { expect, test } from "vitest";
import { DESKTOP, launch, PHONE, pepperAt } from "./support/app";
import { carved, marked, middleOf } from "./support/board";

const POSITION = "4,2,5,0,4,1/2,4,6,3,1,4 6 6";
const save = pepperAt(`${POSITION} s`);

const said = ({ page }) => page.locator("#message .preview").textContent();
const focused = ({ page }) => page.evaluate(() => document.activeElement.dataset.pit);

test("resting the pointer on a pit rings its landing and what it would capture", async () => {
  const app = await launch({ save });
  await app.pit("s2").hover();
  expect([await marked(app.page, "landing"), await marked(app.page, "prey")]).toEqual([
    ["s4"],
    ["n3"],
  ]);
  await expect.poll(() => said(app)).toContain("ends in your pit 4");
  await carved(app.page);
  await app.screenshot("preview");
  await app.pit("s6").hover();
  expect([await marked(app.page, "landing"), await marked(app.page, "prey")]).toEqual([["s"], []]);
  for (const place of ["s4", "n2"]) {
    await app.pit(place).hover();
    expect(await marked(app.page, "landing")).toEqual([]);
  }
});

test("a press and hold previews, follows the finger, and its release does not sow", async () => {
  const app = await launch({ size: PHONE, touch: true, save });
  const device = await app.page.context().newCDPSession(app.page);
  const touch = async (type, place) => {
    const touchPoints = place ? [middleOf(await app.pit(place).boundingBox())] : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const landing = () => marked(app.page, "landing");

  await touch("touchStart", "s2");
  await expect.poll(landing).toEqual(["s4"]);
  await touch("touchEnd");
  await expect.poll(landing).toEqual([]);

  await touch("touchStart", "s2");
  await expect.poll(landing).toEqual(["s4"]);
  await touch("touchMove", "s5");
  await expect.poll(landing).toEqual(["n2"]);
  await expect.poll(() => said(app)).toContain("Pepper’s pit 2");
  await touch("touchEnd");

  await app.sow("s6");
  expect(await app.counts()).toBe("4,2,5,0,4,0/2,4,6,3,1,4 7 6");
});

test.each([
  [DESKTOP, "ArrowRight", "ArrowLeft"],
  [PHONE, "ArrowDown", "ArrowUp"],
])("at %o, %s and %s move among the pits and preview each", async (size, onward, back) => {
  const app = await launch({ size, save });
  const { keyboard } = app.page;
  for (let presses = 0; presses < 8; presses++) await keyboard.press(onward);
  expect([await focused(app), await marked(app.page, "landing")]).toEqual(["s6", ["s"]]);
  await keyboard.press("Space");
  await app.settled();
  expect([await focused(app), app.view.table.sowings]).toEqual(["s6", 1]);
  await keyboard.press(back);
  expect([await focused(app), await marked(app.page, "landing")]).toEqual(["s5", ["n2"]]);
  await keyboard.press("Shift+Tab");
  await keyboard.press("Shift+Tab");
  expect([await focused(app), await marked(app.page, "landing")]).toEqual(["s3", ["n1"]]);
  await carved(app.page);
  await app.screenshot(`focus-${size.width}`);
});

test("keys are left alone in a dialog, with a modifier, and on another button", async () => {
  const app = await launch({ save });
  await app.page.keyboard.press("Control+2");
  await app.page.keyboard.press("Alt+2");
  await app.button("Home").press("Enter");
  await app.page.getByRole("dialog").waitFor();
  await app.page.keyboard.press("2");
  await app.page.keyboard.press("Escape");
  await app.sow("s6");
  expect(await app.counts()).toBe("4,2,5,0,4,0/2,4,6,3,1,4 7 6");
});

test("B reads the whole board", async () => {
  const { page } = await launch({ save });
  await page.keyboard.press("b");
  expect(await page.locator("[data-phase] [aria-live]").textContent()).toBe(
    "Your pits, from pit 1: 4, 2, 5, 0, 4, 1. Your store: 6 seeds. " +
      "Pepper, from pit 1: 2, 4, 6, 3, 1, 4. Pepper, store: 6 seeds.",
  );
});

test("a screen reader finds each pit's owner and count, and which can be sown", async () => {
  const { page } = await launch({ save });
  const count = (role, options) => page.getByRole(role, { exact: true, ...options }).count();
  expect(await count("button", { name: "Your pit 6: 1 seed", disabled: false })).toBe(1);
  expect(await count("button", { name: "Your pit 4: 0 seeds", disabled: true })).toBe(1);
  expect(await count("img", { name: "Pepper, pit 3: 6 seeds" })).toBe(1);
  expect(await count("img", { name: "Pepper, store: 6 seeds" })).toBe(1);
});
