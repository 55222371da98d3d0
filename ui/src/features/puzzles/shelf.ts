import { useEffect, useState } from "preact/hooks";
import type { PuzzleRequest, PuzzleShelf } from "../../bindings";
import { ask } from "../../platform/backend";
import { goToBoard } from "../../play/actions";
import { report } from "../../play/store";

const minutesEast = () => -new Date().getTimezoneOffset();

export const start = (request: PuzzleRequest): Promise<void> =>
  goToBoard({ type: "puzzle", request });

export const startDaily = (): Promise<void> => start({ kind: "daily", minutesEast: minutesEast() });

/** The puzzles and the player's progress in them, once the backend has said. */
export function useShelf(): PuzzleShelf | undefined {
  const [shelf, setShelf] = useState<PuzzleShelf>();
  useEffect(() => {
    const request = { kind: "list", minutesEast: minutesEast() } as const;
    ask({ type: "puzzle", request }, "puzzles").then((reply) => setShelf(reply.shelf), report);
  }, []);
  return shelf;
}
