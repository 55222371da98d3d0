tutorial-step = Step { $number } of { $lessons }
tutorial-leave = Leave
tutorial-next = Next
tutorial-retry = Try again

## A lesson's title, its task in a few words, and how it is done: three lines on a small phone.

tutorial-sow-title = Sow
tutorial-sow-task = Choose any gold pit.
tutorial-sow = Choose any of your gold pits. Its pearls fall one by one, the way the arrows point. Your store is your score.
tutorial-freeTurn-title = Free turn
tutorial-freeTurn-task = End in your store.
tutorial-freeTurn = If your last pearl falls in your store, you move again. Find the pit with just enough to get there.
tutorial-capture-title = Capture
tutorial-capture-task = End in your empty pit.
tutorial-capture = A last pearl in an empty pit of yours captures all that lies across. Which pit ends in your empty one?
tutorial-win-title = Win
tutorial-win-task = Reach { $target } in one move.
tutorial-win = The first store to reach { $target } wins. You have { $store }. Find the one move that wins right now.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Choose any of your gold pits. Its seeds fall one by one, the way the arrows point. The big gold store is your score.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = If your last seed falls in your store, you move again. Find the pit with just enough to get there.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = A last seed in an empty pit of yours captures all the seeds across. Which pit ends in your empty one?
tutorial-classicEnd-title = The end
tutorial-classicEnd-task = Sow your last seed.
tutorial-classicEnd = The game ends when one row is empty. Sow your last seed, and watch where Pepper’s go.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Empty Pepper’s row.
tutorial-classicWin = You are behind, but the seeds in your row will be yours. Capture Pepper’s last two, and the game ends.
tutorial-answer = Try pit { $pit }, and count along as its { counter-plural } fall.

## After the move

tutorial-passed-sow = That is sowing! They can fall in your store, but never in Pepper’s.
tutorial-passed-freeTurn = In a game, you would now move again.
tutorial-passed-capture = Your last pearl went to your store with all those across.
tutorial-passed-win = You reached { $target } and won!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] The last pearl fell in your pit { $pit }, not in your store.
   *[n] The last pearl fell in Pepper’s pit { $pit }, not in your store.
}
tutorial-missed-capture = { $side ->
    [s] The last pearl fell in your pit { $pit }, not in your empty pit.
   *[n] The last pearl fell in Pepper’s pit { $pit }, not in your empty pit.
}
tutorial-missed-win = You have { $store }, short of { $target }. Look for a capture.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = Your last seed went to your store with all those across.
tutorial-passed-classicEnd = Pepper kept the seeds in her row. Your store holds more, so you win!
tutorial-passed-classicWin = Her row is empty, so you kept all of yours, and won!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] The last seed fell in your pit { $pit }, not in your store.
   *[n] The last seed fell in Pepper’s pit { $pit }, not in your store.
}
tutorial-missed-classicCapture = { $side ->
    [s] The last seed fell in your pit { $pit }, not in your empty pit.
   *[n] The last seed fell in Pepper’s pit { $pit }, not in your empty pit.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = Pepper still has seeds. End in your empty pit across from them.
tutorial-praise = Just right!
tutorial-comfort = Not quite. Have another go!

tutorial-done = Well played!
tutorial-invitation = Twelve bosses are waiting. Will you take on the first?
tutorial-boss = Meet the first boss
