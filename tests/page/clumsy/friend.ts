import { detailOf, SPRINT, tell } from "../support/friend";

/** A guest who takes the seat of whatever invitation is on `app`'s board, moves, and answers. */
export async function seatFriend(server, app, dice) {
  const friend = await server.unseenGuest();
  const answered = new Set();
  const once = (key, act) => answered.has(key) || (answered.add(key) && act());
  const answer = (kind) => tell(friend, { kind, step: dice.pick(["accept", "accept", "decline"]) });
  friend.bridge.onUpdate = ({ revision, view: { table } }) => {
    if (table.mode !== "friend") return;
    for (const kind of ["takeBack", "rematch"]) {
      if (table.detail[kind] === "n") once(kind, () => answer(kind));
      else answered.delete(kind);
    }
    if (table.awaitsPerson) {
      const { pit } = dice.pick(table.board.moves);
      once(`sow ${revision}`, () => friend.send({ type: "sow", pit, revision }));
    }
  };
  const invite = () =>
    app.bridge.request({ type: "friend", request: { kind: "invite", game: SPRINT }, shown: 0 });
  return {
    /** If there is no invitation, one is made for the next time. */
    sitDown() {
      const { link } = detailOf(app).invitation ?? {};
      return link ? friend.send({ type: "openLink", text: link }) : invite();
    },
    askToTakeBack: () => tell(friend, { kind: "takeBack", step: "ask" }),
    askForRematch: () => tell(friend, { kind: "rematch", step: "ask" }),
    resign: () => tell(friend, { kind: "resign" }),
  };
}
