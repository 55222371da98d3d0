import { useEffect, useState } from "preact/hooks";
import type { Variant } from "../bindings";
import { gameOf, isKalah, loadGame } from "../play/games";

const isLoaded = (variant: Variant) => isKalah(variant) || gameOf(variant) !== undefined;

/**
 * Loads a game's own board and words, and says when its board may be drawn. One that cannot be
 * loaded is drawn on the usual board.
 */
export function useGame(variant: Variant): boolean {
  const [tried, setTried] = useState<Variant>();
  useEffect(() => {
    const settle = () => setTried(variant);
    if (!isLoaded(variant)) loadGame(variant).then(settle, settle);
  }, [variant]);
  return isLoaded(variant) || tried === variant;
}
