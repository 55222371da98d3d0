## Review. $who is "you" for a lone player; anyone else goes by $name.

review-leave = Leave the review
versus = { $south } vs { $north }
file-games = The games of this file
file-game = Game { $number } of { $count }

## Verdicts

graph = Who stood better, move by move
proved = Proved
estimate = Estimate
review-starting = Looking at every move…
review-working = Proving… { $count } of { $length }
review-done = { $count } of { $length } moves proved
review-judging = Judging… { $count } of { $length }
review-estimated = Every verdict is an estimate
move-of = { $at ->
    [0] Before the first move.
   *[other] Move { $at } of { $length }.
}
before-move = Before move { $number }.
move-number = Move { $number }
move-listed = { $verdict ->
    [best] Move { $number }, { $name }, pit { $pit }: best
    [good] Move { $number }, { $name }, pit { $pit }: good
    [inaccuracy] Move { $number }, { $name }, pit { $pit }: inaccuracy
    [mistake] Move { $number }, { $name }, pit { $pit }: mistake
   *[blunder] Move { $number }, { $name }, pit { $pit }: blunder
}
step-back = Previous move
step-forward = Next move
replay = Replay
pause = Pause
key-step = ← →
key-step-does = In a review, the previous or next move
key-fault = ↑ ↓
key-fault-does = In a review, the previous or next mistake

turned = The game turned on move { $number }
turned-probably = It probably turned on move { $number }
turned-how = { $who ->
    [you] With pit { $pit }, you went from { best-standing } to { standing }.
   *[name] With pit { $pit }, { $name } went from { best-standing } to { standing }.
}
turned-here = The game turned here.
turned-here-probably = The game probably turned here.
never-turned = No move changed the outcome
from-the-start = { $who ->
    [you] From the start, best play gave you { best-standing }.
   *[name] From the start, best play gave { $name } { best-standing }.
}
no-turn-found = No turning point was found
lesson-title = { $who ->
    [you] Your lesson: move { $number }
   *[name] { $name }’s lesson: move { $number }
}
lesson-sowed = { $lost ->
    [win] { lesson-pit }, and let a win go.
    [tie] { lesson-pit }, and let a tie go.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] You sowed pit { $pit }
   *[name] { $name } sowed pit { $pit }
}
# What the lesson's better pit would have done. $you is "mover", "rival" or "neither".
remedy-escapes = Sowing pit { $best }, the one in danger, would have stopped that.
remedy-spoils = Sowing pit { $best } would have stopped that, by adding to { spoiled-pit }.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] your pit { $pit }
       *[other] { $mover }’s pit { $pit }
    }
   *[rival] { $you ->
        [rival] your pit { $pit }
       *[other] { $rival }’s pit { $pit }
    }
}
remedy-losesFewer = { $seeds ->
    [0] After pit { $best }, the best reply captures nothing.
   *[other] After pit { $best }, the best reply captures only { $seeds }.
}
remedy-givesFewerTurns = { $turns ->
    [0] After pit { $best }, the best reply earns none.
   *[other] After pit { $best }, the best reply earns only { $turns }.
}
remedy-opening = That is hard to foresee, so learn this opening by heart: pit { $best } is the move.
lesson-guide = In the guide
finest-move = { $who ->
    [you] Your best move was move { $number }
   *[name] { $name }’s best move was move { $number }
}
finest-here = { $who ->
    [you] Your best move of the game.
   *[name] { $name }’s best move of the game.
}
only-move = No other move held.
tally-accuracy = Accuracy
tally-inaccuracy = Inaccuracies
tally-mistake = Mistakes
tally-blunder = Blunders

move-title = { $who ->
    [you] { $verdict ->
        [best] Your pit { $pit }: best move
        [good] Your pit { $pit }: good move
        [inaccuracy] Your pit { $pit }: inaccuracy
        [mistake] Your pit { $pit }: mistake
       *[blunder] Your pit { $pit }: blunder
    }
   *[name] { $verdict ->
        [best] { $name }’s pit { $pit }: best move
        [good] { $name }’s pit { $pit }: good move
        [inaccuracy] { $name }’s pit { $pit }: inaccuracy
        [mistake] { $name }’s pit { $pit }: mistake
       *[blunder] { $name }’s pit { $pit }: blunder
    }
}
move-best = With best play, this leads to { standing }.
move-numbers = This leads to { standing }; pit { $best } to { best-standing }.
move-unexplained = Pit { $best } was stronger, for no one simple reason. Play the lines to compare.
move-keeps = It is still { standing }, but pit { $best } looks stronger.
line-better = Better: pit { $pit }
line-played = As played
line-refuted = Best reply
line-step = Sowing { $made } of { $length } in this line.

# What the best move would have led to.
best-standing = { $bestStanding ->
    [winBy] a win by { $bestLead }
    [lossBy] a loss by { $bestLead }
    [win] a win
    [loss] a loss
    [tie] a tie
    [ahead] a lead of about { $bestLead }
    [behind] being about { $bestLead } behind
   *[level] a level game
}

## Try again, explore, play on. $outcome is 1 for a win, 0 for a tie, "unsure", or "lead" where only the lead is at stake.

to-game = To the game
next-mistake = Next mistake
retry-count = Mistake { $number } of { $count }
retry-task = Find a better move
retry-sowed = { $who ->
    [you] In the game, you sowed pit { $pit }.
   *[name] In the game, { $name } sowed pit { $pit }.
}
retry-task-text = { $outcome ->
    [1] There is a win here.
    [0] A tie can be held.
    [lead] Another pit does much better.
   *[unsure] Another pit looks better.
}
retry-found = That’s it!
retry-found-text = { $outcome ->
    [1] Pit { $tried } keeps the win.
    [0] Pit { $tried } holds the tie.
    [lead] Pit { $tried } is a good move.
   *[unsure] Pit { $tried } looks good.
}
retry-missed = Not that one
retry-missed-text = { $outcome ->
    [1] Pit { $tried } lets the win go.
    [0] Pit { $tried } loses.
    [lead] Pit { $tried } gives up too much.
   *[unsure] Pit { $tried } looks weak.
}
show-why = Show why
explore = Explore
explore-title = { $who ->
    [you] What each pit brings you
   *[name] What each pit brings { $name }
}
explore-turn = Best whole turn:
explore-turn-so-far = Best turn so far:
explore-pit = Pit { $pit }
explore-note = With best play; ≈ marks an estimate. Sow for either side.
play-on = Play on
play-on-about = { $who ->
    [you] Play your side from this position against Pepper. It does not count in your statistics.
   *[name] Play the side that is to move, against Pepper. It does not count in your statistics.
}
play-on-level = Pepper’s level
play-on-master = She plays proved best moves wherever she can work the game out in time.
play-on-start = Play
play-on-says = Just for practice: this one doesn’t count.
flip = Turn the board
this-game = Record and options
