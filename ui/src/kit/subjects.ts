/** What a sheet says by itself, so that the news over it does not say the same again. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** The subjects of one sheet. The board's screen has the default, which stays empty. */
export const Subjects = createContext(signal<symbol[]>([]));

/** For as long as this component is drawn, its sheet covers `subject`. */
export function useCover(subject: symbol): void {
  const subjects = useContext(Subjects);
  useLayoutEffect(() => {
    subjects.value = [...subjects.peek(), subject];
    return () => {
      subjects.value = subjects.peek().filter((other) => other !== subject);
    };
  }, [subjects, subject]);
}

export function useIsCovered(subject: symbol): boolean {
  return useContext(Subjects).value.includes(subject);
}
