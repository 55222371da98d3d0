## Setting up a position. $side is "s" for the near row, or "n" for the far one.

set-up-pit = { $side ->
    [s] South’s pit { $pit }
   *[n] North’s pit { $pit }
}
set-up-store = { $side ->
    [s] South’s store
   *[n] North’s store
}
set-up-keypad = Fill the marked place, and go on to the next
set-up-back = Previous place
set-up-tuzdyk = Make this pit a tuzdyk
set-up-mover = Who moves
set-up-total = That is { $count } in all. A game begins with { $usual }.
set-up-play = Play it
set-up-share = Share
set-up-fault = { $fault ->
    [seeds] That is too many. A board holds 127 at most, or 162 in Toguz Kumalak.
    [mover] Nobody could move here: a row is empty, or a store already has enough to win. Check the counts, and who moves.
   *[form] Each count must be a whole number.
}
