## Records. Notation stands in quotation marks, which keep it left to right.

-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }

open-record = Open a record
record = Game record
share-board = Share as a link
record-copy = Copy
record-copied = Copied.
record-save = Save
record-saved = Saved.
record-file = Choose a file
record-open = Open
record-opening = Opening…
record-notation = Notation
record-format = { $format ->
    [ogn] OGN
    [toguz] Toguz notation
   *[mancala] Mancala
}
record-paste = Paste a record or a position
record-paste-note = A position looks like { -position }. For Rivals, put { "[Rules \"rivals\"]" } on the line above, and likewise for other games. Oware’s OGN and Toguz notation are read too.
# One of the sentences below follows it.
record-where = { $sowing ->
    [0] Line { $line }, at “{ $text }”:
   *[other] Line { $line }, move { $sowing }, at “{ $text }”:
}
record-tooLarge = One game may be 1 MB at most.
record-empty = There is no game here.
record-newerVersion = This record needs a newer version of Mancala.
record-badTag = A tag is a name and a value on one line, as in { "[South \"Ada\"]" }.
record-tooManyTags = A record may have 100 tags at most.
record-contradiction = This was already given, with another value.
record-afterMoves = Tags and the position come before their moves.
record-unknownRules = The rules must be kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche or congkak, as in { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] The rows must be equal, of 1 to 8 pits, or up to 9 in Toguz Kumalak.
    [seeds] Each count is a whole number, and there are 127 seeds at most, or 162 in Toguz Kumalak.
    [mover] The mover must be s or n, with a move to make, or - when the game is over.
   *[form] A position is two rows, two stores and who moves, as in { -position }. Put it on a line of its own, or in a Start tag.
}
record-openComment = This comment has no closing brace.
record-notAMove = This is not a pit or a turn number. Comments go in braces.
record-turnNumber = This reads as a turn number, but turn { $expected } is next.
record-numberOrPit = This could be a turn number or a pit. Remove the full stop, or all of it.
record-noSuchPit = There is no pit { $pit } on a board of { $pits } pits a side.
record-emptyPit = { $side ->
    [s] South’s pit { $pit } is empty.
   *[n] North’s pit { $pit } is empty.
}
record-turnEnded = { $side ->
    [s] South’s turn ended with pit { $pit }, but the run goes on.
   *[n] North’s turn ended with pit { $pit }, but the run goes on.
}
record-gameOver = The game is already over.
record-tooManyGames = A file may hold 20,000 games at most.
record-openVariation = This variation has no closing parenthesis.
record-variationOrMoves = This could be a variation or moves that were made. Put it in braces, or remove the parentheses.
record-scoreOrMoves = This could be the score or two more runs. Put it in braces, or remove the dash.
record-score = The moves give a score of { $south }–{ $north }.
record-fileTooLarge = A file may be 16 MB at most.
record-tooManyMoves = A game may have 20,000 moves at most, and a file 4,000,000.
record-mustFeed = { $side ->
    [s] South must give North seeds, and pit { $pit } does not reach.
   *[n] North must give South seeds, and pit { $pit } does not reach.
}
record-wrongRow = { $side ->
    [s] It is South’s move, and South’s pits are “A” to “F”, in capitals.
   *[n] It is North’s move, and North’s pits are “a” to “f”, in small letters.
}
record-gain = { $seeds ->
    [0] This move captures nothing.
   *[other] The gain is wrong. This move captures { $seeds }.
}
record-landing = The check digit is wrong. The last ball from pit { $pit } falls in pit { $landing }.
record-toguzDigits = In Toguz Kumalak every move is two digits, its pit and its landing, or every move is one.
record-store = The store is wrong. After this move it holds { $seeds }.
record-noTuzdyk = This move makes no tuzdyk.
record-unmarkedTuzdyk = This move makes a tuzdyk, but has no “X”.
record-claim = A row has one tuzdyk at most. It is not the last pit, and the two have different numbers.

## The list of a file's games

file-search = Find by player, event, date or number
file-matches = { $count ->
    [0] No game matches.
    [one] { $count } game
   *[other] { $count } games
}
file-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
file-result = { $outcome ->
    [tie] Tied
   *[other] { $name } won
}
file-stores = Stores { $s }–{ $n }
file-page = Page { $page } of { $pages }
file-page-before = Previous page
file-page-after = Next page
