import { BACKUP, household, restore } from "../support/household";

export const players = {
  typed: ["Ada", "Zoë", "Maximiliane Rose", "ui/src/strings"],
  async walk(open, visit) {
    const app = await open();
    await app.sow("s3");
    await household(app, { kind: "edit", player: 0, name: "Ada", portrait: "tiger" });
    await household(app, { kind: "add", name: "Maximiliane Rose", portrait: "koala" });
    await app.menu("Settings");
    await restore(app, BACKUP.slice(0, -9));
    await app.page.locator("dialog .banner").waitFor();
    await visit(app, "refused");
    await restore(app, BACKUP);
    await app.page.locator(".restored").waitFor();
    await app.send({ type: "changeSettings", changes: { theme: "system" } });
    await visit(app, "restored");
    await app.button("Back").click();
    await app.button("Players").click();
    await visit(app, "list");
    await app.button("Add a player").click();
    await app.button("Add").click();
    await app.page.locator(".player-editor .failure:not(:empty)").waitFor();
    await visit(app, "new");
    await app.button("Back").click();
    await app.page.locator(".household-edit").nth(1).click();
    await visit(app, "edit");
    await app.button("Remove").click();
    await visit(app, "remove");
  },
};
