/** Opens any feature's sheet by name. The sheets' code and words are not part of the launch. */

import type { ComponentType } from "preact";
import { open } from "../kit/layers";
import { loadAllWords } from "../strings";
import { partsOf, type SheetName, type Sheets } from "./feature";
import { report } from "./store";

type Loaded = Record<SheetName, ComponentType<object>>;

let sheets: Loaded | undefined;
let sections: ComponentType[] = [];

/** A screen that leads to a sheet calls this, so that the sheet opens at once. */
export function preloadSheets(): void {
  // A failure is reported when a sheet is asked for.
  loadSheets().catch(() => {});
}

async function loadSheets(): Promise<Loaded> {
  if (sheets) return sheets;
  const loaders = partsOf("sheets").flatMap((table) => Object.entries(table));
  const [named, settings] = await Promise.all([
    Promise.all(loaders.map(async ([name, load]) => [name, await load()])),
    Promise.all(partsOf("settings").map((load) => load())),
    loadAllWords(),
  ]);
  sections = settings;
  sheets = Object.fromEntries(named) as Loaded;
  return sheets;
}

/** The features' parts of the Settings sheet, which are loaded with the sheets. */
export function settingsSections(): ComponentType[] {
  return sections;
}

export function openSheet<Name extends SheetName>(
  name: Name,
  ...[props]: object extends Sheets[Name] ? [] : [props: Sheets[Name]]
): void {
  const draw = (loaded: Loaded) => {
    const Sheet: ComponentType<object> = loaded[name];
    return <Sheet {...props} />;
  };
  open(sheets ? draw(sheets) : loadSheets().then(draw, (cause) => void report(cause)), name);
}
