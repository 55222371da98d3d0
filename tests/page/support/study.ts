import { readdirSync, readFileSync } from "node:fs";

/** The first move leaves seven seeds to be captured. */
export const TRAP = "1,2,0,1,7,0/1,0,0,2,2,2 16 14 s";

export const card = (app) => app.page.locator(".review-card");
export const says = (app, text) => card(app).getByText(text).waitFor();
export const reviewed = (app) => app.page.locator('.graph[aria-busy="false"]').waitFor();

export async function paste(app, text) {
  await app.menu("History");
  await app.button("Open a record").click();
  await app.page.getByRole("textbox").fill(text);
  await app.button("Open").click();
}

const DATA = new URL("../../../crates/engine/data/", import.meta.url);
const PUZZLES = readdirSync(DATA, { recursive: true })
  .filter((name) => name.endsWith(".txt"))
  .flatMap((name) => readFileSync(new URL(name, DATA), "utf8").split("\n"))
  .map((line) => line.split("|"));

/** Classic and Rivals are numbered together. */
const listOf = (rules) => rules.replace(/^(kalah.*|rivals)$/, "kalah");

/** The player's pits in the solution of the puzzle on the board. */
export function solution(app) {
  const { rules, detail } = app.view.table;
  const list = PUZZLES.filter(([game]) => listOf(game) === listOf(rules));
  const runs = list[detail.number - 1][2].split(" ");
  return runs.filter((_, index) => index % 2 === 0).flatMap((run) => [...run]);
}

export async function solve(app) {
  for (const pit of solution(app).slice(app.view.table.detail.found)) await app.sow(`s${pit}`);
  await app.page.getByRole("heading", { name: "Solved!" }).waitFor();
}
