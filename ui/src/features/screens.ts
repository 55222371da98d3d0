/** Every sheet that opens from the board or the menu, by the name that `openSheet` takes. */

export { BoardPicker as boardPicker } from "../shared/board-cards";
export { BossLadder as bossLadder } from "./bosses/ladder";
export { GuideSheet as guide } from "./guide/guide";
export { HistorySheet as history } from "./history/sheet";
export { KeysSheet as keys } from "./keys/sheet";
export { LobbySheet as lobby } from "./online/lobby";
export { PuzzlesSheet as puzzles } from "./puzzles/sheet";
export { OpenRecordSheet as openRecord } from "./review/open-record";
export { SettingsSheet as settings } from "./settings/sheet";
export { StatisticsSheet as statistics } from "./statistics/sheet";
export { TwoPlayersSheet as twoPlayers } from "./two-players/sheet";
