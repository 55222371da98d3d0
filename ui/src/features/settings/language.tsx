import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { dismissBanner, warn } from "../../kit/banner";
import { changeSettings, view } from "../../play/store";
import { fetchLanguage, t } from "../../strings";
import { LANGUAGE_NAMES } from "../../strings/names";

export function LanguageChoice(): JSX.Element {
  const { language } = view.value.settings;
  const [awaited, setAwaited] = useState<string>();
  const latest = useRef("");

  // The words come first. A language that was stored without them would leave the page in another.
  const choose = async (tag: string) => {
    latest.current = tag;
    setAwaited(tag);
    dismissBanner("command");
    const hasCome = await fetchLanguage(tag || null).then(
      () => true,
      () => false,
    );
    if (latest.current !== tag) return;
    if (hasCome) await changeSettings({ language: tag || null });
    else warn(t("language-failed"));
    if (latest.current === tag) setAwaited(undefined);
  };

  return (
    <div class="field">
      <label class="field">
        {t("language")}
        <select
          class="text-input"
          aria-busy={awaited !== undefined}
          value={awaited ?? (language && language in LANGUAGE_NAMES ? language : "")}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          <option value="">{t("language-device")}</option>
          {Object.entries(LANGUAGE_NAMES).map(([tag, name]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p class="note">{t("language-note")}</p>
    </div>
  );
}
