import { openByMessage, paste } from "../support/by-message";

export const byMessage = {
  async walk(open, visit) {
    const app = await open();
    await openByMessage(app);
    await app.button("Start").click();
    await app.sow("s3");
    await app.page.keyboard.press("6");
    await app.button("Send turn").click();
    await visit(app, "send");
    const own = await app.page.locator(".share-link input").inputValue();
    await app.button("I have sent it").click();
    await app.button("Open reply").click();
    await paste(app, own.slice(0, -1));
    await app.page.locator(".link-field .failure:not(:empty)").waitFor();
    await visit(app, "answer");
    await paste(app, own);
    await app.page.locator("dialog").first().waitFor({ state: "detached" });
    await visit(app, "waiting");
    await openByMessage(app);
    await visit(app, "games");
    await app.button("Back").click();
    await app.button(/^Share the board/).click();
    await app.page.locator(".share-link").first().waitFor();
    await visit(app, "share");
  },
};
