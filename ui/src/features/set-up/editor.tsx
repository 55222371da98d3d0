import "./editor.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place } from "../../bindings";
import { ownerOf } from "../../board/place";
import { Button } from "../../kit/controls";
import { plainDigits } from "../../shared/digits";
import { figure, t } from "../../strings";
import { type Draft, placesOf } from "./draft";

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const TUZDYK = "x";

interface EditorProps {
  draft: Draft;
  onChange(place: Place, count: string): void;
}

/** The counts, laid out as on a board. A key of the pad fills the marked one and goes on to the next. */
export function Editor({ draft, onChange }: EditorProps): JSX.Element {
  const places = placesOf(draft.pits);
  const [[at, tens], setCursor] = useState([0, 0]);
  const place = places[at] ?? "n";
  const hasTuzdyks = draft.rules === "toguz";
  const enter = (count: string) => {
    onChange(place, count);
    setCursor([(at + 1) % places.length, 0]);
  };
  const addTen = () => {
    const more = Math.min(tens + 10, 190);
    onChange(place, `${more}`);
    setCursor([at, more]);
  };
  const field = (one: Place) => (
    <input
      key={one}
      class={ownerOf(one) === "n" ? "far" : undefined}
      inputMode="numeric"
      enterKeyHint="next"
      autocomplete="off"
      maxLength={3}
      aria-current={one === place}
      aria-label={
        one.length > 1
          ? t("set-up-pit", { side: ownerOf(one), pit: Number(one.slice(1)) })
          : undefined
      }
      value={draft.counts[one]}
      onFocus={({ currentTarget }) => {
        currentTarget.select();
        setCursor([places.indexOf(one), 0]);
      }}
      onInput={({ currentTarget }) => onChange(one, plainDigits(currentTarget.value.trim()))}
      onKeyDown={goOnAtEnter}
    />
  );
  const store = (side: "s" | "n") => (
    // biome-ignore lint/a11y/noLabelWithoutControl: `field` is an input
    <label>
      {field(side)}
      {t("set-up-store", { side })}
    </label>
  );
  const back = () => setCursor([(at + places.length - 1) % places.length, 0]);
  return (
    <div class="set-up-entry">
      <div class="editor" dir="ltr" style={{ "--pits": draft.pits }} data-repeats="">
        {store("n")}
        {places.slice(1, -1).map(field)}
        {store("s")}
      </div>
      <fieldset class="field keypad" dir="ltr" aria-label={t("set-up-keypad")}>
        {DIGITS.map((digit) => (
          <Button
            key={digit}
            label={figure(digit)}
            repeats
            onPress={() => enter(`${tens + digit}`)}
          />
        ))}
        <Button label={figure(10, { signDisplay: "always" })} repeats onPress={addTen} />
        <Button kind="round" icon="back" label={t("set-up-back")} repeats onPress={back} />
      </fieldset>
      {hasTuzdyks && (
        <Button
          label={t("set-up-tuzdyk")}
          disabled={place.length === 1}
          onPress={() => enter(TUZDYK)}
        />
      )}
    </div>
  );
}

/** So do a space and a comma, as in a position that is written out. */
function goOnAtEnter(event: JSX.TargetedKeyboardEvent<HTMLInputElement>): void {
  if (!["Enter", " ", ",", "،"].includes(event.key)) return;
  event.preventDefault();
  const inputs = [...(event.currentTarget.closest(".editor")?.querySelectorAll("input") ?? [])];
  const next = inputs[inputs.indexOf(event.currentTarget) + 1];
  if (next) next.focus();
  else event.currentTarget.blur();
}
