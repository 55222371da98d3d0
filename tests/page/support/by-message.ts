export async function openByMessage(app) {
  await app.menu("Play a friend");
  await app.button(/^By message/).click();
}

/** Sends the turn that has been made on the board, and gives its link. */
export async function sendTurn(app) {
  await app.button("Send turn").click();
  const link = await app.page.locator(".share-link input").inputValue();
  await app.button("I have sent it").click();
  await app.button("Resend").waitFor();
  return link;
}

/** Enters `text` in the link field of the topmost sheet. */
export async function paste(app, text) {
  const field = app.page.locator("dialog[open] .link-field input").last();
  await field.fill(text);
  await field.press("Enter");
}
