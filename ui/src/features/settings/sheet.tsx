import type { JSX } from "preact";
import type { Settings, TableView } from "../../bindings";
import { Button, Choice, Section, Switch } from "../../kit/controls";
import { Sheet } from "../../kit/layers";
import { hasHaptics } from "../../platform/haptics";
import { playAgain } from "../../play/actions";
import { sectionsOf } from "../../play/sheets";
import { changeSettings, view } from "../../play/store";
import { ClassicRules } from "../../shared/choices";
import { LevelChoice, strengthOf } from "../../shared/level-choice";
import { isClassic } from "../../shared/variants";
import { t } from "../../strings";

export function SettingsSheet(): JSX.Element {
  const { settings, table } = view.value;
  const footer = differs(settings, table) && (
    <>
      <p class="note" role="status">
        {t("settings-pending")}
      </p>
      <Button kind="primary" label={t("settings-start-now")} onPress={playAgain} />
    </>
  );
  return (
    <Sheet title={t("settings")} footer={footer}>
      <Section title={t("settings-next-game")}>
        <p class="note">{t("settings-next-game-note")}</p>
        <LevelChoice variant={table.rules} />
        <ClassicRules {...settings} onChange={changeSettings} />
        <Choice
          label={t("first")}
          value={settings.first}
          options={["you", "pepper", "takeTurns"] as const}
          name={(first) => t(`first-${first}`)}
          onChange={(first) => changeSettings({ first })}
        />
      </Section>
      <Section title={t("settings-feel")}>
        <Choice
          label={t("speed")}
          value={settings.speed}
          options={["slow", "normal", "fast", "instant"] as const}
          name={(speed) => t(`speed-${speed}`)}
          onChange={(speed) => changeSettings({ speed })}
        />
        <Choice
          label={t("theme")}
          value={settings.theme}
          options={["system", "light", "dark"] as const}
          name={(theme) => t(`theme-${theme}`)}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Switch
          label={t("sound")}
          on={settings.sound}
          onChange={(sound) => changeSettings({ sound })}
        />
        {hasHaptics && (
          <Switch
            label={t("haptics")}
            on={settings.haptics}
            onChange={(haptics) => changeSettings({ haptics })}
          />
        )}
      </Section>
      {sectionsOf("settings").map((Part) => (
        <Part key={Part} />
      ))}
    </Sheet>
  );
}

/** Whether the game against Pepper on the board was set up otherwise. */
function differs(settings: Settings, { detail, rules }: TableView): boolean {
  if (detail.kind !== "pepper") return false;
  const otherClassic =
    detail.seeds !== settings.seeds || detail.emptyCaptures !== settings.emptyCaptures;
  const matched = settings.matchMe && detail.rating;
  const otherLevel = matched
    ? strengthOf(detail) !== matched.next
    : strengthOf(detail) !== strengthOf(settings);
  const otherStart =
    detail.first !== settings.first || detail.handicap !== (settings.handicap ?? 0);
  return otherLevel || otherStart || (isClassic(rules) && otherClassic);
}
