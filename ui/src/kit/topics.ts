/** What a sheet says by itself, so that the news over it does not say the same again. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** The topics of one sheet. The board's screen has the default, which stays empty. */
export const Topics = createContext(signal<symbol[]>([]));

/** The topic of a sheet that has its own place for a local banner. */
export const LOCAL_BANNER = Symbol();

/** For as long as this component is drawn, its sheet covers `topic`. */
export function useCover(topic: symbol): void {
  const topics = useContext(Topics);
  useLayoutEffect(() => {
    topics.value = [...topics.peek(), topic];
    return () => {
      topics.value = topics.peek().filter((other) => other !== topic);
    };
  }, [topics, topic]);
}

export function useIsCovered(topic: symbol): boolean {
  return useContext(Topics).value.includes(topic);
}
