/** How the game on the board has ended for the player, and whether a card says so. */

import { signal } from "@preact/signals";
import type { TableView } from "../bindings";

/** While it is, the card takes the message line's place and the rival's face is large. */
export const isResultShown = signal(false);

/** Whether the only person at the board has lost. */
export function isLoss({ ending, people }: TableView): boolean {
  return people.length === 1 && Boolean(ending?.winner) && ending?.winner !== people[0];
}

/** After a loss to the computer, nobody waits for a rematch, and the lesson is the main button. */
export function leadsToLesson(table: TableView): boolean {
  return isLoss(table) && table.canReview && ["pepper", "boss"].includes(table.detail.kind);
}
