// Choosing a game and its options.

export const gameCard = (app, game) => app.page.locator(`.game-tile[data-game="${game}"]`);

/** Presses a game's card on Home. */
export async function chooseGame(app, game) {
  await app.button("Home").click();
  await gameCard(app, game).click();
}

export const pick = (app, name) =>
  app.page
    .locator("dialog[open]")
    .last()
    .getByRole("radio", { name: app.say(name) })
    .click();

export const onBoard = (app, mode) =>
  app.page.locator(`body:not(:has(dialog)) [data-mode="${mode}"]`).waitFor();
