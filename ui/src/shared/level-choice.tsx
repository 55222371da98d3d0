/** How strong Pepper is in the next game. */

import "./level-choice.css";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Level, PepperLevel, Variant } from "../bindings";
import { Choice, Switch } from "../kit/fields";
import { Icon } from "../kit/icon";
import { changeSettings, view } from "../play/store";
import { labels, t } from "../strings";
import { aboutLevel, LEVELS } from "./choices";
import { HandicapChoice } from "./handicap";
import { ratingText } from "./rating";
import { isClassic } from "./variants";

/** Where the named levels lie on the scale. A test holds these to the backend's. */
const MARKS: Record<Level, number> = { gentle: 5, steady: 13, sharp: 19, master: 20 };

export function strengthOf({ level, strength }: PepperLevel): number {
  return strength ?? MARKS[level];
}

export function levelAt(strength: number): Level | undefined {
  return LEVELS.find((level) => MARKS[level] === strength);
}

/** The four names, and the rest behind one line unless some of it is in use. */
export function LevelChoice({ variant }: { variant: Variant }): JSX.Element {
  const { level, strength, matchMe, handicap } = view.value.settings;
  const [startsOpen] = useState(Boolean(strength || matchMe || handicap));
  const about = strength ? t("strength-about", { level }) : aboutLevel(level, variant);
  return (
    <div class="stack">
      <Choice<Level | "">
        label={t("level")}
        value={strength || matchMe ? "" : level}
        options={LEVELS}
        name={(option) => t("name-of-level", { level: option || level })}
        picture={(option) => <Heat level={option || level} />}
        note={matchMe ? t("match-me-about") : about}
        onChange={(chosen) => chosen && changeSettings({ level: chosen })}
      />
      <details class="more-strengths" open={startsOpen}>
        <summary>{t("strength-more")}</summary>
        <MoreStrengths variant={variant} />
      </details>
    </div>
  );
}

/** A flame for each step up the four levels. */
function Heat({ level }: { level: Level }): JSX.Element {
  return (
    <span class="heat">
      {LEVELS.slice(0, LEVELS.indexOf(level) + 1).map((step) => (
        <Icon key={step} name="flame" />
      ))}
    </span>
  );
}

function MoreStrengths({ variant }: { variant: Variant }): JSX.Element {
  const { settings, ratings } = view.value;
  const rating = ratings.find((one) => one.variant === (isClassic(variant) ? "kalah" : variant));
  const matched = settings.matchMe ? rating?.next : undefined;
  const next = rating && t("match-me-next", { rating: ratingText(rating), strength: rating.next });
  return (
    <div class="stack">
      <StrengthScale
        value={matched ?? strengthOf(settings)}
        onChange={(strength) => changeSettings({ strength })}
      />
      <Switch
        label={t("match-me")}
        note={settings.matchMe ? next : t("match-me-about")}
        on={Boolean(settings.matchMe)}
        onChange={(matchMe) => changeSettings({ matchMe })}
      />
      <HandicapChoice
        value={settings.handicap ?? 0}
        names={{ n: t("pepper") }}
        note={t("handicap-uncounted")}
        onChange={(handicap) => changeSettings({ handicap })}
      />
    </div>
  );
}

interface ScaleProps {
  value: number;
  onChange(strength: number): unknown;
}

export function StrengthScale({ value, onChange }: ScaleProps): JSX.Element {
  const marks = useId();
  // While it is dragged, nothing is saved.
  const [dragged, setDragged] = useState<number>();
  const strength = dragged ?? value;
  const level = levelAt(strength);
  const text = labels(
    t("strength-of-twenty", { strength, most: MARKS.master }),
    level !== undefined && t("name-of-level", { level }),
  );
  return (
    <label class="field strength">
      {text}
      <input
        type="range"
        min={1}
        max={MARKS.master}
        list={marks}
        value={strength}
        data-repeats=""
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={async (event) => {
          const chosen = event.currentTarget.valueAsNumber;
          await onChange(chosen);
          setDragged((now) => (now === chosen ? undefined : now));
        }}
      />
      <datalist id={marks}>
        {LEVELS.map((one) => (
          <option key={one} value={MARKS[one]} />
        ))}
      </datalist>
    </label>
  );
}
