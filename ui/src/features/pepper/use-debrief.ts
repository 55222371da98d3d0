import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { loadWords } from "../../strings";
import type { Debrief } from "./debrief";

/** It is no part of the launch. A result card is whole without it, should it fail to come. */
export const debrief = signal<typeof Debrief>();

export function useDebrief(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    Promise.all([import("./debrief"), loadWords(["debrief"])]).then(
      ([loaded]) => {
        debrief.value = loaded.Debrief;
      },
      () => {},
    );
  }, [isWanted]);
}
