// Made from the Rust types by `UPDATE_BINDINGS=1 cargo test -p mancala-app bindings`.

/**
 * One of the six starting layouts of Rivals.
 */
export type Board = "sungka" | "kalaha" | "sprint" | "pyramid" | "heavy" | "grand";

/**
 * A Rivals board as it starts.
 */
export type BoardCard = { layout: Board, board: BoardView, };

export type BoardView = { rows: Pair<Array<number>>, stores: Pair<number>, turn: Side | null, target: number | null,
/**
 * The legal moves of `turn`.
 */
moves: Array<MoveView>, };

/**
 * An opponent of Boss Battle, ordered from the first to the last.
 */
export type Boss = "pip" | "hazel" | "lily" | "bandit" | "bramble" | "tusk" | "bruno" | "juniper" | "moss" | "vesper" | "inky" | "ember";

export type BossDetail = { boss: Boss,
/**
 * What this game has earned: none until it is won.
 */
stars: number, };

/**
 * Everything that the page can ask for.
 */
export type Command = { "type": "sow", pit: Pit, revision: number, }
  | { "type": "undo" }
  | { "type": "hint", revision: number, }
  | { "type": "openMode", mode: Mode, }
  | { "type": "playPepper", board: Board | null, }
  | { "type": "playBoss", boss: Boss, }
  | { "type": "playTwoPlayers", layout: Layout, names: Pair<string>, }
  | { "type": "playAgain" }
  | { "type": "startTutorial" }
  | { "type": "continueTutorial" }
  | { "type": "listBoards" }
  | { "type": "listExamples" }
  | { "type": "changeSettings", changes: Partial<Settings>, }
  | { "type": "resetStatistics" }
  | { "type": "dismissNotices" }
  | { "type": "pause" }
  | { "type": "resume" };

/**
 * What the page needs to know of one mode, beyond the board.
 */
export type Detail = { "kind": "boss" } & BossDetail | { "kind": "pepper" } & PepperDetail | { "kind": "tutorial" } & TutorialDetail | { "kind": "twoPlayers" } & TwoPlayersDetail;

/**
 * Why a game is over.
 */
export type EndReason = { "kind": "rowEmpty", side: Side, }
  | { "kind": "targetReached", side: Side, }
  | { "kind": "boardEmpty" };

/**
 * How the seeds ended a game.
 */
export type Ending = { reason: EndReason, winner: Side | null,
/**
 * The pearls that a race left on the board.
 */
left: number, };

export type Example = { name: string, rules: Rules, layout: Board | null, start: BoardView, moves: Array<ExampleMove>, };

export type ExampleMove = { from: Place, steps: Array<Step>, after: BoardView, };

/**
 * What the third star asks of the player, who is South.
 */
export type Feat = { "kind": "capture", "count": number }
  | { "kind": "chain", "count": number }
  | { "kind": "lead", "count": number }
  | { "kind": "shield", "count": number };

/**
 * Who opens a game against Pepper.
 */
export type First = "you" | "pepper" | "takeTurns";

export type GameInPlay = { mode: Mode,
/**
 * Replacing it would cost the player moves.
 */
inProgress: boolean, };

/**
 * The hint for the position on the board.
 */
export type HintState = { "kind": "none" }
  | { "kind": "searching" }
  | { "kind": "found", pit: Pit, reason: Reason, proved: Outcome | null, };

/**
 * What two players have chosen to play.
 */
export type Layout = { "game": "classic", seeds: Seeds, emptyCaptures: boolean, }
  | { "game": "rivals", board: Board, };

export type Lesson = "sow" | "freeTurn" | "capture" | "win";

export type LessonAttempt = { passed: boolean, landing: Place, };

/**
 * How well Pepper plays, ordered from weakest to strongest.
 */
export type Level = "gentle" | "steady" | "sharp";

export type Mode = "classic" | "rivals" | "boss" | "tutorial" | "twoPlayers";

export type MoveView = { pit: Pit, landing: Place, freeTurn: boolean, captured: number, ends: boolean, };

/**
 * Something about the player's stored data that they should know.
 */
export type Notice = { "kind": "restored" }
  | { "kind": "lost" }
  | { "kind": "newer" }
  | { "kind": "unreadable", cause: string, }
  | { "kind": "notSaved", cause: string, }
  | { "kind": "otherCopy" };

/**
 * How a game ends for one player, ordered from worst to best. `-outcome` is the rival's.
 */
export type Outcome = "loss" | "tie" | "win";

/**
 * Something of South's and of North's.
 */
export type Pair<T> = { s: T, n: T, };

export type PepperDetail = { level: Level,
/**
 * The seeds in pit 1 at the start.
 */
seeds: number,
/**
 * The result has been counted, and no other ending of this game will be.
 */
counted: boolean, };

/**
 * A pit of one row, numbered from 1 at its owner's left to n beside the store.
 */
export type Pit = number;

/**
 * Anywhere a seed can lie. Written `s1` to `n8` for pits, `s` and `n` for stores.
 */
export type Place = `${"s" | "n"}${number | ""}`;

/**
 * Why a pit is suggested.
 */
export type Reason = "free_turn" | "capture" | "strongest";

/**
 * The answer to a command. Changes of state are not here: they arrive as updates.
 */
export type Reply = { "type": "done" }
  | { "type": "boards", boards: Array<BoardCard>, }
  | { "type": "examples", examples: Array<Example>, };

/**
 * A named rule set: a capture rule and an ending rule. The starting row is a [`Position`]'s.
 */
export type Rules = "kalah" | "kalah-empty" | "rivals";

/**
 * One boss on the ladder.
 */
export type Rung = { boss: Boss, layout: Board, style: Style, feat: Feat, stars: number, locked: boolean, };

/**
 * The seeds in each Classic pit at the start: three, four or five.
 */
export type Seeds = number;

/**
 * The player's preferences. Those that shape a game are read only when one starts.
 */
export type Settings = { level: Level, seeds: Seeds, emptyCaptures: boolean, first: First, speed: Speed, theme: Theme, sound: boolean, haptics: boolean, };

/**
 * One of the two seats. `!side` is the rival.
 */
export type Side = "s" | "n";

export type Speed = "slow" | "normal" | "fast" | "instant";

/**
 * The player's results against Pepper: a tally for each board and level that has been played.
 */
export type Statistics = Array<Tally>;

/**
 * One visible part of a move. Replaying a move's steps in order gives the position after it.
 */
export type Step = { "kind": "lift", side: Side, from: Place, seeds: number, }
  | { "kind": "drop", to: Place, }
  | { "kind": "capture", side: Side, landing: Place, across: Place, seeds: number, }
  | { "kind": "freeTurn", side: Side, }
  | { "kind": "skip", side: Side, }
  | { "kind": "sweep", side: Side, seeds: number, }
  | { "kind": "end", reason: EndReason, };

/**
 * The kind of move that a boss likes better than is good for them.
 */
export type Style = "heaver" | "hoarder" | "chainer" | "raider" | "guard";

/**
 * The game on the board.
 */
export type TableView = { mode: Mode, detail: Detail, rules: Rules,
/**
 * The Rivals board, if the game began as one.
 */
layout: Board | null, board: BoardView,
/**
 * The sides played by people at this device.
 */
people: Array<Side>, near: Side, sowings: number,
/**
 * The pits of the last mover's unbroken run, in order.
 */
lastRun: Array<Place>, ending: Ending | null, awaitsPerson: boolean, canUndo: boolean, canHint: boolean, hint: HintState, };

export type Tally = {
/**
 * `None` for Classic.
 */
board: Board | null, level: Level, played: number, won: number, tied: number, lost: number,
/**
 * Wins since the last tie or loss.
 */
streak: number, bestStreak: number,
/**
 * The widest win, or 0 before the first.
 */
bestMargin: number,
/**
 * Wins without undo or hint.
 */
unaidedWins: number, };

export type Theme = "system" | "light" | "dark";

export type TutorialDetail = { lesson: Lesson,
/**
 * Which lesson this is, from 1, and how many there are.
 */
number: number, lessons: number,
/**
 * The move made, until the player goes on.
 */
attempt: LessonAttempt | null,
/**
 * The pit to sow, shown once a try has gone wrong.
 */
answer: Pit | null,
/**
 * The mode that leaving goes back to.
 */
cameFrom: Mode, };

/**
 * What lasts from a game to its rematch.
 */
export type TwoPlayersDetail = { layout: Layout, names: Pair<string>, wins: Pair<number>, };

/**
 * One message to the page: play `steps`, then draw `view`.
 */
export type Update = { revision: number,
/**
 * The board changed other than by a move: drop whatever is being played or waits to be.
 */
jump: boolean, steps: Array<Step>, view: View, };

export type View = { table: TableView,
/**
 * Each mode that has a game.
 */
games: Array<GameInPlay>, settings: Settings, statistics: Statistics, bosses: Array<Rung>, notices: Array<Notice>, };
