import { expect, test } from "vitest";
import { launch, PHONE, pepperAt } from "./support/app";

const WON = "0,0,0,0,0,1/1,0,0,0,0,0 30 16 s";

async function tuning(options) {
  const app = await launch({ size: PHONE, ...options });
  await app.menu("New game");
  await app.page.getByText("More strengths").click();
  return app;
}

test("the scale marks each named level where the backend has it", async () => {
  const app = await tuning();
  const scale = app.page.getByRole("slider");
  for (const name of ["Steady", "Sharp", "Master", "Gentle"]) {
    await app.page.getByRole("radio", { name }).check();
    await app.page.getByText(`of 20 · ${name}`).waitFor();
    const strength = Number(await scale.inputValue());
    await app.send({ type: "changeSettings", changes: { strength } });
    expect(app.view.settings).not.toHaveProperty("strength");
    expect(app.view.settings.level).toBe(name.toLowerCase());
  }
});

test.each(["Pepper", "Take turns"])(
  "who goes first is chosen where a game starts: %s",
  async (first) => {
    const app = await launch();
    await app.menu("New game");
    await app.page.getByRole("radio", { name: first }).click();
    await app.button("Start game").click();
    await expect.poll(() => app.message()).toMatch(/^Pepper sowed/);
  },
);

test("a strength and a head start are chosen for the next game", async () => {
  const app = await tuning();
  await app.page.getByRole("slider").fill("9");
  await app.page.getByLabel("Head start").selectOption({ label: "2 seeds for you" });
  await expect.poll(() => app.view.settings).toMatchObject({ strength: 9, handicap: 2 });
  await app.button("Start game").click();
  await app.page.getByText("Strength 9 · Classic").waitFor();
  await expect.poll(() => app.counts()).toBe("4,4,4,4,4,4/3,3,4,4,4,4 2 0");
});

test("a win offers a stronger Pepper in one tap", async () => {
  const app = await launch({ size: PHONE, save: pepperAt(WON) });
  await app.sow("s6");
  await app.page.getByText("Your rating is ≈16 of 20.").waitFor();
  await app.button("Stronger Pepper").click();
  await app.page.getByText("Strength 16 · Classic").waitFor();
});

test("with Match me, Play again brings the strength that the card names", async () => {
  const app = await tuning({ save: pepperAt(WON) });
  await app.page.getByRole("switch", { name: /^Match me/ }).check();
  await app.page.keyboard.press("Escape");
  await app.page.keyboard.press("Escape");
  await app.sow("s6");
  await app.page.getByText("Next she plays at strength 16.").waitFor();
  await app.button("Play again").click();
  await app.page.getByText("Strength 16 · Classic").waitFor();
});
