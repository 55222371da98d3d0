/** Opens sheets by name. Their code and words are not part of the launch. */

import type { VNode } from "preact";
import { open } from "../kit/layers";
import { loadAllWords } from "../strings";

type Sheets = typeof import("../features/screens");
export type SheetName = keyof Sheets;

let loaded: Sheets | undefined;

/** The menu calls this, so that whatever is chosen there opens at once. */
export async function loadSheets(): Promise<Sheets> {
  [loaded] = await Promise.all([import("../features/screens"), loadAllWords()]);
  return loaded;
}

export function openSheet(name: SheetName): void {
  const draw = ({ [name]: Sheet }: Sheets): VNode => <Sheet />;
  open(loaded ? draw(loaded) : loadSheets().then(draw));
}
