import { gameAt } from "./family";

/** For each of the five games, a position that South wins at once by the pit given. */
export const LAST_MOVES = {
  oware: ["1,0,0,0,0,1/1,3,0,0,2,0 23 17 s", "s6"],
  toguz: ["1,0,0,0,0,0,0,0,2/3,0,0,4,0,0,0,0,2 79 71 s", "s9"],
  mangala: ["0,0,0,0,0,1/3,2,0,0,4,0 20 18 s", "s6"],
  avalanche: ["0,0,0,0,0,1/1,0,0,0,2,0 26 18 s", "s6"],
  congkak: ["0,0,0,0,0,0,1/0,0,0,0,0,0,0 52 45 s", "s7"],
};

/** A save one move from the end of a game of `game`. */
export const nearlyWon = (game) => gameAt(game, LAST_MOVES[game][0]);

/** The same, in a match of Mangala in which South has had the results `earlier`. */
export function matchAfter(earlier) {
  const save = nearlyWon("mangala");
  save.mangala.match = { opener: "s", earlier };
  return save;
}

export const gameCard = (app, game) => app.page.locator(`.game-card[data-game="${game}"]`);

/** Presses a game's card on the screen of all the games. */
export async function chooseGame(app, game) {
  await app.menu("All games");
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

/** A record of Oware in which nothing is taken, no row empties and no position comes back. */
export function longOware(length) {
  const seen = new Set();
  const extend = (pits, moves) => {
    const key = `${pits} ${moves.length % 2}`;
    const rows = [pits.slice(0, 6), pits.slice(6)];
    if (seen.has(key) || !rows.every((row) => row.some(Boolean))) return null;
    seen.add(key);
    if (moves.length === length) return moves;
    for (const pit of [1, 2, 3, 4, 5, 6]) {
      const from = 6 * (moves.length % 2) + pit - 1;
      const after = pits.with(from, 0);
      let last = from;
      for (let hand = pits[from]; hand > 0; hand--) {
        last = (last + ((last + 1) % 12 === from ? 2 : 1)) % 12;
        after[last]++;
      }
      const captures = last < 6 !== from < 6 && [2, 3].includes(after[last]);
      const found = pits[from] > 0 && !captures && extend(after, [...moves, pit]);
      if (found) return found;
    }
    return null;
  };
  return `[Rules "oware"]\n${extend(Array(12).fill(4), []).join(" ")}`;
}
