import "./guide.css";
import type { JSX } from "preact";
import { Button } from "../../kit/controls";
import { open, Sheet } from "../../kit/layers";
import type { Sheets } from "../../play/feature";
import { type FamilyGame, isFamily } from "../../shared/family";
import { t } from "../../strings";
import { examplesOf, type TopicName } from "./chapters";
import { GuideSheet } from "./guide";
import { Topic } from "./topic";
import { useExamples } from "./use-examples";

type Kind = Sheets["guideOnCause"]["cause"];

/** The topic that teaches each cause, in Classic and wherever its game has none of its own. */
const TOPICS: Record<Kind, TopicName> = {
  leavesSeeds: "reply",
  allowsCapture: "reply",
  ignoresThreat: "reply",
  greedyCapture: "reply",
  losesSeeds: "reply",
  allowsTarget: "watch-target",
  allowsFreeTurns: "free-turns",
  givesFreeTurns: "free-turns",
  missesFreeTurns: "count",
  missesWin: "count",
  earnsFewerTurns: "count",
  banksFewer: "count",
  wrongOrder: "nearest-first",
  spoilsFreeTurn: "spoiling",
  missesCapture: "look-across",
  capturesFewer: "plan",
  feedsRival: "feeding",
  feedsLater: "feeding",
  letsRivalHoard: "bad-choices",
  breaksHoard: "hoard",
  runsDry: "emptying",
  emptiesRow: "emptying",
  repeats: "oware-ending",
  allowsRepetition: "oware-ending",
  missesRepetition: "oware-ending",
  grandSlam: "oware-slam",
  allowsTuzdyk: "toguz-tuzdyk",
  missesTuzdyk: "toguz-tuzdyk",
  rivalRunsOut: "mangala-ending",
};

/** Each other game's topic, in place of one that speaks of Classic's rules. */
const IN_PLACE: Record<FamilyGame, Partial<Record<TopicName, TopicName>> & { rest: TopicName }> = {
  oware: {
    reply: "oware-guard",
    "watch-target": "oware-guard",
    emptying: "oware-feeding",
    "oware-ending": "oware-ending",
    "oware-slam": "oware-slam",
    rest: "oware-captures",
  },
  toguz: {
    reply: "toguz-guard",
    "watch-target": "toguz-guard",
    emptying: "toguz-tempo",
    "oware-ending": "toguz-ending",
    "toguz-tuzdyk": "toguz-tuzdyk",
    rest: "toguz-captures",
  },
  mangala: {
    reply: "mangala-even",
    "look-across": "mangala-even",
    plan: "mangala-empty",
    "mangala-ending": "mangala-ending",
    rest: "mangala-free-turns",
  },
  avalanche: { emptying: "avalanche-ending", rest: "avalanche-run" },
  congkak: {
    reply: "congkak-captures",
    "look-across": "congkak-captures",
    plan: "congkak-captures",
    rest: "congkak-run",
  },
};

/** The one page of the guide that a review's cause is about. */
export function GuideOnCause({ cause, rules }: Sheets["guideOnCause"]): JSX.Element {
  const game = isFamily(rules) ? rules : undefined;
  const topic = game ? (IN_PLACE[game][TOPICS[cause]] ?? IN_PLACE[game].rest) : TOPICS[cause];
  const examples = useExamples(game);
  return (
    <Sheet title={t("guide")} size="wide">
      {examples && <Topic topic={topic} names={examplesOf(topic)} examples={examples} />}
      <Button label={t("guide-whole")} onPress={() => open(<GuideSheet game={game} />)} />
    </Sheet>
  );
}
