/** How the game on the board has ended for the player, and whether a card says so. */

import { signal } from "@preact/signals";
import type { TableView } from "../bindings";
import { presenterOf } from "./presenters";

/** While it is, the card takes the message line's place and the rival's face is large. */
export const isResultShown = signal(false);

/** Whether the seeds have ended the game, and the only person at the board has not won it. */
export function isUnwon({ ending, people }: TableView): boolean {
  return people.length === 1 && ending !== null && ending.winner !== people[0];
}

/** Whether the lesson is the main button. */
export function leadsToLesson(table: TableView): boolean {
  return isUnwon(table) && table.canReview && Boolean(presenterOf(table).isAgainstComputer);
}
