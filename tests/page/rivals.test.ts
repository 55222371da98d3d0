import { expect, test } from "vitest";
import { launch, pepperAt } from "./support/app";

const rivalsAt = (position) => launch({ save: pepperAt(position, "rivals") });

test("the picker starts Grand, key 8 sows, and Classic's game is kept", async () => {
  const app = await launch();
  await app.sow("s3");
  const classic = await app.counts();
  await app.menu("Rivals");
  await app.button(/^Grand First to 49/).click();
  await expect.poll(() => app.page.locator("dialog").count()).toBe(0);
  await app.page.keyboard.press("8");
  await app.settled();
  expect(await app.message()).toMatch(/^You sowed pit 8\./);

  const grand = await app.counts();
  await app.restart();
  expect(await app.counts()).toBe(grand);
  await app.menu("Classic");
  await expect.poll(() => app.counts()).toBe(classic);
  await app.menu("Rivals");
  await expect.poll(() => app.counts()).toBe(grand);
});

test("a lone pearl banked is explained", async () => {
  const app = await rivalsAt("1,0,0,2/2,0,0,2 8 9 s");
  await app.sow("s1");
  expect(await app.message()).toContain("Nothing lay across, so the capture takes just 1 pearl.");
});

test("a skipped turn is explained, and the player goes on once fed", async () => {
  const app = await rivalsAt("0,0,0,1/0,0,0,4 9 10 s");
  await app.sow("s4");
  expect(await app.message()).toContain("You have no pearls, so your turn is skipped.");
  expect([await app.phase(), await app.counts()]).toEqual(["ready", "1,1,1,0/0,0,0,0 10 11"]);
});

test("reaching the target leaves the other pearls on the board, and says so", async () => {
  const app = await rivalsAt("2,0,0,1/1,1,1,0 12 6 s");
  await app.sow("s4");
  expect(await app.counts()).toBe("2,0,0,0/1,1,1,0 13 6");
  expect(await app.message()).toContain(
    "You reached the target of 13; 5 pearls stay on the board. You win, 13 to 6.",
  );
});

test("a tie is explained", async () => {
  const app = await rivalsAt("0,0,0,1/0,0,0,0 11 12 s");
  await app.sow("s4");
  expect(await app.message()).toContain("nobody reached the target. It is a tie, 12 to 12.");
});
