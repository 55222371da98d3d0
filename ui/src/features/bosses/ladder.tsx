import "./medallion.css";
import "./ladder.css";
import type { JSX } from "preact";
import type { Rung } from "../../bindings";
import { Button } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { open, Sheet } from "../../kit/layers";
import { view } from "../../play/store";
import { figure, t } from "../../strings";
import { BossBriefing } from "./briefing";
import { BossPortrait } from "./portraits";
import { STARS_A_BOSS, Star, Stars } from "./stars";

const COLUMNS = 3;

/** The twelve bosses, on a path that winds down the sheet. */
export function BossLadder(): JSX.Element {
  const { bosses } = view.value;
  const next = bosses.find(({ locked, stars }) => !locked && stars === 0);
  const count = bosses.reduce((sum, { stars }) => sum + stars, 0);
  const footer = (
    <>
      <p class="ladder-total">
        <Star earned />
        {t("boss-stars", { count, of: bosses.length * STARS_A_BOSS })}
      </p>
      {next ? (
        <Button
          kind="primary"
          label={t("boss-meet", { boss: next.boss })}
          onPress={() => open(<BossBriefing boss={next.boss} />)}
        />
      ) : (
        <b>{t("boss-champion")}</b>
      )}
    </>
  );
  return (
    <Sheet title={t("mode-boss")} footer={footer}>
      <ol class="ladder">
        {bosses.map((rung, index) => (
          <Stop key={rung.boss} rung={rung} index={index} isNext={rung === next} />
        ))}
      </ol>
    </Sheet>
  );
}

function Stop(props: { rung: Rung; index: number; isNext: boolean }): JSX.Element {
  const { rung, index, isNext } = props;
  const [row, along] = [Math.floor(index / COLUMNS), index % COLUMNS];
  const backward = row % 2 === 1;
  const column = backward ? COLUMNS - along : along + 1;
  const classes = [backward && "backward", along === 0 && "bend", rung.locked && "locked"];
  return (
    <li class={classes.filter(Boolean).join(" ")} style={{ gridArea: `${row + 1} / ${column}` }}>
      <button
        type="button"
        aria-current={isNext ? "step" : undefined}
        onClick={() => open(<BossBriefing boss={rung.boss} />)}
      >
        <span class="medallion">
          <BossPortrait boss={rung.boss} />
        </span>
        <b>{t("name-of-boss", { boss: rung.boss })}</b>
        {rung.locked ? (
          <span class="stars" role="img" aria-label={t("boss-locked")}>
            <Icon name="lock" />
          </span>
        ) : (
          <Stars count={rung.stars} />
        )}
        <span class="ladder-rank" aria-hidden="true">
          {figure(index + 1)}
        </span>
      </button>
    </li>
  );
}
