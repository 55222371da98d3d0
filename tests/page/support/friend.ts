/** Sets the scene of a game with a friend, past the page. Each works for an app with no page too. */

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { UI } from "./paths";

export const SPRINT = { game: "rivals", board: "sprint" };
export const CLASSIC = { game: "classic", seeds: 4, emptyCaptures: false };

export const detailOf = (app) => app.view.table.detail;
export const tell = (app, request) => app.send({ type: "friend", request });

/** Every made-up name, in English. */
export const ALIASES = readFileSync(`${UI}/src/strings/en/aliases.ftl`, "utf8").match(
  /(?<= \[\w+\] ).+/g,
);

/** The made-up name of a seat, in English. */
export function aliasOf(app, side) {
  const { alias } = detailOf(app).seats[side];
  return alias[0].toUpperCase() + alias.slice(1);
}

/** Makes an invitation, and gives its link and its code. */
export async function invite(app, game = SPRINT, more = {}) {
  await tell(app, { kind: "invite", game, ...more });
  await expect.poll(() => detailOf(app).stage).toBe("open");
  return detailOf(app).invitation;
}

export async function join(app, { link, code }) {
  await app.send({ type: "openLink", text: link });
  await expect.poll(() => detailOf(app).invitation?.code).toBe(code);
}

/** Seats two friends, of whom `one` moves first, and gives the invitation. */
export async function seat(one, other, game = SPRINT) {
  const invitation = await invite(one, game);
  await join(other, invitation);
  await expect.poll(() => detailOf(one).seats.n).not.toBe(null);
  await one.page?.locator("dialog").first().waitFor({ state: "detached" });
  // A page shows its last board until the mode's code has come.
  for (const { page } of [one, other]) await page?.locator('[data-mode="friend"]').waitFor();
  return invitation;
}

/** Sows a pit, and waits until the server has it. */
export async function sow(app, pit) {
  await expect.poll(() => app.view.table.awaitsPerson).toBe(true);
  await app.send({ type: "sow", pit, revision: app.bridge.latest.revision });
  await expect.poll(() => detailOf(app).unconfirmed).toBe(false);
}

/** Waits until the message line has `text`. */
export const says = (app, text) =>
  app.page.locator("#message .told").getByText(app.say(text)).waitFor();
