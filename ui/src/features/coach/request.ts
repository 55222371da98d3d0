import type { PracticeRequest } from "../../bindings";
import { goToBoard } from "../../play/actions";

export function practise(request: PracticeRequest): Promise<void> {
  return goToBoard({ type: "practice", request });
}
