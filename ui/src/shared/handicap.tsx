import "./handicap.css";
import type { JSX } from "preact";
import { type Handicap, MAX_HANDICAP } from "../bindings";
import { sentences, t } from "../strings";

const SEEDS = Array.from({ length: MAX_HANDICAP }, (_, index) => index + 1);
const HANDICAPS = [0, ...SEEDS, ...SEEDS.map((seeds) => -seeds)];

interface HandicapProps {
  value: Handicap;
  /** Without a name, South is the player. */
  names: { s?: string; n: string };
  note?: string;
  onChange(handicap: Handicap): unknown;
}

export function HandicapChoice({ value, names, note, onChange }: HandicapProps): JSX.Element {
  const nameOf = (handicap: Handicap) => {
    const [count, name] = [Math.abs(handicap), handicap > 0 ? names.s : names.n];
    if (count === 0) return t("handicap-none");
    return name ? t("handicap-seeds", { count, name }) : t("handicap-seeds-yours", { count });
  };
  return (
    <label class="field handicap">
      {t("handicap")}
      <select
        class="text-input"
        value={value}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {HANDICAPS.map((handicap) => (
          <option key={handicap} value={handicap}>
            {nameOf(handicap)}
          </option>
        ))}
      </select>
      {value !== 0 && <span class="note">{sentences(t("handicap-about"), note ?? false)}</span>}
    </label>
  );
}
