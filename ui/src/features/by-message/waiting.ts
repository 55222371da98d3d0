import { view } from "../../play/store";

/** How many games off the board need a move, or their link sent. */
export function waiting(): number {
  const { byMessage, table } = view.value;
  const onBoard = table.detail.kind === "byMessage" && table.detail.key;
  return byMessage.filter(({ key, awaits }) => key !== onBoard && awaits !== "reply").length;
}
