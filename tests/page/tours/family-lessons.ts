import { contestAt } from "../support/app";

export const familyLessons = {
  async walk(open, visit) {
    const { game } = contestAt("toguz", "3,0,4,1,2,0,2,1,2/3,0,0,0,0,0,0,0,0 70 74 s");
    const tutorial = { lesson: "toguzAtsyrau", game, missed: false, cameFrom: "classic" };
    const app = await open({ save: { mode: "tutorial", tutorial } });
    await app.button("Leave").waitFor();
    await visit(app, "lesson");
    await app.sow("s9");
    await app.button("Play now").waitFor();
    await visit(app, "offer");
    await app.menu("Guide");
    await app.page.locator("[data-example]").first().scrollIntoViewIfNeeded();
    await app.page.locator("[data-example] .slab").first().waitFor();
    await visit(app, "chapter");
  },
};
