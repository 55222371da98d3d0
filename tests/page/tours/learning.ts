import { pepperAt } from "../support/app";

const review = (app, request) => app.send({ type: "review", request });

export const reviewing = {
  typed: ["kalah", '[Rules "rivals"]'],
  async walk(open, visit) {
    const app = await open({ save: pepperAt("1,2,0,1,7,0/1,0,0,2,2,2 16 14 s") });
    await app.playOut((moves) => moves[0]);
    await app.menu("History");
    await app.page.locator(".history li").waitFor();
    await visit(app, "history");
    await app.button("Open a record").click();
    await app.page.getByRole("textbox").fill("33");
    await app.button("Open").click();
    await app.page.locator(".failure:not(:empty)").waitFor();
    await visit(app, "open-record");
    await app.page.keyboard.press("Escape");
    await app.page.locator(".history li button").first().click();
    await app.page.locator('.graph[aria-busy="false"]').waitFor();
    await visit(app, "summary");
    await app.button("Show me").click();
    await app.page.locator(".line-row").first().waitFor();
    await app.page.locator(".threatened").waitFor();
    await app.button("To the game").click();
    await visit(app, "fault");
    await app.button("In the guide").click();
    await app.page.locator(".guide-topic").waitFor();
    await visit(app, "guide-on-cause");
    await app.page.keyboard.press("Escape");
    await app.button("Try again").click();
    await app.settled();
    await visit(app, "retry");
    await review(app, { kind: "explore" });
    await app.page.locator(".values dd").first().waitFor({ state: "attached" });
    await visit(app, "explore");
    await app.button("Play on").click();
    await visit(app, "play-on");
  },
};

export const puzzling = {
  async walk(open, visit) {
    const app = await open();
    await app.menu("Puzzles");
    await app.page.locator(".daily").waitFor();
    await visit(app, "puzzles");
    await app.page.locator(".grade").first().click();
    await app.page.locator('[data-mode="puzzle"] [data-phase="ready"]').waitFor();
    await visit(app, "puzzle");
    await app.button("Show me").click();
    await app.page.locator(".puzzle-result").waitFor();
    await visit(app, "solved");
    await app.button("All puzzles").click();
    await app.page.getByRole("radio", { name: app.say("Toguz") }).check();
    await app.page.getByRole("radio", { name: app.say("Tuzdyks") }).waitFor();
    await visit(app, "puzzles-of-a-game");
  },
};
