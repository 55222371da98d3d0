import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place, RecordError } from "../../bindings";
import { Button } from "../../kit/controls";
import { Choice } from "../../kit/fields";
import { open, Sheet } from "../../kit/layers";
import { send } from "../../platform/backend";
import { explain } from "../../platform/failure";
import { showBoard } from "../../play/actions";
import { openSheet } from "../../play/sheets";
import { view } from "../../play/store";
import { autoplay, request } from "../../shared/review-request";
import { Way } from "../../shared/way";
import { t, tCase } from "../../strings";
import { type Draft, draft, draftOf, recordOf, totalOf } from "./draft";
import { Editor } from "./editor";
import { GameSheet, useGames } from "./games";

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
  const choose = () =>
    open(<GameSheet games={games} value={now.game} onPick={(game) => change(fresh(game))} />);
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
        <Way
          icon="seeds"
          title={games[now.game]?.name ?? ""}
          note={t("friend-change-game")}
          onPress={choose}
        />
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
