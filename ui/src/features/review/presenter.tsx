import "./layout.css";
import "./review.css";
import "./large-text.css";
import type { JSX } from "preact";
import type { TableView } from "../../bindings";
import { pitAt } from "../../board/place";
import { Button } from "../../kit/controls";
import { closeAll } from "../../kit/layers";
import { hint, newGame } from "../../play/actions";
import { phase } from "../../play/director";
import { isKalah } from "../../play/games";
import { UndoButton } from "../../play/play-screen";
import type { Presenter, TableOf } from "../../play/presenter";
import { moodOf, RivalStrip } from "../../play/rival-strip";
import type { Sketch } from "../../play/sketch";
import { report } from "../../play/store";
import { levelName } from "../../shared/level-name";
import { Pepper } from "../../shared/pepper-portrait";
import { request } from "../../shared/review-request";
import { forfeitText, namesOf, rivalOf, rulesName } from "../../shared/review-words";
import { labels, t } from "../../strings";
import { Card } from "./cards";
import { dayText } from "./day";
import { GamePicker } from "./game-picker";
import { Graph } from "./graph";
import { MoveList } from "./moves";
import { openGameSheet } from "./sheets";
import { goTo, latest, lessonOf } from "./stepping";
import { tagsOf } from "./tags";
import { ToGame, Tools } from "./tools";

type Table = TableOf<"review">;

const LONGEST_NAME = 16;

const leave = () => request({ kind: "leave" });

const review: Presenter<Table> = {
  names: (table) => namesOf(table.detail.players),
  you: (table) => table.detail.reader,
  Header,
  Panel,
  Tools,
  Result: () => null,
  status,
  stage,
  // Between close rows, the tag of the pit last played would cover the value of the one across.
  scene: (table) => ({
    numbered: true,
    tags: tagsOf(table),
    ...lessonScene(table),
    ...((table.detail.sign || table.detail.values.length > 0) && { played: [] }),
  }),
  newGame: async () => {
    await leave();
    closeAll();
    newGame();
  },
  back: () => {
    const { activity, at, length } = latest();
    const isHome = activity.kind === (length === 0 ? "explore" : "replay");
    void (isHome ? leave() : goTo(at));
    return true;
  },
};

/** Playing on looks like any game against Pepper. */
const playOn: Presenter<Table> = {
  ...review,
  names: ({ people: [side] }) => ({
    s: t(side === "s" ? "you" : "pepper"),
    n: t(side === "s" ? "pepper" : "you"),
  }),
  Header: ({ table }) => (
    <RivalStrip
      portrait={<Pepper mood={moodOf(table)} />}
      name={t("pepper")}
      caption={table.detail.activity.kind === "playOn" ? levelName(table.detail.activity) : ""}
      says={t("play-on-says")}
    />
  ),
  Panel: undefined,
  Tools: ({ table }) => (
    <>
      <ToGame />
      <UndoButton />
      <Button
        icon="hint"
        label={t("hint")}
        keys="H"
        disabled={!table.canHint || phase.value !== "ready"}
        onPress={hint}
      />
    </>
  ),
};

export function presenter({ detail }: TableView): Presenter<Table> {
  return detail.kind === "review" && detail.activity.kind === "playOn" ? playOn : review;
}

/** The summary tells of the lesson's move, so the board shows where that was made. */
function lessonScene({ detail }: Table): Partial<Sketch> {
  const move = detail.review?.moves[lessonOf(detail) - 1];
  if (!detail.lessonBoard || !move) return {};
  const place = pitAt(move.side, move.pit);
  return { board: detail.lessonBoard, played: [place], named: [place] };
}

/**
 * Toguz Kumalak and Congkak are long: they need a phone's whole length where their pits are to be
 * tapped. Toguz Kumalak is broad too, and leaves no room for words beside it.
 */
function stage({ people, rules, board }: Table): string {
  const isPlayed = people.length > 0;
  const isLong = isPlayed && !isKalah(rules) && board.rows.s.length > 6;
  const stages = [
    isPlayed ? "playing" : "watching",
    isLong && "long",
    rules === "toguz" && "broad",
  ];
  return stages.filter(Boolean).join(" ");
}

/** A long name would take the board's room. The summary gives it whole. */
function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

function Header({ table }: { table: Table }): JSX.Element {
  const { players } = table.detail;
  const names = [namesOf(players).s, rivalOf(players)];
  const [south = "", north = ""] = players.kind === "named" ? names.map(shortened) : names;
  return (
    <div class="review-header">
      <Button kind="round" icon="close" label={t("review-leave")} onPress={leave} />
      <p>
        <b>{t("versus", { south, north })}</b>
        <span class="note">{labels(rulesName(table), dayText(table.detail))}</span>
      </p>
      <Button
        kind="round"
        icon="more"
        label={t("this-game")}
        onPress={() => openGameSheet().catch(report)}
      />
    </div>
  );
}

function Panel({ table }: { table: Table }): JSX.Element {
  const explores = table.detail.activity.kind === "explore";
  // A pit's value belongs to the position that is seen, not to the one on its way.
  const detail = explores ? table.detail : latest(table);
  const { near } = table;
  const { at, length, activity, cutShort } = detail;
  const isAtAnEnd = length === 0 || (activity.kind === "replay" && (at === 0 || at === length));
  return (
    <>
      {detail.length > 0 && <Graph detail={detail} near={near} names={namesOf(detail.players)} />}
      <div class="review-side">
        <section
          class="review-card"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it
          tabIndex={0}
          aria-label={t("mode-review")}
          aria-live={detail.done && !explores ? "polite" : "off"}
        >
          {detail.games > 1 && at === 0 && <GamePicker detail={detail} />}
          {cutShort && isAtAnEnd && <p class="forfeit">{forfeitText(detail, cutShort)}</p>}
          <Card table={table} detail={detail} />
          <div class="review-coach">
            <Pepper mood={detail.done ? "idle" : "thinking"} />
          </div>
          {detail.comment && (
            <q class="selectable" dir="auto">
              {detail.comment}
            </q>
          )}
        </section>
        <MoveList detail={detail} near={near} />
      </div>
    </>
  );
}

function status(table: Table): string | undefined {
  const { activity, at, length, branch } = table.detail;
  if (table.ending || table.awaitsPerson || activity.kind === "playOn") return undefined;
  if (table.detail.lessonBoard) return t("before-move", { number: lessonOf(table.detail) });
  if (activity.kind === "replay") return t("move-of", { at, length });
  if (activity.kind !== "line") return " ";
  return t("line-step", { made: branch.length, length: activity.pits.length });
}
