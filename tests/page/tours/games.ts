import { matchAfter } from "../support/family";
import { gameCard, pick } from "../support/games";
import { reviewed } from "../support/study";

const close = (app) => app.page.keyboard.press("Escape");

export const games = {
  async walk(open, visit) {
    const app = await open({ save: matchAfter(["win", "tie"]) });
    await app.sow("s6");
    await visit(app, "match-result");
    await app.button("Home").click();
    await gameCard(app, "congkak").locator(".slab").waitFor();
    await visit(app, "all");
    await gameCard(app, "avalanche").click();
    await pick(app, "From a deal");
    await visit(app, "start");
    await close(app);
    await gameCard(app, "mangala").click();
    await app.button("Review").click();
    await reviewed(app);
    await visit(app, "review");
    await app.menu("Two players");
    await pick(app, "Mangala");
    await pick(app, "Match of five");
    await visit(app, "two-players-set-up");
  },
};
