## What a screen reader hears. $who is "you" for the only person at the board.

board-name = Board
board-pit = { $who ->
    [you] Your pit { $pit }: { counters }
   *[name] { $name }, pit { $pit }: { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] Your store: { counters }
       *[other] Your store: { counters }, target { $target }
    }
   *[name] { $target ->
        [0] { $name }, store: { counters }
       *[other] { $name }, store: { counters }, target { $target }
    }
}
board-row = { $who ->
    [you] Your pits, from pit 1: { $counts }. { board-store }.
   *[name] { $name }, from pit 1: { $counts }. { board-store }.
}
# A place's whole name, and the tag that is pinned to it.
board-tagged = { $name } ({ $tag })

## Tags on a pit: there is room for about seven letters.

board-hint = Hint
board-played = Played
board-played-turn =
    { $turn ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $turn }th
    }
board-played-turn-and-more = { board-played-turn }…

## Called out over the board for a moment.

board-free-turn = Free turn!
board-captured = Capture! +{ $count }
board-skipped = Turn skipped
