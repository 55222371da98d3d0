import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ownerOf, pitAt, pitOf } from "../../board/place";
import { Button } from "../../kit/controls";
import { goToBoard, isInProgress } from "../../play/actions";
import { phase, shown } from "../../play/director";
import type { Presenter, TableOf } from "../../play/presenter";
import { ResultCard } from "../../play/result-card";
import { RivalStrip } from "../../play/rival-strip";
import { openSheet, preloadSheets } from "../../play/sheets";
import { view } from "../../play/store";
import { isFamily } from "../../shared/family";
import { gameOfRules, goToGame } from "../../shared/go-to-game";
import { Pepper } from "../../shared/pepper-portrait";
import { sentences, t } from "../../strings";

type Table = TableOf<"tutorial">;

export const presenter: Presenter<Table> = {
  names: () => ({ s: t("you"), n: t("pepper") }),
  Header,
  Tools,
  Result,
  status,
  scene: ({ detail: { answer, attempt }, rules }) => ({
    // Their lessons call pits by number.
    ...(isFamily(rules) && { numbered: true }),
    hint: answer ? pitAt("s", answer) : null,
    named: attempt && !attempt.passed ? [attempt.landing] : [],
  }),
  isOver: ({ detail }) => detail.attempt !== null,
  back() {
    void leave(shown.value as Table);
    return true;
  },
};

const leave = ({ detail }: Table) => goToBoard({ type: "openMode", mode: detail.cameFrom });

const isFinished = ({ detail }: Table) =>
  detail.attempt?.passed && detail.number === detail.lessons;

const figures = ({ board }: Table) => ({ target: board.target ?? 0, store: board.stores.s });

function status(table: Table): string {
  const { lesson, attempt, answer } = table.detail;
  if (answer) return t("tutorial-answer", { pit: answer, counters: table.board.counters });
  if (!attempt) return t(`tutorial-${lesson}`, figures(table));
  const { passed, landing } = attempt;
  const fell = { side: ownerOf(landing), pit: pitOf(landing), variant: table.rules };
  return t(`tutorial-${passed ? "passed" : "missed"}-${lesson}`, { ...figures(table), ...fell });
}

function Header({ table }: { table: Table }): JSX.Element {
  const { lesson, number, lessons, attempt } = table.detail;
  useEffect(preloadSheets, []);
  const reaction = attempt?.passed ? t("tutorial-praise") : t("tutorial-comfort");
  return (
    <RivalStrip
      portrait={<Pepper mood={attempt ? (attempt.passed ? "pleased" : "thinking") : "idle"} />}
      name={t(`tutorial-${lesson}-title`)}
      caption={t("tutorial-step", { number, lessons })}
      says={attempt ? reaction : t(`tutorial-${lesson}-task`, figures(table))}
    />
  );
}

function Tools({ table }: { table: Table }): JSX.Element {
  const { attempt } = table.detail;
  const goesOn = attempt && phase.value === "over" && !isFinished(table);
  return (
    <>
      <Button label={t("tutorial-leave")} onPress={() => leave(table)} />
      {goesOn && (
        <Onward
          label={attempt.passed ? t("tutorial-next") : t("tutorial-retry")}
          onPress={() => goToBoard({ type: "continueTutorial" })}
        />
      )}
    </>
  );
}

function Result({ table }: { table: Table }): JSX.Element | null {
  const [first] = view.value.bosses;
  const meetBoss = () => first && openSheet("bossBriefing", { boss: first.boss });
  if (!isFinished(table)) return null;
  if (table.rules !== "rivals") return <Invitation table={table} />;
  return (
    <ResultCard
      table={table}
      title={t("tutorial-done")}
      cause={sentences(status(table), t("tutorial-invitation"))}
      buttons={<Onward label={t("tutorial-boss")} onPress={meetBoss} />}
    />
  );
}

/** Offers the game that was taught. One that is in play is gone back to, and never replaced. */
function Invitation({ table }: { table: Table }): JSX.Element {
  const game = gameOfRules(table.rules);
  const label = t(isInProgress(game) ? "tutorial-game-resume" : "tutorial-game-play");
  return (
    <ResultCard
      table={table}
      won
      title={t("tutorial-done")}
      cause={sentences(status(table), t("tutorial-game-invitation", { variant: table.rules }))}
      buttons={<Onward label={label} onPress={() => goToGame(game)} />}
    />
  );
}

/** It takes the focus, since the board has no move to offer: Enter goes on. */
function Onward(props: { label: string; onPress(): unknown }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="button primary" onClick={props.onPress}>
      {props.label}
    </button>
  );
}
