import { pepperAt } from "../support/app";

export const fitting = {
  async walk(open, visit) {
    const app = await open({ save: pepperAt("0,0,0,0,0,1/1,0,0,0,0,0 30 16 s") });
    await app.sow("s6");
    await app.button("Stronger Pepper").waitFor();
    await visit(app, "step-up");
    await app.send({ type: "changeSettings", changes: { matchMe: true, handicap: -2 } });
    await app.menu("New game");
    await app.page.getByRole("slider").waitFor();
    await visit(app, "strengths");
  },
};

export const practising = {
  async walk(open, visit) {
    const app = await open({ save: pepperAt("1,2,0,1,7,0/1,0,0,2,2,2 16 14 s") });
    await app.playOut((moves) => moves[0]);
    await app.send({ type: "review", request: { kind: "table" } });
    await app.page.locator('.graph[aria-busy="false"]').waitFor();
    await app.menu("Coach");
    await app.page.locator(".course").waitFor();
    await visit(app, "coach");
    await app.page.locator(".way").last().click();
    await app.page.locator(".chart").first().waitFor();
    await visit(app, "progress");
    await app.button("Take the lesson").click();
    await app.page.locator('[data-mode="practice"] [data-phase="ready"]').waitFor();
    await visit(app, "lesson");
    await app.menu("Set up a position");
    await app.page.locator(".editor").waitFor();
    await visit(app, "set-up");
  },
};
