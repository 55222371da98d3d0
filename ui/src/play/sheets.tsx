/** Opens any feature's sheet by name. The sheets' code and words are not part of the launch. */

import type { ComponentType } from "preact";
import { banners, dismissBanner, warn } from "../kit/banner";
import { open } from "../kit/layers";
import { loadAllWords, t } from "../strings";
import { partsOf, type SheetName, type Sheets } from "./feature";

type Loaded = Record<SheetName, ComponentType<object>>;
/** A place in one feature's sheet that any other may add to. */
type Slot = "settings" | "friendWay" | "today";

let sheets: Loaded | undefined;
let loading: Promise<Loaded> | undefined;
const sections: Record<Slot, ComponentType[]> = { settings: [], friendWay: [], today: [] };

/** A screen that leads to a sheet calls this, so that the sheet opens at once. */
export function preloadSheets(): void {
  // A failure is reported when a sheet is asked for.
  loadSheets().catch(() => {});
}

/** Callers share one loading, so their sheets open in the order asked. After a failure it starts anew. */
function loadSheets(): Promise<Loaded> {
  loading ??= fetchSheets().catch((cause) => {
    loading = undefined;
    throw cause;
  });
  return loading;
}

async function fetchSheets(): Promise<Loaded> {
  const loaders = partsOf("sheets").flatMap((table) => Object.entries(table));
  const fill = async (slot: Slot) => {
    sections[slot] = await Promise.all(partsOf(slot).map((load) => load()));
  };
  const [named] = await Promise.all([
    Promise.all(loaders.map(async ([name, load]) => [name, await load()])),
    fill("settings"),
    fill("friendWay"),
    fill("today"),
    loadAllWords(),
  ]);
  sheets = Object.fromEntries(named) as Loaded;
  if (banners.peek().command?.text === t("error-noSheet")) dismissBanner("command");
  return sheets;
}

/** What the features put in `slot`, which is loaded with the sheets. */
export function sectionsOf(slot: Slot): ComponentType[] {
  return sections[slot];
}

export function openSheet<Name extends SheetName>(
  name: Name,
  ...[props]: object extends Sheets[Name] ? [props?: Sheets[Name]] : [props: Sheets[Name]]
): void {
  const draw = (loaded: Loaded) => {
    const Sheet: ComponentType<object> = loaded[name];
    return <Sheet {...props} />;
  };
  const fail = () => void warn(t("error-noSheet"));
  open(sheets ? draw(sheets) : loadSheets().then(draw, fail), name);
}
