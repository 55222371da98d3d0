import { useEffect, useState } from "preact/hooks";
import type { Example } from "../../bindings";
import { ask } from "../../platform/backend";
import { report } from "../../play/store";
import type { FamilyGame } from "../../shared/family";
import { loadWords } from "../../strings";

/** The examples of one game's chapter, once they and its words have come, or else of all the rest. */
export function useExamples(game?: FamilyGame): Example[] | undefined {
  const [examples, setExamples] = useState<Example[]>();
  useEffect(() => {
    Promise.all([
      ask({ type: "listExamples", variant: game }, "examples"),
      loadWords(game ? [`chapters/${game}`] : []),
    ]).then(([reply]) => setExamples(reply.examples), report);
  }, [game]);
  return examples;
}
