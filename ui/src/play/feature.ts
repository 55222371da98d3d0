/** What a feature tells the page about itself, and the features that the page was given. */

import type { ComponentType } from "preact";
import type { Detail, TableView, Variant } from "../bindings";
import type { Action } from "../platform";
import type { PresenterOf } from "./presenter";

/**
 * The props of each sheet that can be opened by name. A manifest adds its own by declaration
 * merging, so that a name is checked wherever it is used and no feature need import another.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the manifests fill it
export interface Sheets {}

export type SheetName = keyof Sheets;

type Loader<Part> = () => Promise<Part>;

/** A manifest. It is part of every launch, so it reaches most of its code by `import()`. */
export interface Feature {
  /** By the kind of table. One is loaded when its game first comes to the board. */
  presenters?: { [Kind in Detail["kind"]]?: Loader<PresenterOf<Kind>> };
  /** The games that its presenters are for, if another feature presents the rest. */
  presents?(variant: Variant): boolean;
  /** The files of `strings` that its presenters and hooks need beyond those of the launch. */
  words?: string[];
  sheets?: { [Name in SheetName]?: Loader<ComponentType<Sheets[Name]>> };
  /** Its part of the Settings sheet. */
  settings?: Loader<ComponentType>;
  /** Its cards under "Today" on Home. */
  today?: Loader<ComponentType>;
  /** Its own way to play a friend, as a `Way` in the sheet "Play a friend". */
  friendWay?: Loader<ComponentType>;
  /** How many of its games wait for the player, other than the one on the board. */
  waiting?(): number;
  /** Before Undo and Hint, in every mode that has the usual tools. */
  Tool?: ComponentType<{ table: TableView }>;
  /** After the mode's own tools, under every result card. */
  ResultButton?: ComponentType<{ table: TableView }>;
  /** Its answers to shortcuts and the system's menu. */
  actions?: Partial<Record<Action, () => unknown>>;
  /** Takes a record that the system hands over. */
  openRecord?(bytes: Uint8Array): unknown;
  /** Called once, when the first board is on screen. */
  start?(): void;
}

let given: readonly Feature[] = [];

/** Call it before anything is shown. */
export function provideFeatures(features: readonly Feature[]): void {
  given = features;
}

/** That part of every feature that has it, in the features' order. */
export function partsOf<Key extends keyof Feature>(key: Key): NonNullable<Feature[Key]>[] {
  return given.map((feature) => feature[key]).filter((part) => part !== undefined);
}

export function featurePresenting({ detail, rules }: TableView): Feature | undefined {
  return given.find((one) => one.presenters?.[detail.kind] && (one.presents?.(rules) ?? true));
}
