import type { Detail } from "./bindings";
import { bosses } from "./features/bosses";
import { byMessage } from "./features/by-message";
import { coach } from "./features/coach";
import { friend } from "./features/friend";
import { guide } from "./features/guide";
import { history } from "./features/history";
import { home } from "./features/home";
import { hosting } from "./features/hosting";
import { household } from "./features/household";
import { keys } from "./features/keys";
import { online } from "./features/online";
import { pepper } from "./features/pepper";
import { pepperFamily } from "./features/pepper/family";
import { puzzles } from "./features/puzzles";
import { review } from "./features/review";
import { setUp } from "./features/set-up";
import { settings } from "./features/settings";
import { statistics } from "./features/statistics";
import { tutorial } from "./features/tutorial";
import { twoPlayers } from "./features/two-players";
import type { SheetName } from "./play/feature";

/** Every feature, in the order of what they add to Home and to other sheets. */
export const FEATURES = [
  home,
  pepper,
  pepperFamily,
  friend,
  puzzles,
  bosses,
  household,
  online,
  twoPlayers,
  byMessage,
  hosting,
  review,
  coach,
  guide,
  tutorial,
  history,
  setUp,
  settings,
  statistics,
  keys,
] as const;

type Provided<Part extends string, Each = (typeof FEATURES)[number]> =
  Each extends Record<Part, infer Loaders> ? keyof Loaders : never;
type Nothing<Missing extends never> = Missing;

/** This fails to compile, naming what is missing, unless the list has every presenter and sheet. */
export type Unprovided = Nothing<
  Exclude<Detail["kind"], Provided<"presenters">> | Exclude<SheetName, Provided<"sheets">>
>;
