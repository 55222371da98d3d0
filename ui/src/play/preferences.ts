import { effect, signal } from "@preact/signals";
import { setBarsDark } from "../platform/bars";
import { setHaptics } from "../platform/haptics";
import { setSound } from "../platform/sound";
import { view } from "./store";

/** Keeps the theme, sound and haptics as the settings say. */
export function followPreferences(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(query.matches);
  query.addEventListener("change", () => {
    systemIsDark.value = query.matches;
  });
  effect(() => {
    const { theme, sound, haptics } = view.value.settings;
    const dark = theme === "system" ? systemIsDark.value : theme === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    setBarsDark(dark);
    setSound(sound);
    setHaptics(haptics);
  });
}
