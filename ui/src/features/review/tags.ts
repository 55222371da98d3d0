/** What the review pins to the board. */

import "./tags.css";
import type { Sign } from "../../bindings";
import { pitAt } from "../../board/place";
import type { TableOf } from "../../play/presenter";
import type { Sketch } from "../../play/sketch";
import { MARKS, outcomeOf, standingTag } from "../../shared/review-words";
import { figure } from "../../strings";

type Tags = NonNullable<Sketch["tags"]>;

const TONES = { win: "good", tie: "even", loss: "bad" } as const;

/** The sowing to come, each pit's value when exploring, or else a fault's mark on its pit. */
export function tagsOf({ detail, board }: TableOf<"review">): Tags {
  if (detail.sign) return signTags(detail.sign);
  const tags: Tags = {};
  const move = detail.review?.moves[detail.at - 1];
  if (detail.activity.kind === "replay" && move?.fault) {
    const tone = TONES[move.verdict === "inaccuracy" ? "tie" : "loss"];
    tags[pitAt(move.side, move.pit)] = { text: MARKS[move.verdict], tone };
  }
  for (const { pit, standing } of detail.values) {
    const tone = TONES[outcomeOf(standing)];
    tags[pitAt(board.turn ?? "s", pit)] = { text: standingTag(standing), tone };
  }
  return tags;
}

/** The pit that is lifted, its seeds counted out along their path, and the pits that it takes. */
function signTags({ from, path, takes }: Sign): Tags {
  const tags: Tags = {};
  path.forEach((place, index) => {
    tags[place] = { text: figure(index + 1), tone: "step" };
  });
  tags[from] = { text: "▸", tone: "played" };
  // On a narrow board, a number here would cover the tag across from it.
  const landing = takes.length > 0 && path.at(-1);
  if (landing) tags[landing] = { text: "", tone: "played" };
  for (const place of takes) tags[place] = { text: "!", tone: "threatened" };
  return tags;
}
