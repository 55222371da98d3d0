import { expect, test } from "vitest";
import { DESKTOP, launch, PHONE } from "./support/app";
import { paste, says } from "./support/study";

async function settingUp(options) {
  const app = await launch(options);
  await app.menu("Set up a position");
  await app.page.locator(".editor").waitFor();
  return app;
}

const key = (app, name) => app.page.locator(".keypad").getByRole("button", { name, exact: true });

test("a board is copied with one tap a place, and one more for each ten", async () => {
  const app = await settingUp({ size: PHONE, touch: true });
  for (const name of "+10 4 2 2 2 0 0 1 1 2 0 1 7 0 +10 6".split(" ")) await key(app, name).tap();
  await app.page.getByText("That is 48 in all.").waitFor();
  await app.button("Explore").tap();
  await says(app, "What each pit brings South");
  expect(await app.counts()).toBe("1,2,0,1,7,0/1,0,0,2,2,2 16 14");
});

test("a typed position of Toguz Kumalak, with a tuzdyk, is played on by North", async () => {
  const app = await settingUp({ size: DESKTOP });
  await app.button(/Change game/).click();
  await app.button("Toguz Kumalak").click();
  await app.page.getByLabel("North’s store").focus();
  await app.page.keyboard.type("30 1 1 1 1 1 1 x 1 1 2 2 2 2 2 2 2 2 2 40");
  await app.page.getByRole("radio", { name: "North" }).check();
  await app.button("Play it").click();
  await app.page.getByText("Just for practice").waitFor();
  const { board, people } = app.view.table;
  expect([board.claimed, board.stores, people]).toEqual([["n3"], { s: 40, n: 30 }, ["n"]]);
});

test("an impossible position says why, and is kept to be corrected and shared", async () => {
  const app = await settingUp({ size: PHONE });
  const alert = app.page.locator(".sheet-foot").getByRole("alert");
  for (const [count, why] of [
    ["200", "too many"],
    ["4a", "whole number"],
  ]) {
    await app.page.getByLabel("South’s pit 1").fill(count);
    await app.button("Explore").click();
    await alert.getByText(why).waitFor();
  }
  for (let pit = 1; pit <= 6; pit++) await app.page.getByLabel(`South’s pit ${pit}`).fill("0");
  await app.button("Explore").click();
  await alert.getByText("a row is empty").waitFor();
  await app.page.getByLabel("South’s pit 2").fill("3");
  await app.button("Share").click();
  await app.page.getByRole("heading", { name: "Share as a link" }).waitFor();
  expect(app.view.table.board.rows.s).toEqual([0, 3, 0, 0, 0, 0]);

  const links = await app.send({ type: "listLinks" });
  const other = await launch();
  await paste(other, links.position.address);
  await says(other, "What each pit brings South");
  expect(await other.counts()).toBe(await app.counts());
});
