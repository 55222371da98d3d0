## What a screen reader hears. $whose is "own" for the only person at the board.

board-name = Board
board-contents =
    { $game ->
        [rivals]
            { $count ->
                [one] 1 pearl
               *[other] { $count } pearls
            }
       *[classic]
            { $count ->
                [one] 1 seed
               *[other] { $count } seeds
            }
    }
board-pit =
    { $whose ->
        [own] Your pit { $pit }: { $contents }
       *[named] { $name }, pit { $pit }: { $contents }
    }
board-store =
    { $whose ->
        [own] Your store
       *[named] { $name }, store
    }: { $contents }{ $game ->
        [rivals] , target { $target }
       *[classic] { "" }
    }
board-row =
    { $whose ->
        [own] Your pits, from pit 1: { $counts }.
       *[named] { $name }, from pit 1: { $counts }.
    }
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

## Called out over the board for a moment.

board-free-turn = Free turn!
board-captured = Capture! +{ $count }
board-skipped = Turn skipped
