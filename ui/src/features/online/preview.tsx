import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Look, LookSlot } from "../../bindings";
import { type Counters, spritesOf } from "../../board/counters";
import { dress } from "../../play/scene";
import { useBoards } from "../../shared/board-cards";
import { BoardPicture } from "../../shared/board-picture";
import { Portrait } from "./portraits";
import { online } from "./request";

const USUAL = { finish: "kalaha", counters: "pearls", arrows: true } as const;

interface PreviewProps {
  slot: LookSlot;
  /** Null for the standard one. */
  look: Look | null;
}

export function Preview({ slot, look }: PreviewProps): JSX.Element {
  const name = online.value.account?.profile.player.name ?? "";
  if (slot === "portrait") return <Portrait look={look} name={name} />;
  if (slot === "pearls") return <Handful counters={dress(USUAL, { pearls: look }).counters} />;
  return <OnBoard slot={slot} look={look} />;
}

/** One pearl and six round it, large enough to judge. */
function Handful({ counters }: { counters: Counters }): JSX.Element {
  const dish = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const sprite = spritesOf(counters, 26);
    const pearls = [0, 1, 2, 3, 4, 5, 6].map((index) => {
      const [pearl, reach] = [sprite(index), index ? 60 : 0];
      const [x, y] = [Math.cos, Math.sin].map((of) => of((index * Math.PI) / 3 + 0.3) * reach);
      pearl.style.transform = `translate(${x}%, ${y}%)`;
      return pearl;
    });
    dish.current?.replaceChildren(...pearls);
  }, [counters]);
  return <span class="handful" ref={dish} />;
}

export function OnBoard({ slot, look }: PreviewProps): JSX.Element {
  const card = useBoards().find(({ layout }) => layout === "sprint");
  const dressed = useMemo(() => dress(USUAL, { [slot]: look }), [slot, look]);
  return card ? (
    <BoardPicture board={card.board} name={card.layout} look={dressed} />
  ) : (
    <span class="board-picture" />
  );
}
