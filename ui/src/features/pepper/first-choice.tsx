import type { JSX } from "preact";
import { Choice } from "../../kit/fields";
import { changeSettings, view } from "../../play/store";
import { t } from "../../strings";

/** It holds for every game against Pepper. */
export function FirstChoice(): JSX.Element {
  return (
    <Choice
      label={t("first")}
      value={view.value.settings.first}
      options={["you", "pepper", "takeTurns"] as const}
      name={(first) => t(`first-${first}`)}
      onChange={(first) => changeSettings({ first })}
    />
  );
}
