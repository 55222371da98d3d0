## The board picker

rivals-about = A race for more than half of the pearls. Landing in your own empty pit always captures, and a player with no pearls is skipped.

## Two players

player-s = Gold
player-n = Blue
player-s-label = Gold player, who goes first
player-n-label = Blue player
series-title = Start a new series?
series-text = The score of { $south } to { $north } will be lost. A rematch keeps it.
series-yes = New series
start-game = Start game

## Settings

settings-feel = Look and feel
first = Who goes first
first-you = You
first-pepper = Pepper
first-takeTurns = Take turns
language = Language
language-device = The device’s language
language-failed = That language could not be fetched. Check your connection and try again.
language-note = The translations were made by a language model, and no native speaker has read them. To correct one, report it to the Mancala project, or change its file in { "ui/src/strings" }.
speed = Sowing speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
pit-numbers = Pit numbers
pit-numbers-about = Always show them, and not only when words or keys need them.
sound = Sound
haptics = Vibration

## Statistics

statistics-game = Your games against Pepper
tally-none = No games yet
tally-played = Played
tally-streak = Winning streak
tally-bestStreak = Best streak
tally-bestMargin = Best margin
tally-unaidedWins = Wins with no undo or hint
reset = Reset statistics
reset-title = Reset all statistics?
statistics-rating = Your rating is { $rating }: you would hold your own against Pepper at about that strength.
reset-text = Your ratings, and your tallies for every game, board and level, go back to nothing. This cannot be undone.
reset-yes = Reset

## Keys

key-digits = 1 – 9
key-digits-does = Sow that pit, counting toward your store
key-arrows = Arrows
key-arrows-does = Move among your pits
key-enter = Enter, Space
key-enter-does = Sow the chosen pit, or skip a long move
key-undo = U
key-undo-does = Undo
key-hint = H
key-hint-does = Hint
key-board = B
key-board-does = Read the whole board to a screen reader
key-new = N
key-new-does = New game
key-menu = M
key-menu-does = Home
key-close = Esc
key-close-does = Close what is open
key-list = ?
key-list-does = This list
keys-screen-reader = A screen reader may keep letters and digits for itself. In Orca, the Orca key with Z hands them over.
