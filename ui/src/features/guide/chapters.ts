import type { FamilyGame } from "../../shared/family";

/**
 * Each chapter's topics in order, with the examples that show them. A topic's words are the
 * messages `guide-TOPIC-title` and `guide-TOPIC`; the backend plays the examples.
 */
export const CHAPTERS = {
  rules: {
    "set-up": ["set-up"],
    sowing: ["sowing"],
    laps: ["lap"],
    "free-turns": ["free-turn"],
    captures: ["capture"],
    "capture-rules": ["nothing-across", "empty-captures"],
    ending: ["ending"],
  },
  playing: { touch: [], keys: [], levels: [] },
  rivals: {
    race: ["target"],
    "lone-pearl": ["lone-pearl"],
    skip: ["skip"],
    tie: ["tie"],
    boards: [],
  },
  strategy: {
    count: ["count"],
    "nearest-first": ["nearest-first"],
    "look-across": ["look-across"],
    plan: ["plan"],
    reply: ["reply"],
    hoard: ["hoard"],
    grow: ["one-lap", "over-a-lap"],
    "bad-choices": ["bad-choices"],
    "watch-target": ["watch-target"],
    practise: [],
  },
  mistakes: {
    feeding: ["feeding"],
    spoiling: ["spoiling"],
    emptying: ["emptying"],
    "skipped-store": ["skipped-store"],
  },
} as const satisfies Record<string, Record<string, string[]>>;

/** The same for each game that has a chapter to itself. Its words are in `strings/en/chapters`. */
const GAMES = {
  oware: {
    "oware-about": [],
    "oware-sowing": ["oware-sowing"],
    "oware-laps": ["oware-lap"],
    "oware-captures": ["oware-capture"],
    "oware-chains": ["oware-chain"],
    "oware-slam": ["oware-slam"],
    "oware-feeding": ["oware-feeding", "oware-unfed"],
    "oware-ending": ["oware-majority", "oware-repetition"],
    "oware-guard": ["oware-guard"],
    "oware-kroo": ["oware-kroo"],
    "oware-reading": [],
  },
  toguz: {
    "toguz-about": [],
    "toguz-sowing": ["toguz-sowing", "toguz-single"],
    "toguz-captures": ["toguz-even"],
    "toguz-tuzdyk": ["toguz-tuzdyk"],
    "toguz-limits": ["toguz-ninth"],
    "toguz-collect": ["toguz-collect", "toguz-gift"],
    "toguz-ending": ["toguz-atsyrau"],
    "toguz-guard": ["toguz-guard"],
    "toguz-tempo": [],
    "toguz-reading": [],
  },
  mangala: {
    "mangala-about": [],
    "mangala-sowing": ["mangala-sowing"],
    "mangala-free-turns": ["mangala-free-turn"],
    "mangala-even": ["mangala-even"],
    "mangala-empty": ["mangala-empty"],
    "mangala-ending": ["mangala-ending"],
    "mangala-match": [],
    "mangala-run": ["mangala-run"],
    "mangala-reading": ["mangala-greed"],
  },
  avalanche: {
    "avalanche-about": [],
    "avalanche-relays": ["avalanche-relay"],
    "avalanche-store": ["avalanche-store"],
    "avalanche-stop": ["avalanche-stop"],
    "avalanche-ending": ["avalanche-ending"],
    "avalanche-run": ["avalanche-run"],
    "avalanche-first-turn": ["avalanche-first-turn"],
    "avalanche-deals": [],
    "avalanche-reading": [],
  },
  congkak: {
    "congkak-about": [],
    "congkak-relays": ["congkak-relay"],
    "congkak-store": ["congkak-store"],
    "congkak-captures": ["congkak-capture", "congkak-nothing-across"],
    "congkak-skip": ["congkak-skip"],
    "congkak-ending": ["congkak-ending"],
    "congkak-run": [],
    "congkak-first-turn": ["congkak-first-turn"],
    "congkak-reading": [],
  },
} as const satisfies Record<FamilyGame, Record<string, string[]>>;

const ALL = { ...CHAPTERS, ...GAMES };
type All = typeof ALL;

export type Chapter = keyof typeof CHAPTERS;
export type TopicName = { [Each in keyof All]: keyof All[Each] }[keyof All];
type Examples = { [Each in keyof All]: All[Each][keyof All[Each]] };
export type ExampleName = Examples[keyof All][number];

export function topicsOf(chapter: keyof All): [TopicName, readonly ExampleName[]][] {
  return Object.entries(ALL[chapter]) as [TopicName, readonly ExampleName[]][];
}

export function examplesOf(topic: TopicName): readonly ExampleName[] {
  const topics = (Object.keys(ALL) as (keyof All)[]).flatMap(topicsOf);
  return topics.find(([name]) => name === topic)?.[1] ?? [];
}
