## Round the board. $who is "you" for a lone player; anyone else goes by $name.

home = Home
undo = Undo
hint = Hint
tutorial = Tutorial
new-game = New game
mode-review = Review
see-lesson = See the lesson
other-boards = Boards
to-classic = Play Classic

abandon-title = Abandon the game in play?
abandon-text = It is not finished, and you cannot come back to it.
abandon-yes = New game
abandon-no = Keep playing

## The message line

first-turn = { $who ->
    [you] Your turn. Choose one of your gold pits to sow.
   *[name] { $name } goes first.
}
first-goal = Get the most seeds into your gold store. Choose a gold pit to begin.
turn = { $who ->
    [you] Your turn.
   *[name] { $name } to move.
}
thinking = { $name } is thinking…
game-over = The game is over.
sowed-pit = { $who ->
    [you] { $freeTurns ->
        [0] You sowed pit { $pits }.
       *[other] You sowed pit { $pits } into the store: a free turn!
    }
   *[name] { $freeTurns ->
        [0] { $name } sowed pit { $pits }.
       *[other] { $name } sowed pit { $pits } into the store: a free turn!
    }
}
sowed-pits = { $who ->
    [you] { $freeTurns ->
        [0] You sowed pits { $pits }.
        [one] You sowed pits { $pits }, with a free turn.
       *[other] You sowed pits { $pits }, with { $freeTurns } free turns.
    }
   *[name] { $freeTurns ->
        [0] { $name } sowed pits { $pits }.
        [one] { $name } sowed pits { $pits }, with a free turn.
       *[other] { $name } sowed pits { $pits }, with { $freeTurns } free turns.
    }
}
sowed-and-captured = { $who ->
    [you] { $sown ->
        [one] You sowed pit { $pits } and captured { counters }!
       *[other] You sowed pits { $pits } and captured { counters }!
    }
   *[name] { $sown ->
        [one] { $name } sowed pit { $pits } and captured { counters }!
       *[other] { $name } sowed pits { $pits } and captured { counters }!
    }
}
banked-lone = Nothing lay across, so the capture takes just { counters }.
skipped = { $who ->
    [you] You have no { counter-plural }, so your turn is skipped.
   *[name] { $name } has no { counter-plural } and is skipped.
}

lands-in-store = { $who ->
    [you] Pit { $pit } ends in your store.
   *[name] Pit { $pit } ends in { $name }’s store.
}
lands-in-pit = { $who ->
    [you] Pit { $pit } ends in your pit { $landing }.
   *[name] Pit { $pit } ends in { $name }’s pit { $landing }.
}
lands-free-turn = A free turn!
lands-capture = It captures { counters }!
lands-ends = It ends the game.

hint-searching = Looking for a hint…
hint-found = { $reason ->
    [free_turn] Hint: pit { $pit } earns a free turn.
    [capture] Hint: pit { $pit } makes a capture.
   *[strongest] Hint: pit { $pit } looks best.
}
hint-proved = { $outcome ->
    [win] Play well from there, and you will win.
    [tie] Play well from there, and you cannot lose.
   *[loss] You will need a little luck from here.
}

end-row-empty = { $who ->
    [you] Your row is empty, so the game ends.
   *[name] { $name }’s row is empty, so the game ends.
}
end-swept = { $who ->
    [you] { $count ->
        [one] The { counter-singular } left went to your store.
       *[other] The { counters } left went to your store.
    }
   *[name] { $count ->
        [one] The { counter-singular } left went to { $name }’s store.
       *[other] The { counters } left went to { $name }’s store.
    }
}
end-target = { $who ->
    [you] { $left ->
        [0] You reached the target of { $target }.
        [one] You reached the target of { $target }; the last { counter-singular } stays on the board.
       *[other] You reached the target of { $target }; { $left } { counter-plural } stay on the board.
    }
   *[name] { $left ->
        [0] { $name } reached the target of { $target }.
        [one] { $name } reached the target of { $target }; the last { counter-singular } stays on the board.
       *[other] { $name } reached the target of { $target }; { $left } { counter-plural } stay on the board.
    }
}
end-board-empty = Every { counter-singular } is in a store, and nobody reached the target.
end-repetition = The same position came back, so the game ends.
score-win = { $who ->
    [you] You win, { $high } to { $low }.
   *[name] { $name } wins, { $high } to { $low }.
}
score-tie = It is a tie, { $count } to { $count }.
verdict-win = { $who ->
    [you] You win!
   *[name] { $name } wins
}
verdict-tie = A tie

games-waiting = { $count ->
    [one] A game is waiting for you
   *[other] { $count } games are waiting for you
}

## Warnings

notice-restored = Your save was damaged. It has been set aside, and the last good copy is in use.
notice-lost = Your save was damaged and had no good copy. It has been set aside; this is a fresh start.
notice-newer = Your save is from a newer version of Mancala and is left untouched. Nothing is saved until you update.
notice-setAside = Mancala could not read { $parts }. That is set aside; all else is kept.
notice-unreadable = Your save could not be read and is left untouched, so nothing is saved.
notice-playersUnreadable = This version cannot read the list of players. These are the first player’s games.
notice-notSaved = Your game could not be saved, but you can play on.
notice-otherCopy = Mancala is already running. Nothing played in this window is saved.
search-failed-download = Mancala could not download what it needs to think. Check your connection.
search-failed-crash = Mancala’s thinking broke off. This device may be short of memory.
search-retry = Try again
trouble-full = This device’s storage is full.
trouble-forbidden = Mancala is not allowed to use its folder.
trouble-noStore = This browser lets Mancala store nothing.
trouble-inTheWay = Something else in Mancala’s folder is in the way.

## The items of the list $parts, each in the form that notice-setAside needs

part-classic = your Classic game
part-rivals = your Rivals game
part-oware = your Oware game
part-toguz = your Toguz Kumalak game
part-mangala = your Mangala game
part-avalanche = your Avalanche game
part-congkak = your Congkak game
part-boss = your boss game
part-twoPlayers = your two-player game
part-byMessage = a game by message
part-tutorial = your place in the tutorial
part-study = the game under review
part-comments = the comments and other games of the record under review
part-puzzle = a puzzle in play
part-statistics = some of your statistics
part-invitations = some of your games with friends
part-bossStars = some of your boss stars
part-puzzles = some of your progress in puzzles
part-practice = some of your practice
part-history = the latest of your history
part-mode = which mode was open
part-settings = some of your settings
part-household = the list of players
part-other = an unknown entry in your save

## Why something that the player asked for was not done

error-notYourTurn = It is not your turn.
error-illegalMove = That move cannot be played.
error-noGame = That game is no longer there.
error-playingOnline = There is no review until your online game is over.
error-badInput = That choice is not available.
error-notALink = That is neither a code nor a link to a game. A code has twelve digits.
error-damagedLink = That link is damaged. Ask your friend to send the whole of it again.
error-newerLink = That link needs a newer version of Mancala.
error-storage = That did not work: this device’s storage could not be changed. It may be full or read-only.
error-notLoaded = This game could not be loaded. Start the app again.
error-noSheet = That could not be loaded. Check your connection and try again.
error-unknown = That did not work. Please try again.
