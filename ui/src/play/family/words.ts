/** What the five games' boards call out, and what a screen reader hears of them. */

import type { BoardView, Ending, Motion, Place, Side } from "../../bindings";
import { isBarred, isChain, isInRivalRow } from "../../board/crafts/reading";
import { other, ownerOf, pitOf, seedsAt } from "../../board/place";
import { list, sentences, t } from "../../strings";
import { lonePerson, person } from "../person";
import type { Sketch } from "../sketch";
import type { PlainWords } from "./game";

export function familyWords(sketch: Sketch, usual: PlainWords): PlainWords {
  const { board, near } = sketch;
  const about = (side: Side) => person(side, lonePerson(sketch.human), sketch.names);
  const isToguz = board.variant === "toguz";

  function place(place: Place): string {
    const [side, pit, count] = [ownerOf(place), pitOf(place), seedsAt(board, place)];
    const values = { ...about(side), pit, count, counters: board.counters };
    if (!pit) {
      return t("family-store", { ...values, variant: board.variant, target: board.target ?? 0 });
    }
    if (board.claimed.includes(place)) {
      return t("tuzdyk-name", { ...values, ...holder(about(other(side))) });
    }
    const name = usual.place(place);
    if (isBarred(board, place)) return t("pit-barred", { place: name });
    return isToguz && count > 0 ? t(count % 2 ? "pit-odd" : "pit-even", { place: name }) : name;
  }

  function row(side: Side): string {
    const counts = board.rows[side].map((count, index) =>
      board.claimed.includes(`${side}${index + 1}`) ? t("tuzdyk") : count,
    );
    return t("family-row", { ...about(side), counts: counts.join(", "), store: place(side) });
  }

  function position(): string {
    const { barred } = board;
    const closed =
      barred.length > 0 && t("pits-barred", { sown: barred.length, pits: list(barred) });
    return sentences(row(near), row(other(near)), closed);
  }

  function ending(reason: Ending): string | undefined {
    if (reason.kind === "repetition") return t("call-repetition");
    if (reason.kind === "targetReached") return t("call-majority");
    if (reason.kind === "boardEmpty") return undefined;
    return t("call-row-empty", { variant: board.variant });
  }

  function refusal(place: Place): string | undefined {
    if (board.claimed.includes(place)) return t("call-tuzdyk-of", about(other(ownerOf(place))));
    return isBarred(board, place) ? t("call-barred") : undefined;
  }

  const byTouch = () => matchMedia("(pointer: coarse)").matches;
  return {
    place,
    position,
    call: (step) => call(board, step) ?? usual.call(step),
    craft: {
      refusal,
      ending,
      gain: (count) => t("call-gain", { count }),
      passed: t("call-passed"),
      skip: (relays) =>
        t("skip-move", { relays, how: t(byTouch() ? "skip-by-touch" : "skip-by-key") }),
    },
  };
}

/** The variables for a second player in a message: the one whose tuzdyk it is. */
const holder = ({ who, name }: ReturnType<typeof person>) => ({ whose: who, holder: name });

function call(board: BoardView, step: Motion): string | undefined {
  if (step.kind === "relay") return t("call-relay");
  if (step.kind === "spare") return t("call-grand-slam");
  if (step.kind === "claim") return t("call-tuzdyk");
  if (step.kind !== "capture") return undefined;
  const values = { count: step.seeds, chain: step.places.length, variant: board.variant };
  if (isChain(step)) return t("call-chain", values);
  return isInRivalRow(step) ? t("call-pit-taken", values) : undefined;
}
