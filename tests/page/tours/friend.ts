import { expect } from "vitest";
import { CLASSIC, detailOf, invite, join, says, seat, sow, tell } from "../support/friend";
import { shows, startServer, submit } from "../support/online";

const close = (app) => app.page.keyboard.press("Escape");

export const friendInvitation = {
  async walk(open, visit) {
    const server = await startServer();
    const app = await server.guest({ open });
    await app.menu("Play a friend");
    await submit(app, { "Have a code": "1111 2222 3333" });
    await shows(app, "That code is wrong");
    await visit(app, "wrong-code");
    await app.button(/Change game/).click();
    await visit(app, "choice");
    await server.kill();
    await app.button("Invite a friend").click();
    await shows(app, "The server cannot be reached");
    await visit(app, "no-server");
    await server.start();
    await app.button("Try again").click();
    await app.page.locator("[data-invite-link]").waitFor();
    await visit(app, "invitation");
    await close(app);
    await visit(app, "free-seat");
  },
};

export const friendPlay = {
  async walk(open, visit) {
    const server = await startServer();
    const app = await server.guest({ open });
    const [friend, other] = [await server.unseenGuest(), await server.unseenGuest()];
    await join(app, await seat(friend, other));
    await says(app, "Both seats are taken");
    await visit(app, "watching");
    await join(app, await invite(other, { ...CLASSIC, emptyCaptures: true }));
    await sow(other, 1);

    await seat(app, friend, CLASSIC);
    await sow(app, 1);
    await sow(friend, 1);
    await tell(friend, { kind: "takeBack", step: "ask" });
    await app.button("Allow").waitFor();
    await visit(app, "take-back");
    await tell(friend, { kind: "resign" });
    await expect.poll(() => detailOf(friend).canRematch).toBe(true);
    await tell(friend, { kind: "rematch", step: "ask" });
    await says(app, "wants a rematch");
    await visit(app, "result");
    await app.button("This game").click();
    await visit(app, "details");
    await close(app);
    await app.menu("Play a friend");
    await shows(app, "Waiting for you");
    await visit(app, "games");
  },
};
