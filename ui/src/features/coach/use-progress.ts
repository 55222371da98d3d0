import { useEffect, useState } from "preact/hooks";
import type { Progress } from "../../bindings";
import { ask } from "../../platform/backend";
import { report, view } from "../../play/store";

/** Once the backend has said, and again when the ratings change. */
export function useProgress(): Progress | undefined {
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => {
    const asked = ask({ type: "practice", request: { kind: "progress" } }, "progress");
    asked.then((reply) => setProgress(reply.progress), report);
  }, [JSON.stringify(view.value.ratings)]);
  return progress;
}
