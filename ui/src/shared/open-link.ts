import { send } from "../platform/backend";
import { showBoard } from "../play/actions";

/** Opens a code or a link and goes to the board, or rejects with why not. */
export async function openAtBoard(text: string): Promise<undefined> {
  await send({ type: "openLink", text });
  showBoard();
}
