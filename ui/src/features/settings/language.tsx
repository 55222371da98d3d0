import type { JSX } from "preact";
import { changeSettings, view } from "../../play/store";
import { t } from "../../strings";
import { LANGUAGE_NAMES } from "../../strings/names";

export function LanguageChoice(): JSX.Element {
  const { language } = view.value.settings;
  return (
    <label class="field">
      {t("language")}
      <select
        class="text-input"
        value={language && language in LANGUAGE_NAMES ? language : ""}
        onChange={({ currentTarget }) => changeSettings({ language: currentTarget.value || null })}
      >
        <option value="">{t("language-device")}</option>
        {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
      <span class="note">{t("language-note")}</span>
    </label>
  );
}
