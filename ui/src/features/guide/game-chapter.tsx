import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../kit/controls";
import { Sheet } from "../../kit/layers";
import { goToBoard } from "../../play/actions";
import type { FamilyGame } from "../../shared/family";
import { t } from "../../strings";
import { topicsOf } from "./chapters";
import { Topic } from "./topic";
import { useExamples } from "./use-examples";

/** One game's chapter, whose words and examples are fetched as it opens. `children` are buttons. */
export function GameChapter(props: {
  game: FamilyGame;
  children?: ComponentChildren;
}): JSX.Element {
  const { game } = props;
  const examples = useExamples(game);

  const learn = () => goToBoard({ type: "resumeTutorial", variant: game });
  return (
    <Sheet title={t("name-of-variant", { variant: game })} size="wide">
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
