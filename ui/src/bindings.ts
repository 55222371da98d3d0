// Made from the Rust types by `UPDATE_BINDINGS=1 cargo test -p mancala-app bindings`.

export const MAX_HANDICAP = 6;

/**
 * What players see of their own account.
 */
export type Account = {
/**
 * What others may see too.
 */
profile: Profile,
/**
 * Aged 13 or over. If not, hide friends, challenges, reactions and both consents.
 */
social: boolean,
/**
 * The balance, without any stake now in a pot.
 */
dolla: number,
/**
 * Seconds until the next daily bonus; 0 if it can be claimed now.
 */
bonusInSeconds: number,
/**
 * The looks bought.
 */
looks: Array<Look>,
/**
 * The looks in use.
 */
outfit: Outfit,
/**
 * Boss progress from all of the player's devices.
 */
bosses: Record<string, number>,
/**
 * What the player has agreed to.
 */
consent: Consent, };

/**
 * A feat in online games, earned once.
 */
export type Achievement = "firstWin" | "hatTrick" | "explorer" | "bigCapture" | "chain" | "upset" | "veteran";

/**
 * The URL of a server's WebSocket.
 */
export type Address = string;

export type Advice = { "kind": "stronger", strength: Strength, }
  | { "kind": "weaker", strength: Strength, }
  | { "kind": "lesson" };

/**
 * The made-up name of a seat at an invitation: an animal, which the page puts into words.
 */
export type Alias = "badger" | "dolphin" | "falcon" | "gazelle" | "gecko" | "hedgehog" | "heron" | "koala" | "lynx" | "otter" | "panda" | "penguin" | "puffin" | "robin" | "tiger" | "zebra" | "unknown";

export type Answered = { ticket: number, answer: OnlineAnswer, };

/**
 * Why a command was refused. A refused command changes nothing, but for a restore that the
 * disk cuts short.
 */
export type AppError = { code: ErrorCode,
/**
 * With `badInput`.
 */
cause?: BadInput,
/**
 * In English, for programs and their writers. The page has its own words for each code.
 */
message: string, };

/**
 * What must happen next.
 */
export type Awaited = "move" | "sending" | "reply";

/**
 * What is wrong with what a command carried.
 */
export type BadInput = { "kind": "bossLocked", boss: Boss, before: Boss, }
  | { "kind": "name", limit: number, }
  | { "kind": "setting", }
  | { "kind": "noLine" }
  | { "kind": "noMistake" }
  | { "kind": "household", fault: HouseholdFault, };

/**
 * The best whole turn.
 */
export type BestTurn = {
/**
 * The pits to sow, in order, until the turn passes or the game ends.
 */
pits: Array<Pit>,
/**
 * The mover's standing with it. No turn does better, as far as this is certain.
 */
standing: Standing, };

/**
 * One of the six named starts of Rivals.
 */
export type Board = "sungka" | "kalaha" | "sprint" | "pyramid" | "heavy" | "grand";

/**
 * A Rivals board as it starts.
 */
export type BoardCard = { layout: Board, board: BoardView, };

/**
 * A position, with all that the rules say of it.
 */
export type BoardView = { variant: Variant, counters: Counters, rows: Pair<Array<number>>, stores: Pair<number>, turn: Side | null,
/**
 * `None` in play, and for a tie.
 */
winner: Side | null, target: number | null,
/**
 * The legal moves of `turn`.
 */
moves: Array<MoveView>,
/**
 * The tuzdyks. Each belongs to the rival of the row that it lies in.
 */
claimed: Array<Place>,
/**
 * The pits of `turn` that hold seeds but may not be played, since the rival must be fed.
 */
barred: Array<Pit>, };

/**
 * An opponent of Boss Battle, ordered from the first to the last.
 */
export type Boss = "pip" | "hazel" | "lily" | "bandit" | "bramble" | "tusk" | "bruno" | "juniper" | "moss" | "vesper" | "inky" | "ember";

export type BossDetail = { boss: Boss,
/**
 * What this game has earned: none until it is won.
 */
stars: number, };

export type BossRequest = { "type": "playBoss", boss: Boss, };

export type ByMessageCommand = { "type": "byMessage", request: ByMessageRequest, };

export type ByMessageDetail = { key: number,
/**
 * What the friend needs next, once the player's turn is whole.
 */
link: WrittenLink | null, isSent: boolean, surprise: Surprise | null, };

export type ByMessageRequest = { "kind": "start", game: GameChoice, }
  | { "kind": "sent" }
  | { "kind": "open", key: number, }
  | { "kind": "forget", key: number, };

export type ByMessageRow = { key: number, rules: Variant, board: Board | null, stores: Pair<number>, movedAt: number, awaits: Awaited, };

/**
 * Something that happens in a fault's line, does not happen in the better one, and is large
 * enough to account for the difference. A `run` lists the pits sown, in order.
 */
export type Cause = { "kind": "leavesSeeds", seeds: number, facing: Pit, pit: Pit, }
  | { "kind": "allowsCapture", seeds: number, run: Array<Pit>, }
  | { "kind": "allowsFreeTurns", turns: number, run: Array<Pit>, }
  | { "kind": "allowsTarget", seeds: number, run: Array<Pit>, }
  | { "kind": "runsDry", seeds: number, }
  | { "kind": "missesCapture", seeds: number, run: Array<Pit>, }
  | { "kind": "missesFreeTurns", turns: number, run: Array<Pit>, }
  | { "kind": "missesWin", run: Array<Pit>, };

/**
 * How much of a [`Standing`] is certain, from least to most.
 */
export type Certainty = "estimate" | "outcome" | "margin";

/**
 * A challenge, whose terms never change.
 *
 * Random, positive and below 2⁵³, so that JavaScript holds it exactly.
 */
export type ChallengeId = number;

export type ChallengeView = { id: ChallengeId,
/**
 * The other player.
 */
player: PlayerCard,
/**
 * Whether the other player made it, so that it is this one's to accept.
 */
incoming: boolean,
/**
 * Show all of these before the player accepts.
 */
terms: TermsView, expiresInSeconds: number,
/**
 * What its game would be worth, if the server says.
 */
worth: Worth | null, };

/**
 * One player's lesson, accuracy and best move. A move is given by its index in the game.
 */
export type Coaching = {
/**
 * The fault from which there is most to learn.
 */
lesson: number | null,
/**
 * What the lesson's better move would have done.
 */
remedy: Remedy | null,
/**
 * From 0 to 100, over the moves that were not forced. `None` if there was no such move.
 */
accuracy: number | null,
/**
 * The best move that was hardest to find.
 */
finest: number | null, };

/**
 * What the page sends: something to do, and how far the screen has got.
 */
export type Command = {
/**
 * The revision whose position has finished arriving on screen. An ending counts only once this
 * has reached it. A sender that leaves it out is taken to see everything at once.
 */
shown?: number, } & (CommonAction | ModeRequest);

/**
 * What can be asked whatever the mode.
 */
export type CommonAction = { "type": "sow", pit: Pit, revision: number, }
  | { "type": "undo" }
  | { "type": "seen" }
  | { "type": "hint", revision: number, }
  | { "type": "openMode", mode: Mode, }
  | { "type": "playAgain" }
  | { "type": "openLink", text: string, }
  | { "type": "listLinks" }
  | { "type": "listBoards" }
  | { "type": "gameCards" }
  | { "type": "listUnfinished" }
  | { "type": "listExamples", variant?: Variant, }
  | { "type": "history", request: HistoryRequest, }
  | { "type": "changeSettings", changes: Partial<Settings>, }
  | { "type": "online", request: OnlineRequest, ticket: number, }
  | { "type": "friend", request: FriendRequest, }
  | { "type": "household", request: HouseholdRequest, }
  | { "type": "resetStatistics" }
  | { "type": "dismissNotices" }
  | { "type": "retrySearches" }
  | { "type": "pause" }
  | { "type": "resume" };

export type Commonest = { habit: Habit,
/**
 * How often it was made, in so many games.
 */
times: number, games: number,
/**
 * How many of the player's own positions there are to practise it on.
 */
kept: number, };

export type Connection = "offline" | "connecting" | "online" | "reconnecting";

/**
 * Two separate choices, both off until the player turns them on.
 */
export type Consent = {
/**
 * The app may send each [`Activity`] to this server.
 */
analytics: boolean,
/**
 * The lobby may show each [`Promotion`].
 */
advertising: boolean, };

/**
 * Each list of players is in order of name.
 */
export type ContactsView = { friends: Array<Friend>,
/**
 * Those who wait for this player's answer.
 */
incoming: Array<PlayerCard>,
/**
 * Those whom this player has asked.
 */
outgoing: Array<PlayerCard>, blocked: Array<PlayerCard>,
/**
 * In both directions.
 */
challenges: Array<ChallengeView>, };

/**
 * What a game is played with.
 */
export type Counters = "seeds" | "pearls" | "nickernuts" | "balls" | "stones" | "marbles" | "shells";

export type CourseEntry = { lesson: CourseLesson, learned: boolean, };

/**
 * In the order that they are taught.
 */
export type CourseLesson = "count" | "again" | "capture" | "lookAcross" | "nearestFirst" | "plan" | "dodge" | "block" | "upset" | "strikeFirst" | "bait" | "roundTheCorner" | "oneLap" | "spoil" | "starve" | "wait" | "stayAlive" | "squeeze" | "finish" | "reachTarget" | "stopTarget" | "hoard";

/**
 * Where a page ended: the next one begins with what comes before this time and line of this volume.
 */
export type Cursor = { volume: number, line: number, ended?: number, };

/**
 * How a game ended before the seeds ended it.
 */
export type CutShort = { "kind": "resigned", loser: Side, }
  | { "kind": "timeout", loser: Side, };

export type DailyPuzzle = { grade: Grade, layout: Board | null, board: BoardView, solved: boolean, streak: number, bestStreak: number, };

/**
 * What the page needs to know of one mode, beyond the board.
 */
export type Detail = { "kind": "pepper" } & PepperDetail | { "kind": "boss" } & BossDetail | { "kind": "online" } & MatchView | { "kind": "friend" } & FriendDetail | { "kind": "tutorial" } & TutorialDetail | { "kind": "twoPlayers" } & TwoPlayersDetail | { "kind": "byMessage" } & ByMessageDetail | { "kind": "review" } & ReviewDetail | { "kind": "puzzle" } & PuzzleDetail | { "kind": "practice" } & PracticeDetail;

export type DrillStatus = { "kind": "solving" }
  | { "kind": "refuting" }
  | { "kind": "wrong", answer: WrongMove | null, }
  | { "kind": "solved" };

/**
 * Why a game is over.
 */
export type Ending = { "kind": "rowEmpty", side: Side, }
  | { "kind": "targetReached", side: Side, }
  | { "kind": "boardEmpty" }
  | { "kind": "repetition" };

/**
 * How the seeds ended a game.
 */
export type EndingView = { reason: Ending, winner: Side | null,
/**
 * The counters that a race left on the board.
 */
left: number,
/**
 * What the other row held, if an empty row ended the game.
 */
swept: Swept | null, };

/**
 * A fixed name for a kind of [`AppError`].
 */
export type ErrorCode = "notYourTurn" | "illegalMove" | "noGame" | "playingOnline" | "badInput" | "notALink" | "damagedLink" | "newerLink" | "storage";

export type Example = { name: string, rules: Variant, layout: Board | null, start: BoardView, moves: Array<ExampleMove>, };

export type ExampleMove = { from: Place, steps: Array<Motion>, after: BoardView, };

/**
 * Why a move was worse than the best.
 */
export type Fault = {
/**
 * What goes wrong, if it is something simple.
 */
cause: Cause | null,
/**
 * What goes wrong, in more exact terms or where `cause` has none. Show it in preference to `cause`.
 */
special?: SpecialCause | null,
/**
 * The special cause counts a whole turn, which goes on after the move with best play.
 */
sequel?: boolean,
/**
 * The move, and best play after it.
 */
line: Line,
/**
 * The best move, and best play after it.
 */
better: Line, };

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

/**
 * How a game was lost before the seeds ended it.
 */
export type Forfeit = { "kind": "resigned", loser: Side, }
  | { "kind": "timeout", loser: Side, }
  | { "kind": "unexplained", loser: Side, };

/**
 * A friend, and whether they can play.
 */
export type Friend = {
/**
 * Who.
 */
player: PlayerCard,
/**
 * Where they are.
 */
status: FriendStatus, };

export type FriendAttempt = "invite" | "join";

export type FriendDetail = {
/**
 * The same from the attempt on.
 */
id: number, stage: FriendStage, server: Address | null,
/**
 * `None` while joining, when the board is only a placeholder.
 */
choice: GameChoice | null,
/**
 * While the stage is `Open`.
 */
invitation: InvitationView | null, role: FriendRole,
/**
 * A free seat is `None`.
 */
seats: Pair<FriendSeat | null>, wins: Pair<number>, ties: number,
/**
 * Its number in the series, from 1.
 */
game: number,
/**
 * Once the server has confirmed it.
 */
result: FriendResult | null,
/**
 * Who waits for an answer about a take-back.
 */
takeBack: Side | null,
/**
 * Who waits for a rematch to begin.
 */
rematch: Side | null,
/**
 * What the friend has just said no to.
 */
declined: FriendOffer | null, canTakeBack: boolean, canResign: boolean, canRematch: boolean,
/**
 * The player has done something that the server has yet to confirm.
 */
unconfirmed: boolean, connection: Connection,
/**
 * Why it is closed, or else why the connection is down.
 */
problem: FriendProblem | null,
/**
 * When it lapses unless somebody plays, in milliseconds since 1970.
 */
lapsesAt: number | null,
/**
 * The friend's account, if it can be challenged to a timed or rated game.
 */
challenge: PlayerId | null, };

export type FriendFailure = { attempt: FriendAttempt, server: Address | null, problem: FriendProblem, };

export type FriendGame = { id: number, code: InviteCode, server: Address, choice: GameChoice | null, rules: Variant, layout: Board | null,
/**
 * The seeds in each pit at the start.
 */
seeds: number, role: FriendRole, seats: Pair<FriendSeat | null>, wins: Pair<number>, ties: number, standing: FriendStanding,
/**
 * In milliseconds since 1970.
 */
lapsesAt: number | null, connection: Connection, };

export type FriendOffer = "takeBack" | "rematch";

/**
 * Why an invitation cannot be made, joined or reached. Unlike a [`Problem`] it holds no text.
 */
export type FriendProblem = "noServer" | "unreachable" | "untrusted" | "insecure" | "dropped" | "garbled" | "serverTooOld" | "appTooOld" | "busy" | "tooFast" | "wrongCode" | "full" | "lapsed" | "withdrawn" | "lacksGame" | "tooMany" | "notStored" | "refused";

export type FriendRequest = { "kind": "invite", game: GameChoice, server?: Address, watch?: boolean, }
  | { "kind": "open", id: number, }
  | { "kind": "list", open: boolean, }
  | { "kind": "takeBack", step: OfferStep, }
  | { "kind": "rematch", step: OfferStep, }
  | { "kind": "resign" }
  | { "kind": "leave", id: number, }
  | { "kind": "tryAgain" }
  | { "kind": "dismiss" };

/**
 * With no winner and `resigned`, the game was given up before its first move.
 */
export type FriendResult = { winner: Side | null, resigned: boolean, };

export type FriendRole = "player" | "host" | "watcher";

export type FriendSeat = { alias: Alias,
/**
 * Its account's, if the player may know that.
 */
name: string | null,
/**
 * `Away` while the app has no connection to tell by.
 */
presence: Presence, };

export type FriendStage = "inviting" | "joining" | "open" | "closed";

/**
 * The first three wait for the player.
 */
export type FriendStanding = "yourTurn" | "asked" | "ended" | "theirTurn" | "noFriendYet" | "over" | "watching" | "closed";

/**
 * Where a friend is.
 */
export type FriendStatus = "offline" | "online" | "playing";

export type FriendView = {
/**
 * Those that wait for the player come first, and then the latest.
 */
games: Array<FriendGame>,
/**
 * How many wait for the player.
 */
waiting: number,
/**
 * The board has already gone back to the game before it.
 */
failure: FriendFailure | null, };

/**
 * One of the app's games, to choose from.
 */
export type GameCard = { mode: Mode,
/**
 * What another game would be.
 */
choice: GameChoice,
/**
 * How another game would begin. A deal that is yet to be made shows as the even start.
 */
start: BoardView,
/**
 * The game in play.
 */
board: BoardView | null,
/**
 * There is a game or a match to go on with, or an ending to see, by `openMode`.
 */
inPlay: boolean,
/**
 * If the last game was one of a match, be that over or not.
 */
match: MatchScore | null, };

/**
 * A game as players choose it: all of its set-up but who opens, and how a deal falls.
 */
export type GameChoice = { "game": "classic", seeds: Seeds, emptyCaptures: boolean, }
  | { "game": "rivals", board: Board, }
  | { "game": "oware" }
  | { "game": "toguz" }
  | { "game": "mangala" }
  | { "game": "avalanche", deal: boolean, }
  | { "game": "congkak" };

/**
 * What ended a game.
 */
export type GameEnding = "played" | "resigned" | "timeout" | "aborted";

/**
 * An online game.
 *
 * Random, positive and below 2⁵³, so that JavaScript holds it exactly.
 */
export type GameId = number;

export type GameInPlay = { mode: Mode,
/**
 * Replacing it would cost the player moves, a match's score, or an ending left unseen for
 * another mode.
 */
inProgress: boolean, };

/**
 * Where a game is kept.
 */
export type GameKey = {
/**
 * `None` while it waits to be filed.
 */
volume: number | null, id: string, };

export type GameList = { games: Array<ListedGame>,
/**
 * This page's number and the last one's, from 1.
 */
page: number, pages: number,
/**
 * How many games match, on all pages.
 */
matches: number,
/**
 * The number of the game under review.
 */
chosen: number, };

export type GameProgress = { variant: Variant,
/**
 * In tenths of a strength, after each rated game.
 */
ratings: Array<number>,
/**
 * In percent, for each reviewed game.
 */
accuracies: Array<number>, commonest: Commonest | null, };

export type GamePuzzles = { game: Variant,
/**
 * Its first puzzle that is not solved, or else its last.
 */
board: BoardView, rating: number,
/**
 * None is empty.
 */
groups: Array<PuzzleGroup>, };

/**
 * A player's rating in one game beyond Rivals. It has nothing to do with their others.
 */
export type GameRating = {
/**
 * Which game.
 */
rules: Variant,
/**
 * Glicko-2, from 1500.
 */
rating: number,
/**
 * Too few recent games for the rating to be sure.
 */
provisional: boolean,
/**
 * The rating's name.
 */
tier: Tier,
/**
 * Whether the player has finished a rated game of it.
 */
played: boolean, };

/**
 * How a game ended for the receiver.
 */
export type GameResult = {
/**
 * What ended it.
 */
ending: GameEnding,
/**
 * `None` if it was aborted.
 */
outcome: Outcome | null,
/**
 * What it brought.
 */
rewards: Rewards, };

/**
 * A quick match being looked for, in any game. The rival is always another account.
 */
export type GameSearch = {
/**
 * The game asked for.
 */
rules: Variant,
/**
 * The board asked for, in Rivals.
 */
board: Board | null,
/**
 * How long it has lasted.
 */
waitedSeconds: number,
/**
 * How far a rival's rating in that game may now differ; `None` once anyone will do.
 */
range: number | null,
/**
 * After a few seconds, nobody else is looking for the same: say so. The search goes on.
 */
nobodyThere: boolean,
/**
 * Other boards of Rivals on which someone is waiting.
 */
otherBoards: Array<Board>,
/**
 * Other games beyond Rivals in which someone is waiting.
 */
otherGames: Array<Variant>, };

/**
 * One player of a game.
 */
export type GameSeat = {
/**
 * Who, as they are now; `None` if the account has been deleted.
 */
player: PlayerCard | null,
/**
 * The time left.
 */
clockMillis: number,
/**
 * Whether they are there.
 */
presence: Presence,
/**
 * Whether they have asked for a rematch.
 */
wantsRematch: boolean, };

/**
 * The [`Terms`] of a game of Rivals.
 */
export type GameTerms = {
/**
 * The starting layout.
 */
board: Board,
/**
 * Each player's time.
 */
clock: TimeControl,
/**
 * The Dolla that each puts in the pot, or 0. The winner takes it; a tie or abort refunds.
 */
stake: number, };

/**
 * How hard a puzzle is.
 */
export type Grade = "starter" | "easy" | "medium" | "tricky" | "hard";

/**
 * One kind of mistake in one game.
 */
export type Habit = { variant: Variant, cause: (Cause | SpecialCause)["kind"], };

/**
 * So many of North's seeds begin in South's store, or of South's in North's if it is negative. The
 * seeds in all, and so the number that wins, stay as they were.
 */
export type Handicap = number;

/**
 * The hint for the position on the board.
 */
export type HintState = { "kind": "none" }
  | { "kind": "searching" }
  | { "kind": "found", pit: Pit, reason: Reason, proved: Outcome | null, };

/**
 * Which games to list. `None` lets all pass.
 */
export type HistoryFilter = { mode: PlayedAs | null, level: Level | null,
/**
 * South's result.
 */
outcome: Outcome | null, };

export type HistoryPage = {
/**
 * The last to end is first.
 */
games: Array<HistoryRow>,
/**
 * The games and files passed over because they could not be read.
 */
unreadable: number, next: Cursor | null, };

export type HistoryRequest = { "kind": "list", filter: HistoryFilter, from: Cursor | null, }
  | { "kind": "delete", key: GameKey, };

export type HistoryRow = { key: GameKey, ended: number, mode: PlayedAs, players: Players, rules: Variant, layout: Board | null,
/**
 * The seeds in pit 1 at the start.
 */
seeds: number,
/**
 * It began from a deal of Avalanche.
 */
deal: boolean, stores: Pair<number>, outcome: Outcome, cutShort: CutShort | null, };

/**
 * Why a request about the players, or a backup, was refused.
 */
export type HouseholdFault = { "kind": "nameTaken" }
  | { "kind": "tooManyPlayers", limit: number, }
  | { "kind": "noPlayer" }
  | { "kind": "lastPlayer" }
  | { "kind": "unreadable" }
  | { "kind": "notABackup" }
  | { "kind": "damagedBackup" }
  | { "kind": "newerBackup" }
  | { "kind": "backupTooLarge", megabytes: number, };

export type HouseholdRequest = { "kind": "add", name: string, portrait: Alias, }
  | { "kind": "edit", player: number, name: string | null, portrait: Alias, }
  | { "kind": "switch", player: number, }
  | { "kind": "remove", player: number, }
  | { "kind": "backUp" }
  | { "kind": "restore", text: string, };

export type HouseholdView = {
/**
 * There is always one.
 */
players: Array<MemberView>,
/**
 * The number of the player whose games these are.
 */
present: number, mostPlayers: number, longestName: number, mostBackupBytes: number, };

export type HowOfferEnded = "declined" | "withdrawn" | "lapsed" | "gone" | "unknown";

export type InvitationView = { code: InviteCode, link: string,
/**
 * The link leads to no browser version, so only an installed app can take it.
 */
appOnly: boolean, };

/**
 * Names an invitation, and lets whoever knows it join. It is twelve digits, which can be said in
 * any language and spell nothing. It is shown and sent in three groups.
 *
 * ```
 * use mancala_protocol::InviteCode;
 *
 * let code: InviteCode = " 482l 773O–９１５４.".parse()?;
 * assert_eq!(code.to_string(), "4821-7730-9154");
 * # Ok::<(), mancala_protocol::InvalidCode>(())
 * ```
 */
export type InviteCode = string;

/**
 * One player's results in a series of games.
 */
export type InviteScore = { wins: number, ties: number, losses: number, };

/**
 * Why a job could not be finished.
 */
export type JobFailure = "download" | "crash";

/**
 * Two or three small letters. The page knows which languages there are, and passes over any other.
 */
export type LanguageTag = string;

/**
 * The best of the players aged 13 and over who have played a rated game in full.
 */
export type Leaderboard = {
/**
 * The first fifty, best first.
 */
top: Array<LeaderboardRow>,
/**
 * The receiver's own row, wherever it is, if they are listed.
 */
you: LeaderboardRow | null, };

/**
 * One line of the [`Leaderboard`].
 */
export type LeaderboardRow = {
/**
 * From 1.
 */
place: number,
/**
 * Who.
 */
player: PlayerCard, };

/**
 * Each game's lessons, in the order that they are taught. Those of Rivals have no prefix.
 */
export type Lesson = "sow" | "freeTurn" | "capture" | "win" | "classicSow" | "classicFreeTurn" | "classicCapture" | "classicEnd" | "classicWin" | "owareSow" | "owareCapture" | "owareChain" | "owareFeed" | "owareSlam" | "toguzSow" | "toguzEven" | "toguzTuzdyk" | "toguzCollect" | "toguzAtsyrau" | "mangalaSow" | "mangalaFreeTurn" | "mangalaEven" | "mangalaEmpty" | "mangalaWin" | "avalancheRelay" | "avalancheStop" | "avalancheStore" | "avalancheWin" | "congkakRelay" | "congkakStore" | "congkakCapture" | "congkakSkip";

export type LessonAttempt = { passed: boolean, landing: Place, };

/**
 * How well Pepper plays, ordered from weakest to strongest.
 */
export type Level = "gentle" | "steady" | "sharp" | "master";

/**
 * A way that the game could go on.
 */
export type Line = Array<Run>;

export type ListedGame = {
/**
 * Its place in the file, from 1.
 */
number: number, rules: Variant, names: Pair<string | null>, event: string | null,
/**
 * As it is written.
 */
date: string | null, moves: number, stores: Pair<number>,
/**
 * For South, if the seeds or the record decide it.
 */
outcome: Outcome | null, };

/**
 * Something that the shop sells. It changes how things look and nothing else.
 */
export type Look = "walnut" | "marble" | "jade" | "midnight" | "amber" | "obsidian" | "rose" | "glass" | "fox" | "owl" | "turtle" | "crane";

/**
 * What a [`Look`] changes.
 */
export type LookSlot = "board" | "pearls" | "portrait";

/**
 * How a match stands, with the game on the board counted if it is over.
 */
export type MatchScore = {
/**
 * The number of the game on the board, from 1.
 */
game: number, games: number,
/**
 * Two for a win, and one for a tie.
 */
halfPoints: Pair<number>,
/**
 * Who can no longer be caught. The games that are left are played all the same.
 */
winner: Side | null,
/**
 * Every game has been played. With no winner, the match is tied.
 */
over: boolean, };

export type MatchView = {
/**
 * The server's last word, whose times count from `heard_at`.
 */
game: OnlineGame,
/**
 * In milliseconds since 1970.
 */
heardAt: number, onTheClock: Side | null,
/**
 * The clocks are as last known, and stand still until the server is heard again.
 */
clocksHeld: boolean,
/**
 * Why the game changes no rating.
 */
unrated: Unrated | null,
/**
 * Of the game while it runs, and then of a rematch.
 */
worth: Worth | null,
/**
 * The board shows a move of the player's that the server has yet to confirm.
 */
unconfirmed: boolean, resultSeen: boolean,
/**
 * The tier that its result has lifted the player into.
 */
promoted: Tier | null, };

export type MemberView = { number: number,
/**
 * `None` until one is chosen.
 */
name: string | null, portrait: Alias, };

export type Miniature = { mode: Mode,
/**
 * The `id` of a game with a friend, or the `key` of one by message.
 */
key: number | null, layout: Board | null, board: BoardView, waits: boolean, };

export type Mode = "classic" | "rivals" | "oware" | "toguz" | "mangala" | "avalanche" | "congkak" | "boss" | "online" | "friend" | "tutorial" | "twoPlayers" | "byMessage" | "review" | "puzzle" | "practice";

export type ModeReply = ReviewReply | PuzzleReply | PracticeReply;

export type ModeRequest = PepperRequest | BossRequest | TutorialRequest | TwoPlayersRequest | ByMessageCommand | ReviewCommand | PuzzleCommand | PracticeCommand;

/**
 * One visible part of a move. Replaying a move's motions in order gives the position after it.
 */
export type Motion = { "kind": "lift", side: Side, from: Place, seeds: number, }
  | { "kind": "drop", to: Place, }
  | { "kind": "dropThrough", pit: Place, side: Side, }
  | { "kind": "relay", side: Side, from: Place, seeds: number, }
  | { "kind": "capture", side: Side, places: Array<Place>, seeds: number, }
  | { "kind": "spare", side: Side, places: Array<Place>, }
  | { "kind": "claim", side: Side, pit: Place, }
  | { "kind": "freeTurn", side: Side, }
  | { "kind": "skip", side: Side, }
  | { "kind": "sweep", side: Side, to: Side, seeds: number, }
  | { "kind": "end", reason: Ending, };

/**
 * The verdict on one sowing. Standings are its maker's.
 */
export type MoveReview = {
/**
 * Who moved.
 */
side: Side,
/**
 * The pit sown.
 */
pit: Pit,
/**
 * The best pit: the one sown, if none was better.
 */
best: Pit,
/**
 * What the move was worth.
 */
verdict: Verdict,
/**
 * Whether the outcomes before and after it are proved.
 */
proved: boolean,
/**
 * The standing with the best move.
 */
before: Standing,
/**
 * The standing with the move made.
 */
after: Standing,
/**
 * The explanation of an inaccuracy or worse, once it is ready.
 */
fault: Fault | null,
/**
 * For a mistake or a blunder, every pit that would not have been one.
 */
sound: Array<Pit>,
/**
 * For an inaccuracy, every pit that is known to be good or best. It is empty until the review
 * is finished.
 */
good?: Array<Pit>,
/**
 * It was the only move that held: each of the others is a mistake or a blunder.
 */
only?: boolean, };

export type MoveView = { pit: Pit,
/**
 * Where the last seed falls, after any relays.
 */
landing: Place, freeTurn: boolean, captured: number,
/**
 * The places that its capture takes seeds from, the landing first.
 */
takes: Array<Place>,
/**
 * The places that it would take, were that not a grand slam.
 */
spares: Array<Place>,
/**
 * It makes the landing a tuzdyk.
 */
claims: boolean,
/**
 * The seeds that fall through each side's tuzdyk, which `captured` leaves out.
 */
tolls: Pair<number>,
/**
 * How often the seeds are taken up again on the way.
 */
relays: number, ends: boolean,
/**
 * Why it ends the game, a repetition included.
 */
ending: Ending | null, };

/**
 * Something that the player should know, mostly about their stored data. A `cause` is the system's
 * own text, for programs: the page has words for each `trouble`.
 */
export type Notice = { "kind": "restored" }
  | { "kind": "lost" }
  | { "kind": "setAside", parts: Array<Part>, }
  | { "kind": "newer" }
  | { "kind": "unreadable", cause: string, trouble?: Trouble, }
  | { "kind": "playersUnreadable" }
  | { "kind": "notSaved", cause: string, trouble?: Trouble, }
  | { "kind": "otherCopy" }
  | { "kind": "searchFailed", failure: JobFailure, };

export type OfferKind = "challenge" | "rematch";

export type OfferStep = "ask" | "accept" | "decline" | "withdraw";

/**
 * How a request ended.
 */
export type OnlineAnswer = { "kind": "done" }
  | { "kind": "failed", problem: Problem, }
  | { "kind": "export", document: string, }
  | { "kind": "leaderboard", leaderboard: Leaderboard, }
  | { "kind": "profile", profile: Profile, ratings: Array<GameRating>, }
  | { "kind": "promotions", promotions: Array<Promotion>, };

/**
 * The player is South, and the rival North.
 */
export type OnlineGame = { id: GameId, terms: TermsView, first: Side,
/**
 * Each is numbered from its mover's own seat.
 */
pits: Array<number>, you: GameSeat, rival: GameSeat,
/**
 * How long until the mover's clock starts to run.
 */
clockDelayMillis: number,
/**
 * Set until the first move, while no clock runs: how long until the game aborts itself.
 */
abortInMillis: number | null,
/**
 * In seconds since 1970.
 */
startedAt: number, result: GameResult | null,
/**
 * In the run of rematches that led to it, and in it once it is over.
 */
score: InviteScore, };

/**
 * What has happened that the player did not do or see. It stands until it is dismissed or
 * overtaken.
 */
export type OnlineNews = { "kind": "offerEnded", offer: OfferKind, name: string, how: HowOfferEnded, }
  | { "kind": "searchLost" }
  | { "kind": "accountDeleted" };

/**
 * What the page can ask of online play. All but the first five are the protocol's requests of
 * the same names, and open a connection if there is none.
 */
export type OnlineRequest = { "kind": "connect" }
  | { "kind": "acceptClearText" }
  | { "kind": "forgetRecoveryCode" }
  | { "kind": "dismissNews" }
  | { "kind": "shopOpened" }
  | { "kind": "signUp", name: string | null, password: Secret, age: number, }
  | { "kind": "signIn", name: string, password: Secret, }
  | { "kind": "recover", name: string, recoveryCode: Secret, newPassword: Secret, }
  | { "kind": "changePassword", password: Secret, newPassword: Secret, }
  | { "kind": "newRecoveryCode", password: Secret, }
  | { "kind": "signOut", everywhere: boolean, }
  | { "kind": "export" }
  | { "kind": "deleteAccount", password: Secret, }
  | { "kind": "search", board: Board, }
  | { "kind": "searchFor", rules: Variant, }
  | { "kind": "cancelSearch" }
  | { "kind": "resign", game: GameId, }
  | { "kind": "abort", game: GameId, }
  | { "kind": "rematch", game: GameId, }
  | { "kind": "cancelRematch", game: GameId, }
  | { "kind": "leave", game: GameId, }
  | { "kind": "react", game: GameId, reaction: Reaction, }
  | { "kind": "leaderboard" }
  | { "kind": "leaderboardOf", rules: Variant, }
  | { "kind": "profile", player: PlayerId, }
  | { "kind": "findPlayer", name: string, }
  | { "kind": "addFriend", player: PlayerId, }
  | { "kind": "removeFriend", player: PlayerId, }
  | { "kind": "block", player: PlayerId, }
  | { "kind": "unblock", player: PlayerId, }
  | { "kind": "report", player: PlayerId, reason: ReportReason, game: GameId | null, }
  | { "kind": "challenge", player: PlayerId, terms: GameTerms, }
  | { "kind": "challengeTo", player: PlayerId, game: GameChoice, clock: TimeControl | null, stake: number, unrated: boolean, }
  | { "kind": "acceptChallenge", challenge: ChallengeId, }
  | { "kind": "declineChallenge", challenge: ChallengeId, }
  | { "kind": "claimDailyBonus" }
  | { "kind": "buy", look: Look, price: number, }
  | { "kind": "wear", slot: LookSlot, look: Look | null, }
  | { "kind": "setConsent", consent: Consent, }
  | { "kind": "changeConsent", analytics?: boolean, advertising?: boolean, }
  | { "kind": "promotions" };

export type OnlineView = { address: Address | null, connection: Connection,
/**
 * Why the connection is down.
 */
problem: Problem | null, server: ServerInfo | null,
/**
 * The age from which a player chooses a name.
 */
socialAge: number,
/**
 * As last heard, so it is there offline too.
 */
account: Account | null,
/**
 * The account's, in each game beyond Rivals that the server ranks.
 */
ratings: Array<GameRating>,
/**
 * When the daily bonus can be claimed, in milliseconds since 1970.
 */
bonusAt: number, signedOutBy: Refusal | null, recoveryCode: Secret | null,
/**
 * The player may have no record of the recovery code that works, and it cannot be shown.
 */
needsRecoveryCode: boolean,
/**
 * A consent was turned off here, and the server could not be told.
 */
consentUntold: boolean, friends: ContactsView,
/**
 * The server has only the first release's challenges: rated Rivals with a clock.
 */
hasFewChallenges: boolean,
/**
 * The last challenge with no clock whose game was put on the board.
 */
openedChallenge: ChallengeId | null, rematchOfferedHere: boolean, news: OnlineNews | null, search: GameSearch | null, game: MatchView | null, remark: Remark | null,
/**
 * Each is in one update only.
 */
answers: Array<Answered>, };

/**
 * How a game ends for one player, ordered from worst to best. `-outcome` is the rival's.
 */
export type Outcome = "loss" | "tie" | "win";

/**
 * The look in each slot; `None` is the standard one.
 */
export type Outfit = {
/**
 * For [`LookSlot::Board`].
 */
board: Look | null,
/**
 * For [`LookSlot::Pearls`].
 */
pearls: Look | null,
/**
 * For [`LookSlot::Portrait`].
 */
portrait: Look | null, };

/**
 * Something of South's and of North's.
 */
export type Pair<T> = { s: T, n: T, };

/**
 * A part of what is stored. Most are named as in `save.json`.
 */
export type Part = "classic" | "rivals" | "oware" | "toguz" | "mangala" | "avalanche" | "congkak" | "boss" | "twoPlayers" | "invitations" | "byMessage" | "tutorial" | "study" | "comments" | "puzzle" | "statistics" | "bossStars" | "puzzles" | "practice" | "history" | "mode" | "settings" | "household" | "other";

export type PepperDetail = {
/**
 * The seeds in pit 1 at the start, before any handicap.
 */
seeds: number,
/**
 * It began from a deal of Avalanche.
 */
deal: boolean, handicap: Handicap,
/**
 * She is proved never to spoil a result in this game.
 */
perfect: boolean,
/**
 * The player's results on this board at this strength.
 */
tally: Tally | null,
/**
 * The player's rating in this game.
 */
rating: RatingView | null,
/**
 * Neither undo, a hint nor a handicap has had a part in it, so it moves the rating.
 */
rated: boolean,
/**
 * Once the game is over.
 */
advice: Advice | null, match: MatchScore | null,
/**
 * The named level that she has reached, or else Gentle.
 */
level: Level,
/**
 * Her strength, unless it is that level's own.
 */
strength?: Strength, };

/**
 * One of Pepper's strengths, as it is stored and shown. The first release knew only `level`.
 */
export type PepperLevel = {
/**
 * The named level that she has reached, or else Gentle.
 */
level: Level,
/**
 * Her strength, unless it is that level's own.
 */
strength?: Strength, };

export type PepperRequest = { "type": "playPepper", board: Board | null, }
  | { "type": "playGame", choice: GameChoice, matchOfFive?: boolean, };

/**
 * A pit of one row, numbered from 1 at its owner's left to n beside the store.
 *
 * `try_from` and serde accept 1 to [`MAX_PITS`]. [`Variant::pit`](crate::Variant::pit) reads a
 * number by one game's limits, and [`any_pit`](crate::any_pit) lets serde read a ninth pit.
 */
export type Pit = number;

/**
 * How the mover stands after sowing a pit.
 */
export type PitStanding = {
/**
 * The pit.
 */
pit: Pit,
/**
 * The mover's standing.
 */
standing: Standing, };

/**
 * Anywhere a seed can lie. Written `s1`, `n6` and so on for pits, `s` and `n` for stores.
 */
export type Place = `${"s" | "n"}${number | ""}`;

/**
 * The mode that a game was played in. Against Pepper, each game has its own.
 */
export type PlayedAs = "classic" | "rivals" | "oware" | "toguz" | "mangala" | "avalanche" | "congkak" | "boss" | "twoPlayers" | "online" | "friend";

/**
 * A player, as shown in a list or beside a board.
 */
export type PlayerCard = {
/**
 * Names the player in requests.
 */
id: PlayerId,
/**
 * Chosen by a user: show it as text only.
 */
name: string,
/**
 * The portrait in use, if one was bought.
 */
portrait: Look | null,
/**
 * Glicko-2, from 1500.
 */
rating: number,
/**
 * Too few recent games for the rating to be sure.
 */
provisional: boolean,
/**
 * The rating's name.
 */
tier: Tier,
/**
 * Grows with experience, from 1.
 */
level: number, };

/**
 * An account. It outlives a change of name.
 *
 * Random, positive and below 2⁵³, so that JavaScript holds it exactly.
 */
export type PlayerId = number;

/**
 * Who played a game.
 */
export type Players = { "kind": "pepper" } & PepperLevel | { "kind": "boss", boss: Boss, }
  | { "kind": "online", rival: string | null, }
  | { "kind": "friend", rival: Alias, }
  | { "kind": "named", names: Pair<string | null>, };

/**
 * The part of a position that is wrong.
 */
export type PositionFault = "form" | "pits" | "seeds" | "mover";

export type PracticeCommand = { "type": "practice", request: PracticeRequest, };

export type PracticeDetail = { source: Source, status: DrillStatus,
/**
 * It was solved by the game's own move, which is no fault after all.
 */
cleared: boolean,
/**
 * The player's right moves so far.
 */
found: number,
/**
 * A pit to sow, shown once two tries have gone wrong.
 */
answer: Pit | null,
/**
 * The positions of this lesson, or the mistakes, that are still to come after this one.
 */
left: number, };

export type PracticeReply = { "type": "progress", progress: Progress, };

export type PracticeRequest = { "kind": "progress" }
  | { "kind": "lesson", lesson: CourseLesson, }
  | { "kind": "mistakes", habit: Habit | null, }
  | { "kind": "next" };

/**
 * Whether a player is at a game.
 */
export type Presence = "here" | "away" | "left";

/**
 * Why a request failed or the connection is down, as a code for the page to put into words.
 */
export type Problem = { "code": "badAddress" }
  | { "code": "unreachable", cause: string, }
  | { "code": "untrusted", cause: string, }
  | { "code": "insecure" }
  | { "code": "dropped" }
  | { "code": "garbled" }
  | { "code": "clearText" }
  | { "code": "rivalLacksGame" }
  | { "code": "tooManyInvitations" } | Refusal;

/**
 * A player's record.
 */
export type Profile = {
/**
 * Who.
 */
player: PlayerCard,
/**
 * Games won.
 */
wins: number,
/**
 * Games tied.
 */
ties: number,
/**
 * Games lost.
 */
losses: number,
/**
 * All experience earned.
 */
experience: number,
/**
 * The experience at which this level began.
 */
levelFrom: number,
/**
 * The experience at which the next begins.
 */
nextLevelAt: number,
/**
 * Those earned.
 */
achievements: Array<Achievement>, };

/**
 * All that the coach's screens show.
 */
export type Progress = { course: Array<CourseEntry>,
/**
 * The mistakes that are kept, and those of them that are due.
 */
mistakes: number, due: number,
/**
 * The minutes until the next is due, if none is now.
 */
wait: number | null,
/**
 * Each game that has a rating or a review.
 */
games: Array<GameProgress>, };

/**
 * A notice by the server's operator. Both parts are plain text, and nothing else is loaded.
 */
export type Promotion = {
/**
 * At most 60 characters.
 */
title: string,
/**
 * At most 240 characters.
 */
text: string, };

export type PuzzleCommand = { "type": "puzzle", request: PuzzleRequest, };

export type PuzzleDetail = {
/**
 * Its place among its game's puzzles, or those of Classic and Rivals, from 1.
 */
number: number, grade: Grade, theme: VariantTheme, goal: Outcome,
/**
 * For a daily puzzle, the streak of days as it stands today.
 */
streak: number | null,
/**
 * It is the daily puzzle of a day too long gone to add to a streak.
 */
stale: boolean,
/**
 * The player's right moves so far, and in all.
 */
found: number, toFind: number, status: PuzzleStatus,
/**
 * The player's puzzle rating, if it chose this puzzle.
 */
rating: number | null, };

export type PuzzleGroup = { grade: Grade, theme: VariantTheme, solved: number, all: number, };

export type PuzzleReply = { "type": "puzzles", shelf: PuzzleShelf, };

/**
 * `minutes_east` is the device's distance from UTC, so that a day is the player's own.
 */
export type PuzzleRequest = { "kind": "list", minutesEast: number, }
  | { "kind": "daily", minutesEast: number, }
  | { "kind": "start", selection: Selection, }
  | { "kind": "next" }
  | { "kind": "show" };

/**
 * What there is to solve.
 */
export type PuzzleShelf = {
/**
 * Those of Classic and Rivals, for each grade and theme.
 */
groups: Array<PuzzleGroup>,
/**
 * The player's puzzle rating in those.
 */
rating: number, daily: DailyPuzzle,
/**
 * Each other game that has puzzles.
 */
games: Array<GamePuzzles>, };

export type PuzzleStatus = { "kind": "solving" }
  | { "kind": "wrong", answer: WrongMove | null, }
  | { "kind": "solved", counted: boolean, };

export type RatingView = { variant: Variant,
/**
 * In tenths of a strength.
 */
tenths: number,
/**
 * The games that it rests on.
 */
games: number,
/**
 * The strength that Match me would choose.
 */
next: Strength, };

/**
 * All that players can say to each other.
 */
export type Reaction = "hello" | "niceMove" | "wow" | "oops" | "thanks" | "goodGame";

/**
 * Why a pit is suggested.
 */
export type Reason = "free_turn" | "capture" | "strongest";

/**
 * Why some text is not a record, and where.
 */
export type RecordError = {
/**
 * The line, from 1. `None` when the fault is the whole text's.
 */
line: number | null,
/**
 * The number of the sowing at fault, from 1.
 */
sowing: number | null,
/**
 * The beginning of what is written there.
 */
text: string,
/**
 * What is wrong.
 */
cause: RecordFault, };

/**
 * What is wrong with a record.
 */
export type RecordFault = { "kind": "tooLarge" }
  | { "kind": "empty" }
  | { "kind": "newerVersion" }
  | { "kind": "badTag" }
  | { "kind": "tooManyTags" }
  | { "kind": "contradiction" }
  | { "kind": "afterMoves" }
  | { "kind": "unknownRules" }
  | { "kind": "position", fault: PositionFault, detail: string, }
  | { "kind": "openComment" }
  | { "kind": "notAMove" }
  | { "kind": "turnNumber", expected: number, }
  | { "kind": "numberOrPit" }
  | { "kind": "noSuchPit", pit: number, pits: number, }
  | { "kind": "emptyPit", side: Side, pit: Pit, }
  | { "kind": "turnEnded", side: Side, pit: Pit, }
  | { "kind": "gameOver" }
  | { "kind": "tooManyGames" }
  | { "kind": "openVariation" }
  | { "kind": "variationOrMoves" }
  | { "kind": "scoreOrMoves" }
  | { "kind": "score", south: number, north: number, }
  | { "kind": "fileTooLarge" }
  | { "kind": "tooManyMoves" }
  | { "kind": "mustFeed", side: Side, pit: number, }
  | { "kind": "wrongRow", side: Side, }
  | { "kind": "gain", seeds: number, }
  | { "kind": "landing", pit: number, landing: number, }
  | { "kind": "toguzDigits" }
  | { "kind": "store", seeds: number, }
  | { "kind": "noTuzdyk" }
  | { "kind": "unmarkedTuzdyk" }
  | { "kind": "claim" };

/**
 * A notation for games. All are read alike, and told apart by their content.
 */
export type RecordFormat = "mancala" | "ogn" | "toguz";

export type RecordText = { format: RecordFormat, extension: string, text: string, };

/**
 * Why a request was refused or a connection closed, as a code for the page to put into words.
 * A refused request changed nothing, except perhaps after `Unavailable`.
 */
export type Refusal = { "code": "appTooOld", oldest: number, }
  | { "code": "serverTooOld", newest: number, }
  | { "code": "malformed", detail: string, }
  | { "code": "tooLarge", limit: number, }
  | { "code": "tooFast", seconds: number, }
  | { "code": "unavailable" }
  | { "code": "restarting" }
  | { "code": "serverFull" }
  | { "code": "tooManyConnections" }
  | { "code": "idle" }
  | { "code": "signInFirst" }
  | { "code": "wrongCredentials" }
  | { "code": "tooManyAttempts", seconds: number, }
  | { "code": "sessionEnded" }
  | { "code": "suspended" }
  | { "code": "nameLength" }
  | { "code": "nameCharacters" }
  | { "code": "nameTaken" }
  | { "code": "passwordLength" }
  | { "code": "passwordGuessable" }
  | { "code": "invalidAge" }
  | { "code": "tooYoung" }
  | { "code": "noSuchGame" }
  | { "code": "notYourTurn" }
  | { "code": "staleMove" }
  | { "code": "illegalMove" }
  | { "code": "gameOver" }
  | { "code": "tooLateToAbort" }
  | { "code": "stillPlaying" }
  | { "code": "rivalUnavailable" }
  | { "code": "noSuchPlayer" }
  | { "code": "thatIsYou" }
  | { "code": "notFriends" }
  | { "code": "listFull" }
  | { "code": "noSuchChallenge" }
  | { "code": "stakeTooHigh", limit: number, }
  | { "code": "notEnoughDolla" }
  | { "code": "rivalLacksDolla" }
  | { "code": "alreadyClaimed" }
  | { "code": "priceChanged", price: number, }
  | { "code": "notOwned" }
  | { "code": "noConsent" };

/**
 * The rival's last reaction.
 */
export type Remark = { reaction: Reaction,
/**
 * In milliseconds since 1970.
 */
at: number, };

/**
 * What to say of the better move, where the cause does not say it.
 */
export type Remedy = { "kind": "escapes" }
  | { "kind": "spoils", row: Side, pit: Pit, }
  | { "kind": "losesFewer", seeds: number, }
  | { "kind": "givesFewerTurns", turns: number, }
  | { "kind": "opening" };

/**
 * The answer to a command. Changes of state are not here: they arrive as updates.
 */
export type Reply = { "type": "done" }
  | { "type": "boards", boards: Array<BoardCard>, }
  | { "type": "gameCards", cards: Array<GameCard>, }
  | { "type": "unfinished", games: Array<Miniature>, }
  | { "type": "examples", examples: Array<Example>, }
  | { "type": "history", page: HistoryPage, }
  | { "type": "links", game: WrittenLink | null, position: WrittenLink | null, }
  | { "type": "backup", text: string,
/**
 * The absent players of whose files it holds only what could be read.
 */
damaged: Array<number>, }
  | { "type": "restored", players: Array<Restored>, } | ModeReply;

/**
 * What a report is about.
 */
export type ReportReason = "name" | "cheating" | "stalling" | "harassment";

/**
 * What a restore has done for one player.
 */
export type Restored = { player: number,
/**
 * They were taken for none of the device's players, and have been added.
 */
isNew: boolean,
/**
 * They are away from the board, and some of their files here have been set aside.
 */
wasDamaged: boolean,
/**
 * The finished games that the device did not have.
 */
games: number,
/**
 * The games in play, matches and series that stay in the file, since the device has others in their places.
 */
leftOut: number, };

/**
 * The verdicts on a game.
 */
export type Review = {
/**
 * One for each sowing.
 */
moves: Array<MoveReview>,
/**
 * How many moves, from the first, have only a quick estimate so far. It is 0 in a finished
 * review, and always in a game that the solver knows, where progress is in the moves proved.
 */
pending?: number, };

export type ReviewCommand = { "type": "review", request: ReviewRequest, };

export type ReviewDetail = { players: Players,
/**
 * The side to speak of as "you". Between two named players there is none.
 */
reader: Side | null,
/**
 * When the game ended, if that is known.
 */
ended: number | null,
/**
 * The date of an opened record, as it is written there.
 */
date: string | null, cutShort: Forfeit | null,
/**
 * The games of the file that was opened, and this one's number among them, from 1.
 */
games: number, game: number,
/**
 * The sowings of the whole game.
 */
length: number,
/**
 * The sowings of the game that lead to the move in hand, itself included.
 */
at: number,
/**
 * What the record says there.
 */
comment: string,
/**
 * The move in hand, and the next few turns of the game.
 */
played: Array<Run>, activity: StudyActivity,
/**
 * The pits sown on the board since it left the game.
 */
branch: Array<Pit>,
/**
 * `None` until the first estimates.
 */
review: Review | null,
/**
 * The index of the move on which the game turned.
 */
turningPoint: number | null,
/**
 * Each side's lesson, accuracy and best move, once the review is done.
 */
coaching: Pair<Coaching> | null,
/**
 * The index of the move that is the reader's lesson, or without a reader the near side's.
 */
lesson: number | null,
/**
 * While the review is at its summary, the position in which that lesson arose.
 */
lessonBoard: BoardView | null,
/**
 * Why the pit that was tried in place of a fault is no better, once that is known.
 */
refutation: WrongMove | null, sign: Sign | null,
/**
 * The solver takes this game, so the review goes on by proving moves.
 */
solvable: boolean,
/**
 * The review will not improve any more.
 */
done: boolean,
/**
 * When exploring, each legal pit's worth so far.
 */
values: Array<PitStanding>,
/**
 * When exploring Avalanche, the best whole turn so far.
 */
bestTurn: BestTurn | null, };

export type ReviewReply = { "type": "record", text: string, others: Array<RecordText>, }
  | { "type": "badRecord", error: RecordError, }
  | { "type": "gameList", list: GameList, };

export type ReviewRequest = { "kind": "table" }
  | { "kind": "kept", key: GameKey, }
  | { "kind": "record", bytes: Array<number>, }
  | { "kind": "file", base64: string, }
  | { "kind": "games", search: string, page: number | null, }
  | { "kind": "choose", game: number, }
  | { "kind": "go", to: number, animate: boolean, }
  | { "kind": "line", better: boolean, }
  | { "kind": "refutation" }
  | { "kind": "lesson", at: number, }
  | { "kind": "refuteTry" }
  | { "kind": "follow", to: number, animate: boolean, }
  | { "kind": "retry", at: number, }
  | { "kind": "explore" }
  | { "kind": "playOn" } & PepperLevel | { "kind": "flip" }
  | { "kind": "write", names: Pair<string>, date: string, }
  | { "kind": "leave" };

/**
 * What one game changed for one player.
 */
export type Rewards = {
/**
 * The change of rating.
 */
rating: number,
/**
 * The change of Dolla since before the stake was paid, any reward for winning included.
 */
dolla: number,
/**
 * The experience gained.
 */
experience: number,
/**
 * The achievements earned.
 */
achievements: Array<Achievement>, };

/**
 * A game of the Kalah family: a capture rule and an ending rule. The starting row is a
 * [`Position`]'s. [`Variant`](crate::Variant) has these and every other game.
 */
export type Rules = "kalah" | "kalah-empty" | "rivals";

/**
 * One player's sowings without a break.
 */
export type Run = {
/**
 * Who sows.
 */
side: Side,
/**
 * The pits, in order.
 */
pits: Array<Pit>, };

/**
 * One boss on the ladder.
 */
export type Rung = { boss: Boss, layout: Board, style: Style, feat: Feat, stars: number, locked: boolean, };

/**
 * A password or recovery code: a player types or reads it, but `Debug` never shows it.
 */
export type Secret = string;

/**
 * The seeds in each Classic pit at the start: three, four or five.
 */
export type Seeds = number;

/**
 * Some of one game's puzzles. A grade or theme of `None` takes all.
 */
export type Selection = {
/**
 * Without it, Classic and Rivals.
 */
game?: Variant, grade: Grade | null, theme: VariantTheme | null,
/**
 * The player's puzzle rating chooses among them, where otherwise they come in order.
 */
rated?: boolean, };

/**
 * What a server says of itself, before anyone signs in.
 */
export type ServerInfo = {
/**
 * Who runs it, if they have said.
 */
operator: string | null,
/**
 * The email address for help and privacy questions, if there is one.
 */
contact: string | null,
/**
 * Everything for sale. A look is bought once and kept as long as the account; it cannot be
 * refunded or traded, and changes nothing in play.
 */
shop: Array<ShopOffer>,
/**
 * The Dolla that a new account gets.
 */
startingGrant: number,
/**
 * The Dolla that can be claimed each day.
 */
dailyBonus: number,
/**
 * The Dolla for a win, besides any pot.
 */
winReward: number, };

/**
 * The player's preferences. Those that shape a game are read only when one starts.
 */
export type Settings = { level: Level,
/**
 * In place of `level`, where Pepper's strength has no name.
 */
strength?: Strength,
/**
 * Her strength comes from the player's rating, in a game that has one.
 */
matchMe?: boolean,
/**
 * Against her, where the player is South.
 */
handicap?: Handicap, seeds: Seeds, emptyCaptures: boolean, first: First, speed: Speed, theme: Theme,
/**
 * In place of the device's.
 */
language?: LanguageTag | null,
/**
 * Every pit shows its number, and not only where keys or words call for it.
 */
pitNumbers?: boolean, sound: boolean, haptics: boolean,
/**
 * The server for online play, in place of the default.
 */
server: Address | null, };

/**
 * A look for sale.
 */
export type ShopOffer = {
/**
 * What.
 */
look: Look,
/**
 * The look's slot.
 */
slot: LookSlot,
/**
 * In Dolla.
 */
price: number, };

/**
 * One of the two seats. `!side` is the rival.
 */
export type Side = "s" | "n";

/**
 * A sowing that has yet to be made from the position on the board.
 */
export type Sign = { from: Place,
/**
 * Where each seed falls, in order. It is empty if they go on in a relay.
 */
path: Array<Place>,
/**
 * The other player's pits that it captures.
 */
takes: Array<Place>, };

export type Source = { "kind": "course", lesson: CourseLesson, position: number, }
  | { "kind": "mistake", played: Pit, habit: Habit | null, };

/**
 * Why a move was a fault, where the closed `Cause` has no word for it or a less exact one. A `run`
 * lists the pits sown, in order, and `otherwise` is the same count in the better line. A
 * turn is the move and, after a free turn, the best play that follows.
 */
export type SpecialCause = { "kind": "repeats" }
  | { "kind": "allowsRepetition", run: Array<Pit>, }
  | { "kind": "missesRepetition", run: Array<Pit>, }
  | { "kind": "grandSlam" }
  | { "kind": "allowsTuzdyk", pit: Pit, }
  | { "kind": "missesTuzdyk", pit: Pit, }
  | { "kind": "rivalRunsOut", seeds: number, }
  | { "kind": "banksFewer", seeds: number, otherwise: number, }
  | { "kind": "greedyCapture", seeds: number, lost: number, }
  | { "kind": "ignoresThreat", seeds: number, pit: Pit, }
  | { "kind": "wrongOrder", turns: number, otherwise: number, run: Array<Pit>, }
  | { "kind": "spoilsFreeTurn", pit: Pit, }
  | { "kind": "feedsRival", seeds: number, otherwise: number, }
  | { "kind": "breaksHoard", seeds: number, }
  | { "kind": "emptiesRow", seeds: number, }
  | { "kind": "losesSeeds", seeds: number, otherwise: number, }
  | { "kind": "capturesFewer", seeds: number, otherwise: number, }
  | { "kind": "earnsFewerTurns", turns: number, otherwise: number, }
  | { "kind": "givesFreeTurns", turns: number, otherwise: number, }
  | { "kind": "feedsLater", seeds: number, otherwise: number, }
  | { "kind": "letsRivalHoard", seeds: number, otherwise: number, };

export type Speed = "slow" | "normal" | "fast" | "instant";

/**
 * How one player stands, with best play on both sides. `-standing` is the rival's.
 */
export type Standing = {
/**
 * The player's final store minus the rival's.
 */
lead: number,
/**
 * How much of that is proved.
 */
certainty: Certainty, };

/**
 * The player's results against Pepper: a tally for each game, board and strength that has been played.
 */
export type Statistics = Array<Tally>;

/**
 * How well Pepper plays, from 1, which is barely better than chance, to 20, which is Master.
 *
 * ```
 * use mancala_engine::{Level, Strength};
 *
 * assert_eq!(Strength::from(Level::Steady).number(), 13);
 * assert_eq!("20".parse::<Strength>()?.level(), Some(Level::Master));
 * # Ok::<(), mancala_engine::NoSuchStrength>(())
 * ```
 */
export type Strength = number;

/**
 * What the player is doing with the game.
 */
export type StudyActivity = { "kind": "replay" }
  | { "kind": "line", better: boolean, pits: Array<Pit>, }
  | { "kind": "retry", side: Side, sound: Array<Pit>, }
  | { "kind": "explore" }
  | { "kind": "playOn", side: Side,
/**
 * The named level that she has reached, or else Gentle.
 */
level: Level,
/**
 * Her strength, unless it is that level's own.
 */
strength?: Strength, };

/**
 * The kind of move that a boss likes better than is good for them.
 */
export type Style = "heaver" | "hoarder" | "chainer" | "raider" | "guard";

/**
 * Why the link that was just opened did not bring the friend's next turn.
 */
export type Surprise = "ownLink" | "oldLink" | "otherMoves";

/**
 * The seeds that the last move left in `side`'s row, which went to `to`'s store.
 */
export type Swept = { side: Side, to: Side, seeds: number, };

/**
 * The game on the board, and what stands round it.
 */
export type TableView = { mode: Mode, detail: Detail, rules: Variant,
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
lastRun: Array<Place>, ending: EndingView | null,
/**
 * Another ending of this game was shown before this one.
 */
alreadyCounted: boolean, awaitsPerson: boolean, canUndo: boolean, canHint: boolean, canReview: boolean, hint: HintState, };

export type Tally = {
/**
 * Classic is one game, `kalah`, whatever its seeds and its capture rule.
 */
variant: Variant, board: Board | null, played: number, won: number, tied: number, lost: number,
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
unaidedWins: number,
/**
 * The named level that she has reached, or else Gentle.
 */
level: Level,
/**
 * Her strength, unless it is that level's own.
 */
strength?: Strength, };

/**
 * What two players agree to.
 */
export type TermsView = { variant: Variant, board: Board | null,
/**
 * `None` for a start that this app does not offer.
 */
game: GameChoice | null,
/**
 * Only a challenge can have none.
 */
clock: TimeControl | null, stake: number,
/**
 * By the players' own choice.
 */
unrated: boolean, };

export type Theme = "system" | "light" | "dark";

/**
 * A named band of ratings.
 */
export type Tier = "pebble" | "shell" | "coral" | "pearl" | "crown";

/**
 * How much time each player has.
 */
export type TimeControl = "blitz" | "standard" | "relaxed";

/**
 * What is wrong with the disk, where the player can put it right.
 */
export type Trouble = "full" | "forbidden" | "inTheWay" | "noStore";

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

export type TutorialRequest = { "type": "startTutorial", variant?: Variant, }
  | { "type": "resumeTutorial", variant?: Variant, }
  | { "type": "continueTutorial" };

export type TwoPlayersDetail = { match: MatchScore | null, layout: GameChoice, names: Pair<string>, wins: Pair<number>, handicap?: Handicap, };

export type TwoPlayersRequest = { "type": "playTwoPlayers", layout: GameChoice, names: Pair<string>, matchOfFive?: boolean, handicap?: Handicap, };

/**
 * Why a game changes no rating.
 */
export type Unrated = "sameRival" | "newRival" | "unranked" | "agreed" | "unknown";

/**
 * One message to the page: play `steps`, then draw `view`.
 */
export type Update = { revision: number,
/**
 * The board changed other than by a move: drop whatever is being played or waits to be.
 */
jump: boolean, steps: Array<Motion>, view: View, };

/**
 * A game of the mancala family, which owns its limits, legal pits, sowing and ending.
 *
 * It is written as one flat name: `kalah`, `kalah-empty`, `rivals` and so on.
 *
 * What is made for Kalah alone takes [`Rules`], and [`Variant::kalah`] is the only way there:
 *
 * ```
 * # use mancala_rules::{Rules, Side, Variant, perft};
 * let variant = Variant::from(Rules::Kalah);
 * assert_eq!(perft(variant.kalah().unwrap(), &variant.start(Side::South), 1), 6);
 * ```
 *
 * ```compile_fail,E0277
 * # use mancala_rules::{Rules, Side, Variant, perft};
 * let variant = Variant::from(Rules::Kalah);
 * assert_eq!(perft(variant.into(), &variant.start(Side::South), 1), 6);
 * ```
 */
export type Variant = Rules | "mangala" | "oware" | "toguz" | "avalanche" | "congkak";

/**
 * What a puzzle's solution shows. It has every [`Theme`], under the same name.
 */
export type VariantTheme = "lap" | "chain" | "capture" | "race" | "defence" | "sweep" | "tuzdyk";

/**
 * What a move was worth, from best to worst.
 */
export type Verdict = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type View = { table: TableView,
/**
 * Each mode that has a game.
 */
games: Array<GameInPlay>, settings: Settings, statistics: Statistics, ratings: Array<RatingView>,
/**
 * The player has neither finished a game against Pepper nor opened the tutorial.
 */
isNewcomer: boolean, notices: Array<Notice>, household: HouseholdView, bosses: Array<Rung>,
/**
 * Whom Boss Battle's game is against, on the board or off it.
 */
bossInPlay: Boss | null, online: OnlineView, friend: FriendView,
/**
 * Those that are not over, or whose last turn has yet to be sent.
 */
byMessage: Array<ByMessageRow>, };

/**
 * What a game can bring the receiver, known before it begins.
 */
export type Worth = {
/**
 * Set if it changes neither rating. Say so before the player agrees to it.
 */
unrated: Unrated | null,
/**
 * The Dolla for a win, besides the pot.
 */
winReward: number,
/**
 * The most rating for a win by resignation or on time, early in the game.
 */
earlyWinPoints: number, };

/**
 * A link to hand to someone.
 */
export type WrittenLink = { address: string,
/**
 * It leads to no browser version, so it must be pasted into an installed app.
 */
needsApp: boolean,
/**
 * The game has too many moves for a link, so `address` is empty.
 */
tooLong?: boolean, };

/**
 * A refutation, without what would give the solution away.
 */
export type WrongMove = { standing: Standing, cause: Cause | null, special: SpecialCause | null, sequel: boolean, line: Line, };
