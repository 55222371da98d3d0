/** The choices about a game that several screens offer. */

import type { JSX } from "preact";
import type { Level, Settings } from "../bindings";
import { Choice, Switch } from "../kit/controls";
import { changeSettings, view } from "../play/store";
import { t } from "../strings";

export const LEVELS: readonly Level[] = ["gentle", "steady", "sharp", "master"];

export function LevelChoice(): JSX.Element {
  const { level } = view.value.settings;
  return (
    <Choice
      label={t("level")}
      value={level}
      options={LEVELS}
      name={(option) => t("name-of-level", { level: option })}
      note={t(`level-${level}-about`)}
      onChange={(level) => changeSettings({ level })}
    />
  );
}

type Classic = Pick<Settings, "seeds" | "emptyCaptures">;

export function ClassicRules(
  props: Classic & { onChange(changes: Partial<Classic>): unknown },
): JSX.Element {
  return (
    <>
      <Choice
        label={t("seeds-a-pit")}
        value={props.seeds}
        options={[3, 4, 5]}
        name={(count) => t("seeds", { count })}
        onChange={(seeds) => props.onChange({ seeds })}
      />
      <Switch
        label={t("empty-captures")}
        note={t("empty-captures-about")}
        on={props.emptyCaptures}
        onChange={(emptyCaptures) => props.onChange({ emptyCaptures })}
      />
    </>
  );
}
