import { expect } from "vitest";
import {
  ask,
  giveAge,
  idOf,
  PASSWORD,
  playOutUnseen,
  seated,
  sheet,
  shows,
  startServer,
  submit,
} from "../support/online";

const close = (app) => app.page.keyboard.press("Escape");

export const onlineAccount = {
  typed: [
    "Ada",
    "ws://",
    "play.example.org",
    "/play",
    "The Pearl Club",
    "help@example.org",
    /[A-Z0-9-]{20,}/g,
  ],
  async walk(open, visit) {
    const app = await (await startServer()).guest({ open });
    const look = async (button, name) => {
      await app.button(button).click();
      await visit(app, name);
    };
    await app.menu("Online");
    await shows(app, "You start with");
    await visit(app, "welcome");
    for (const name of ["Server", "Privacy", "Help"]) {
      await look(name, name);
      await close(app);
    }
    await app.button("Sign in").click();
    await look(/^Forgot/, "recover");
    await close(app);
    await close(app);
    await app.button("Create account").click();
    await giveAge(app, 30);
    await submit(app, { "Player name": "Ada", "New password": "short" });
    await shows(app, "A password has");
    await visit(app, "sign-up");
    await submit(app, { "New password": PASSWORD });
    await shows(app, "Write this down");
    await visit(app, "recovery-code");
    await app.button("I have saved it").click();
    await look(/^Shop/, "shop");
    await sheet(app).getByRole("radio").nth(1).check();
    await look(/^Amber/, "buy");
    await close(app);
    await close(app);
    await look(/^Account/, "account");
    await look("Delete account", "delete");
  },
};

export const onlinePlay = {
  typed: ["Ada", "Boris"],
  async walk(open, visit) {
    const server = await startServer();
    const [app, rival] = [await server.player("Ada", { open }), await server.unseenPlayer("Boris")];
    await ask(rival, { kind: "addFriend", player: idOf(app) });
    await app.menu("Online");
    await app.button("Quick match").click();
    const choose = (name) =>
      sheet(app)
        .getByRole("radio", { name: app.say(name) })
        .check();
    await choose("Toguz Kumalak");
    await visit(app, "quick-match-game");
    await choose("Rivals");
    await app.button(/^Heavy/).click();
    await app.button("Play a boss").waitFor();
    await visit(app, "search");
    await close(app);
    await app.button(/^Friends/).click();
    await visit(app, "friends");
    await app.button("Accept").click();
    await app.button("Challenge").click();
    await visit(app, "challenge");
    await choose("Classic");
    await choose("No clock");
    await visit(app, "challenge-unrated");
    await close(app);
    await close(app);
    const terms = { board: "kalaha", clock: "relaxed", stake: 50 };
    await ask(rival, { kind: "challenge", player: idOf(app), terms });
    await shows(app, "challenges you");
    await visit(app, "lobby");
    await app.page.locator(".challenge .primary").click();

    // A game with no move aborts itself, and a visit can take long.
    const [first] = await seated(app, rival);
    await first.send({ type: "sow", pit: 1, revision: first.bridge.latest.revision });
    await expect.poll(() => rival.view.online.game.game.pits.length).toBe(1);
    await app.button("React").click();
    await visit(app, "game");
    await ask(rival, { kind: "resign", game: rival.view.online.game.game.id });
    await shows(app, "First win");
    await visit(app, "result");
    await app.button(/^Profile of/).click();
    await shows(app, "Achievements");
    await visit(app, "profile");
    await close(app);

    // Only a game that is played out earns a place.
    const { id: game } = rival.view.online.game.game;
    await ask(rival, { kind: "rematch", game });
    await app.button("Home").click();
    await app.button("See it").click();
    await visit(app, "offers");
    await app.page.locator(".challenge .primary").click();
    await playOutUnseen(await seated(app, rival));
    await app.menu("Online");
    await app.button(/^Ranking/).click();
    await sheet(app).getByText("Boris").waitFor();
    await visit(app, "ranking");
  },
};
