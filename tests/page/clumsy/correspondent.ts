import { expect } from "vitest";
import { detailOf, SPRINT } from "../support/friend";

/** A friend who answers the turn that waits on `app`'s board in a game by message. */
export async function seatCorrespondent(server, app, dice) {
  const friend = await server.unseenGuest();
  const tell = (command) => app.bridge.request({ ...command, shown: 0 });
  const isDone = ({ board, detail }) => detail.link !== null || board.turn === null;

  async function answer() {
    if (!detailOf(app).link) return;
    await friend.send({ type: "openLink", text: detailOf(app).link.address });
    for (;;) {
      const isAtRest = () => friend.view.table.awaitsPerson || isDone(friend.view.table);
      await expect.poll(isAtRest, { interval: 5 }).toBe(true);
      const { revision, view } = friend.bridge.latest;
      if (isDone(view.table)) break;
      await friend.send({ type: "sow", pit: dice.pick(view.table.board.moves).pit, revision });
    }
    const { link } = detailOf(friend);
    if (link) await tell({ type: "openLink", text: link.address });
  }

  const start = () => tell({ type: "byMessage", request: { kind: "start", game: SPRINT } });
  return { start, write: () => (app.view.table.mode === "byMessage" ? answer() : start()) };
}
