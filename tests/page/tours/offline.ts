import { pepperAt } from "../support/app";

const close = (app) => app.page.keyboard.press("Escape");

export const classic = {
  typed: ["ui/src/strings"],
  async walk(open, visit) {
    const app = await open({ save: pepperAt("0,0,0,0,2,1/1,0,0,0,2,0 25 17 s") });
    await app.sow("s6");
    await app.button("Hint").click();
    await app.page.locator(".hinted").waitFor();
    await visit(app, "hint");
    await app.page.keyboard.press("n");
    await app.button("Keep playing").waitFor();
    await visit(app, "abandon");
    await close(app);
    await app.playOut();
    await visit(app, "result");
    await app.button("Home").click();
    await app.page.locator(".today-card b:not(:empty)").nth(3).waitFor();
    await visit(app, "home");
    await app.button("New game").click();
    await visit(app, "start");
    await close(app);
    await app.button("Settings").click();
    await visit(app, "settings");
    for (const name of ["Statistics", "Keys"]) {
      await close(app);
      await app.button(name).click();
      await visit(app, name);
    }
    await visit(await open({ save: { version: 99 } }), "warning");
  },
};

export const rivals = {
  typed: ["Ada"],
  async walk(open, visit) {
    const app = await open({ save: pepperAt("2,0,0,1/1,1,1,0 12 6 s", "rivals") });
    await app.sow("s4");
    await visit(app, "result");
    await app.menu("Rivals");
    await app.button(/^Grand/).waitFor();
    await visit(app, "picker");
    await app.button(/^Grand/).click();
    await app.sow("s8");
    await visit(app, "grand");
    await app.menu("Two players");
    await app.page.getByRole("textbox").first().fill("Ada");
    await visit(app, "two-players-set-up");
    await app.button("Start game").click();
    await app.sow("s3");
    await visit(app, "two-players");
  },
};

export const bosses = {
  async walk(open, visit) {
    const app = await open();
    await app.menu("Boss Battle");
    await visit(app, "ladder");
    await app.button(/^Meet/).click();
    await visit(app, "briefing");
    await app.page.locator(".sheet-foot .primary").last().click();
    await app.page.locator('[data-mode="boss"]').waitFor();
    await app.settled();
    await visit(app, "battle");
    await app.playOut();
    await visit(app, "result");
  },
};

export const lessons = {
  async walk(open, visit) {
    const app = await open();
    await visit(app, "first-launch");
    await app.button("Tutorial").click();
    await app.button("Leave").waitFor();
    await visit(app, "tutorial");
    await app.sow("s2").then(() => app.button("Next").click());
    await app.page.locator('[data-phase="ready"]').waitFor();
    await app.sow("s5");
    await visit(app, "tutorial-wrong-move");
    await app.menu("Guide");
    const chapters = app.page.getByRole("radio");
    await app.page.locator("[data-example] .slab").first().waitFor();
    for (const [index, chapter] of (await chapters.all()).entries()) {
      await chapter.click();
      await visit(app, `guide-${index + 1}`);
    }
  },
};
