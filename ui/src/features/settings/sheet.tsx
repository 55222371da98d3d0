import "./sheet.css";
import type { JSX } from "preact";
import { Choice, Section, Switch } from "../../kit/fields";
import { Sheet } from "../../kit/layers";
import { hasHaptics } from "../../platform/haptics";
import { sectionsOf } from "../../play/sheets";
import { changeSettings, view } from "../../play/store";
import { t } from "../../strings";
import { LanguageChoice } from "./language";

export function SettingsSheet(): JSX.Element {
  const { settings } = view.value;
  return (
    <Sheet title={t("settings")} size="wide">
      <div class="settings">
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
            label={t("pit-numbers")}
            note={t("pit-numbers-about")}
            on={Boolean(settings.pitNumbers)}
            onChange={(pitNumbers) => changeSettings({ pitNumbers })}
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
          <LanguageChoice />
        </Section>
        {sectionsOf("settings").map((Part) => (
          <Part key={Part} />
        ))}
      </div>
    </Sheet>
  );
}
