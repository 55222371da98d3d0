import { expect, test } from "vitest";
import { keyOf } from "./keys";

test.each([
  ["French 3 without Shift", '"', "Digit3", false, "3"],
  ["French 3 with Shift", "3", "Digit3", true, "3"],
  ["Czech 2", "ě", "Digit2", false, "2"],
  ["Persian 4", "۴", "Digit4", false, "4"],
  ["the number pad", "5", "Numpad5", false, "5"],
  ["an American #", "#", "Digit3", true, "#"],
  ["a Russian ?", "?", "Digit7", true, "?"],
  ["an Arabic ?", "؟", "Slash", true, "?"],
  ["Russian U", "г", "KeyU", false, "u"],
  ["Russian Z in capitals", "Я", "KeyZ", true, "z"],
  ["the Russian comma key", "б", "Comma", false, ","],
  ["the Russian slash key", ".", "Slash", false, "/"],
  ["the Kazakh slash key", "№", "Slash", false, "/"],
  ["the German minus, which zooms", "-", "Slash", false, "-"],
  ["Arabic B, which types two letters", "لا", "KeyB", false, "b"],
  ["Thai H, which types a mark", "้", "KeyH", false, "h"],
  ["U under an input method", "Process", "KeyU", false, "u"],
  ["French Z", "z", "KeyW", false, "z"],
  ["French W", "w", "KeyZ", false, "w"],
  ["the French comma", ",", "KeyM", false, ","],
  ["German Y", "y", "KeyZ", false, "y"],
  ["Turkish ı", "ı", "KeyI", false, "ı"],
  ["an arrow", "ArrowLeft", "ArrowLeft", false, "ArrowLeft"],
])("%s", (_, key, code, shiftKey, meant) => {
  expect(keyOf({ key, code, shiftKey })).toBe(meant);
});
