import "./medallion.css";
import "./ladder.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rung } from "../../bindings";
import { Button } from "../../kit/controls";
import { Icon } from "../../kit/icon";
import { open, Sheet } from "../../kit/layers";
import { view } from "../../play/store";
import { t } from "../../strings";
import { BossBriefing } from "./briefing";
import { Island } from "./map/island";
import { routeOf } from "./map/route";
import { BossPortrait } from "./portraits";
import { nextOf, starsOf } from "./standing";
import { Star, Stars } from "./stars";

const LYING = matchMedia("(orientation: landscape)");

/** The twelve bosses, on the map of their island. */
export function BossLadder(): JSX.Element {
  const { bosses } = view.value;
  const next = nextOf(bosses);
  const route = routeOf(bosses.length, useIsLying() ? 6 : 3);
  const map = useRef<HTMLDivElement>(null);
  useEffect(
    () => map.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  const footer = (
    <>
      <p class="ladder-total">
        <Star earned />
        {t("boss-stars", starsOf(bosses))}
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
    <Sheet title={t("mode-boss")} size="whole" footer={footer}>
      <div class="sea">
        <div class="boss-map" ref={map} style={{ "--across": route.width, "--down": route.height }}>
          <Island route={route} bosses={bosses} />
          <ol class="ladder">
            {bosses.map((rung, index) => (
              <li
                key={rung.boss}
                style={{ "--x": route.stops[index]?.x, "--y": route.stops[index]?.y }}
              >
                <Stop rung={rung} isNext={rung === next} />
              </li>
            ))}
          </ol>
        </div>
      </div>
    </Sheet>
  );
}

function useIsLying(): boolean {
  const [isLying, setLying] = useState(LYING.matches);
  useLayoutEffect(() => {
    const follow = () => setLying(LYING.matches);
    LYING.addEventListener("change", follow);
    return () => LYING.removeEventListener("change", follow);
  }, []);
  return isLying;
}

function Stop({ rung, isNext }: { rung: Rung; isNext: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class={rung.locked ? "locked" : undefined}
      aria-current={isNext ? "step" : undefined}
      onClick={() => open(<BossBriefing boss={rung.boss} />)}
    >
      <span class="medallion">
        <BossPortrait boss={rung.boss} />
      </span>
      <span class="signpost">
        <b>{t("name-of-boss", { boss: rung.boss })}</b>
        {rung.locked ? (
          <span class="stars" role="img" aria-label={t("boss-locked")}>
            <Icon name="lock" />
          </span>
        ) : (
          <Stars count={rung.stars} />
        )}
      </span>
    </button>
  );
}
