import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Example } from "../../bindings";
import { Button } from "../../kit/controls";
import { Sheet } from "../../kit/layers";
import { ask } from "../../platform/backend";
import { goToBoard } from "../../play/actions";
import { report } from "../../play/store";
import type { FamilyGame } from "../../shared/family";
import { loadWords, t } from "../../strings";
import { topicsOf } from "./chapters";
import { Topic } from "./topic";

/** One game's chapter, whose words and examples are fetched as it opens. `children` are buttons. */
export function GameChapter(props: {
  game: FamilyGame;
  children?: ComponentChildren;
}): JSX.Element {
  const { game } = props;
  const [examples, setExamples] = useState<Example[]>();
  useEffect(() => {
    Promise.all([
      ask({ type: "listExamples", variant: game }, "examples"),
      loadWords([`chapters/${game}`]),
    ]).then(([reply]) => setExamples(reply.examples), report);
  }, [game]);

  const learn = () => goToBoard({ type: "resumeTutorial", variant: game });
  return (
    <Sheet title={t("name-of-variant", { variant: game })} wide>
      {examples && (
        <>
          {topicsOf(game).map(([topic, names]) => (
            <Topic key={topic} topic={topic} names={names} examples={examples} />
          ))}
          <div class="buttons">
            <Button label={t("tutorial")} onPress={learn} />
            {props.children}
          </div>
        </>
      )}
    </Sheet>
  );
}
