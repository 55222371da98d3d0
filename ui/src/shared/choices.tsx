/** The choices about a game that several screens offer. */

import type { JSX } from "preact";
import type { Level, Settings, Variant } from "../bindings";
import { Choice, Switch } from "../kit/fields";
import { isKalah } from "../play/games";
import { t } from "../strings";

export const LEVELS: readonly Level[] = ["gentle", "steady", "sharp", "master"];

/** Outside Classic and Rivals, Sharp sees less far. Master is perfect only from some games' starts. */
export function aboutLevel(level: Level, variant: Variant): string {
  if (level === "master") return t("level-master-about", { variant });
  const seesLess = level === "sharp" && !isKalah(variant);
  return seesLess ? t("level-sharp-unsolved") : t(`level-${level}-about`);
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

export function AvalancheStart(props: {
  deal: boolean;
  onChange(deal: boolean): unknown;
}): JSX.Element {
  const value = props.deal ? "deal" : "even";
  return (
    <Choice
      label={t("avalanche-start")}
      value={value}
      options={["even", "deal"] as const}
      name={(start) => t(`avalanche-${start}`)}
      note={t(`avalanche-${value}-about`)}
      onChange={(start) => props.onChange(start === "deal")}
    />
  );
}

export function MangalaLength(props: {
  isMatch: boolean;
  onChange(isMatch: boolean): unknown;
}): JSX.Element {
  return (
    <Choice
      label={t("mangala-length")}
      value={props.isMatch ? "match" : "single"}
      options={["single", "match"] as const}
      name={(length) => t(`mangala-${length}`)}
      note={props.isMatch ? t("mangala-match-about") : undefined}
      onChange={(length) => props.onChange(length === "match")}
    />
  );
}
