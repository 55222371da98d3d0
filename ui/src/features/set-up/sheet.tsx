import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardView, Place, RecordError, Variant } from "../../bindings";
import { Button, Choice } from "../../kit/controls";
import { Sheet } from "../../kit/layers";
import { send } from "../../platform/backend";
import { explain } from "../../platform/failure";
import { showBoard } from "../../play/actions";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { useBoards } from "../../shared/board-cards";
import { useGameCards } from "../../shared/game-cards";
import { autoplay, request } from "../../shared/review-request";
import { rulesName } from "../../shared/review-words";
import { t, tCase } from "../../strings";
import { type Draft, draft, draftOf, recordOf, totalOf } from "./draft";
import { Editor } from "./editor";

interface Game {
  name: string;
  rules: Variant;
  start: BoardView;
}

/** Classic under both rules, each board of Rivals, and the other games. */
function useGames(): Record<string, Game> {
  const [cards, boards] = [useGameCards(), useBoards()];
  const games: Record<string, Game> = {};
  const add = (
    rules: Variant,
    start: BoardView,
    layout: (typeof boards)[number]["layout"] | null = null,
  ) => {
    games[layout ?? rules] = { name: rulesName({ rules, layout }), rules, start };
  };
  for (const { mode, start } of cards) {
    if (mode === "rivals") for (const { layout, board } of boards) add("rivals", board, layout);
    else if (mode === "classic")
      for (const rules of ["kalah", "kalah-empty"] as const) add(rules, start);
    else add(start.variant, start);
  }
  return games;
}

function faultText({ cause }: RecordError): string {
  if (cause.kind !== "position" || cause.fault === "pits") return tCase("record", cause);
  return t("set-up-fault", { fault: cause.fault });
}

export function SetUpSheet(): JSX.Element {
  const games = useGames();
  const [fault, setFault] = useState("");
  const fresh = (game: string) =>
    games[game] && draftOf(game, games[game].rules, games[game].start);
  const { table } = view.value;
  const now = draft.value ?? fresh(table.layout ?? table.rules) ?? fresh("kalah");
  if (!now) return <Sheet title={t("set-up")}>{null}</Sheet>;

  const change = (changes: Partial<Draft> | undefined) => {
    draft.value = { ...(draft.value ?? now), ...changes };
    setFault("");
  };
  const setCount = (place: Place, count: string) =>
    change({ counts: { ...(draft.value ?? now).counts, [place]: count } });
  /** Puts the position on the board, unless it is impossible. */
  const use = (then: () => unknown) => async () => {
    try {
      if (Object.values(now.counts).some((count) => !/^(\d*|x)$/i.test(count ?? ""))) {
        return setFault(t("set-up-fault", { fault: "form" }));
      }
      const bytes = [...new TextEncoder().encode(recordOf(now))];
      const reply = await send({ type: "review", request: { kind: "record", bytes } });
      if (reply.type === "badRecord") return setFault(faultText(reply.error));
      autoplay.value = false;
      await then();
    } catch (cause) {
      setFault(explain(cause));
    }
  };
  const { level, strength } = view.value.settings;
  const play = () => request({ kind: "playOn", level, strength });
  const footer = (
    <>
      <p class="failure" role="alert">
        {fault}
      </p>
      <div class="buttons set-up-uses">
        <Button kind="primary" label={t("explore")} onPress={use(showBoard)} />
        <Button label={t("set-up-play")} onPress={use(play)} />
        <Button label={t("set-up-share")} onPress={use(() => openSheet("shareBoard"))} />
      </div>
    </>
  );
  return (
    <Sheet title={t("set-up")} footer={footer}>
      <div class="stack set-up">
        <select
          class="text-input"
          aria-label={t("statistics-game")}
          value={now.game}
          onChange={({ currentTarget }) => change(fresh(currentTarget.value))}
        >
          {Object.entries(games).map(([game, { name }]) => (
            <option key={game} value={game}>
              {name}
            </option>
          ))}
        </select>
        <Editor key={now.game} draft={now} onChange={setCount} />
        <Choice
          label={t("set-up-mover")}
          value={now.mover}
          options={["s", "n"] as const}
          name={(side) => t(side === "s" ? "south" : "north")}
          note={t("set-up-total", { count: totalOf(now.counts), usual: now.usual })}
          onChange={(mover) => change({ mover })}
        />
      </div>
    </Sheet>
  );
}
