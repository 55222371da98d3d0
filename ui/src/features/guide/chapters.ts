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

export type Chapter = keyof typeof CHAPTERS;
type Topic = { [Each in Chapter]: keyof (typeof CHAPTERS)[Each] }[Chapter];
type Examples = { [Each in Chapter]: (typeof CHAPTERS)[Each][keyof (typeof CHAPTERS)[Each]] };
export type ExampleName = Examples[Chapter][number];

export function topicsOf(chapter: Chapter): [Topic, readonly ExampleName[]][] {
  return Object.entries(CHAPTERS[chapter]) as [Topic, readonly ExampleName[]][];
}
