puzzles-all = All puzzles
puzzles-solved = { $solved } of { $all } solved
# Four of these share a row on a phone.
puzzle-game = { $variant ->
    [oware] Oware
    [toguz] Toguz
    [mangala] Mangala
   *[other] Classic, Rivals
}
puzzles-rated = Puzzles for you
puzzle-rating = Rating { $rating }
puzzle-rating-now = Your puzzle rating is { $rating }.
puzzle-number = Puzzle { $number }
puzzle-daily = Daily puzzle
daily-solve = Solve
daily-again = Again
daily-done = Solved. A new one comes tomorrow.
daily-stale = This was an earlier day’s puzzle, so it adds nothing to your streak.
streak = { $days }-day streak
streak-and-best = { $days }-day streak · best { $best }

grade-starter = First steps
grade-easy = Easy
grade-medium = Medium
grade-tricky = Tricky
grade-hard = Hard
puzzle-theme = Theme
theme-all = All
theme-chain = Chains
theme-capture = Captures
theme-defence = Defence
theme-lap = Laps
theme-race = Races
theme-sweep = Sweeps
theme-tuzdyk = Tuzdyks
theme-chain-point = A chain of free turns.
theme-capture-point = The capture decides it.
theme-defence-point = The threat is parried.
theme-lap-point = All the way round the board.
theme-race-point = The race to the end.
theme-sweep-point = { $variant ->
    [oware] Her row runs dry, and the seeds left are yours.
    [toguz] She ends in atsyrau, and the balls left are yours.
   *[other] Your row empties first, so the stones left are yours.
}
theme-tuzdyk-point = The tuzdyk decides it.

puzzle-task = { $found ->
    [0] { $goal ->
        [win] Only one move wins. Find it.
       *[other] Only one move saves a tie. Find it.
    }
   *[other] { $left ->
        [one] Right! One move to go.
       *[other] Right! { $left } moves to go.
    }
}
puzzle-solved = Solved!
puzzle-shown = That is the solution.
puzzle-holds = { $goal ->
    [win] From here you win with best play.
   *[other] From here you hold the tie.
}
puzzle-ended = { $goal ->
    [win] You win.
   *[other] You save the tie.
}
puzzle-wrong = Not that one
puzzle-says-solving = Take your time. I’ll defend.
puzzle-says-wrong = I have an answer to that!
puzzle-says-solved = Nothing I could do there.
puzzle-next = Next
puzzle-skip = Skip
puzzle-refuted = With best play it is { standing }.
