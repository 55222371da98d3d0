import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths";

/** Ada's and Zoë's. */
export const BACKUP = readFileSync(
  join(ROOT, "crates/app/tests/fixtures/backup-1.mancala-backup"),
  "utf8",
);

export const household = (app, request) => app.send({ type: "household", request });
export const names = (app) => app.view.household.players.map(({ name }) => name);

export async function openPlayers(app) {
  await app.menu("Settings");
  await app.button("Players").click();
}

/** From Settings. It gives the download's name and text. */
export async function backUp(app) {
  const saving = app.page.waitForEvent("download");
  await app.button("Back up").click();
  const download = await saving;
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** From Settings. */
export async function restore(app, contents) {
  const chooser = app.page.waitForEvent("filechooser");
  await app.button("Restore").click();
  const file = { name: "a.mancala-backup", mimeType: "text/plain", buffer: Buffer.from(contents) };
  await (await chooser).setFiles(file);
}
