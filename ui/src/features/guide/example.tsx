import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { BoardView, Example } from "../../bindings";
import { Board, type Scene } from "../../board/board";
import { Button } from "../../kit/controls";
import { playSound } from "../../platform/sound";
import { inWords } from "../../play/board-words";
import { lookOf } from "../../play/scene";
import type { Sketch } from "../../play/sketch";
import { view } from "../../play/store";
import { useGame } from "../../shared/use-game";
import { t } from "../../strings";

const PAUSE_MILLISECONDS = 500;

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));

function sceneOf({ layout }: Example, board: BoardView, marks: Partial<Sketch>): Scene {
  return inWords({
    board,
    phase: "busy",
    near: "s",
    human: ["s"],
    names: { s: t("you"), n: t("guide-rival") },
    look: lookOf(layout, board),
    faceToFace: false,
    numbered: true,
    hint: null,
    played: [],
    ...marks,
  });
}

function opening(example: Example): Scene {
  const from = example.moves[0]?.from;
  const tags = from && { [from]: { text: t("guide-sow"), tone: "good" as const } };
  return sceneOf(example, example.start, { tags });
}

/** A small board that plays one example when asked. */
export function LiveExample({
  example,
  caption,
}: {
  example: Example;
  caption: string;
}): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const board = useRef<Board>();
  /** Raised to stop the playing that is under way. */
  const plays = useRef(0);
  const [played, setPlayed] = useState(false);

  const isReady = useGame(example.start.variant);

  const mount = () => {
    if (board.current || !host.current || !isReady) return;
    board.current = new Board(host.current, { example: true, onSow() {}, onStep: playSound });
    board.current.show(opening(example));
  };
  useEffect(() => {
    // A chapter has up to ten boards: each is carved only when it is scrolled to.
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && mount());
    if (host.current) observer.observe(host.current);
    return () => {
      plays.current++;
      observer.disconnect();
      board.current?.destroy();
    };
  }, [isReady]);

  const play = async () => {
    const current = ++plays.current;
    mount();
    setPlayed(true);
    board.current?.show(opening(example));
    const speed = view.value.settings.speed === "slow" ? "slow" : "normal";
    for (const [index, { from, steps, after }] of example.moves.entries()) {
      if (index > 0 || played) await pause();
      if (current !== plays.current) return;
      await board.current?.play(steps, speed);
      if (current !== plays.current) return;
      board.current?.show(sceneOf(example, after, { played: [from] }));
    }
  };

  return (
    <figure class="guide-example" data-example={example.name}>
      <div class="guide-board" ref={host} />
      <figcaption>
        <p>{caption}</p>
        {example.moves.length > 0 && (
          <Button
            label={played ? t("guide-replay") : t("guide-play")}
            onPress={() => void play()}
          />
        )}
      </figcaption>
    </figure>
  );
}
