/** The result card is no part of the launch. Should it fail to come, the message line has the result. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TableOf } from "../../play/presenter";
import { loadWords } from "../../strings";
import type { Result } from "./result";

const loaded = signal<typeof Result>();

/** Call it well before the game can end. */
export function loadResult(): void {
  Promise.all([import("./result"), loadWords(["result"])]).then(
    ([{ Result }]) => {
      loaded.value = Result;
    },
    () => {},
  );
}

export function LaterResult({ table }: { table: TableOf<"pepper"> }): JSX.Element | null {
  useEffect(loadResult, []);
  const Card = loaded.value;
  return Card ? <Card table={table} /> : null;
}
