## Words that the review shares with the history and puzzles

south = South
north = North
rival-gone = A former player
pepper-at-level = Pepper ({ name-of-level })
pepper-at-strength = Pepper (strength { $strength })
rules-kalah = Classic
rules-kalah-empty = Classic, empty captures too
rules-rivals = Rivals
rules-mangala = Mangala
rules-oware = Oware
rules-toguz = Toguz Kumalak
rules-avalanche = Avalanche
rules-congkak = Congkak
rules-board = Rivals: { name-of-board }

## A game that the seeds did not end. $you is "loser", "winner" or "neither".

forfeit-resigned = { $you ->
    [loser] You resigned, and { $winner } won.
    [winner] { $loser } resigned, and you won.
   *[neither] { $loser } resigned, and { $winner } won.
}
forfeit-timeout = { $you ->
    [loser] You ran out of time, and { $winner } won.
    [winner] { $loser } ran out of time, and you won.
   *[neither] { $loser } ran out of time, and { $winner } won.
}
forfeit-unexplained = { $you ->
    [winner] The record gives the game to you.
   *[other] The record gives the game to { $winner }.
}

## What a move leads to

standing = { $standing ->
    [winBy] a win by { $lead }
    [lossBy] a loss by { $lead }
    [win] a win
    [loss] a loss
    [tie] a tie
    [ahead] a lead of about { $lead }
    [behind] being about { $lead } behind
   *[level] a level game
}
outcome-win = Win
outcome-tie = Tie
outcome-loss = Loss

## Causes. $you is "mover", "rival" or "neither". $best is the better pit, or 0 if it is a secret.

turn-goes-on = The turn goes on, but no next move makes up for it.
the-better = { $best ->
    [0] the better move
   *[other] pit { $best }
}
the-better-first = { $best ->
    [0] The better move
   *[other] Pit { $best }
}
run-of-pits = { $sown ->
    [one] pit { $first }
   *[other] { $sown } moves in a row, starting at pit { $first }
}
cause-leavesSeeds = { $you ->
    [rival] This leaves { counters } facing your empty pit { $facing }, for your pit { $pit } to capture.
   *[other] This leaves { counters } facing { $rival }’s empty pit { $facing }, for { $rival }’s pit { $pit } to capture.
}
cause-allowsCapture = { $you ->
    [rival] This lets you capture { counters } with { run-of-pits }.
   *[other] This lets { $rival } capture { counters } with { run-of-pits }.
}
cause-allowsFreeTurns = { $you ->
    [rival] This gives you { $turns } free turns in a row, starting at pit { $first }.
   *[other] This gives { $rival } { $turns } free turns in a row, starting at pit { $first }.
}
cause-allowsTarget = { $you ->
    [rival] This lets you reach { $seeds } and win, with { run-of-pits }.
   *[other] This lets { $rival } reach { $seeds } and win, with { run-of-pits }.
}
cause-runsDry = { $you ->
    [mover] After this your row runs dry, which leaves { $rival } the last { counters }.
    [rival] After this { $mover }’s row runs dry, which leaves you the last { counters }.
   *[neither] After this { $mover }’s row runs dry, which leaves { $rival } the last { counters }.
}
cause-missesCapture = This misses a capture of { counters } with { run-of-pits }.
cause-missesFreeTurns = { $turns ->
    [one] This misses a free turn with pit { $first }.
   *[other] This misses { $turns } free turns in a row, starting at pit { $first }.
}
cause-missesWin = This misses a win on the spot with { run-of-pits }.
cause-repeats = This brings a position back, which ends the game.
cause-allowsRepetition = { $you ->
    [rival] This lets you end the game by repetition, with { run-of-pits }.
   *[other] This lets { $rival } end the game by repetition, with { run-of-pits }.
}
cause-missesRepetition = This misses the chance to end the game by repetition, with { run-of-pits }.
cause-grandSlam = This is a grand slam, so it takes nothing.
cause-allowsTuzdyk = { $you ->
    [mover] This lets { $rival } make a tuzdyk of your pit { $pit }.
    [rival] This lets you make a tuzdyk of { $mover }’s pit { $pit }.
   *[neither] This lets { $rival } make a tuzdyk of { $mover }’s pit { $pit }.
}
cause-missesTuzdyk = { $you ->
    [rival] This misses a tuzdyk in your pit { $pit }, which { the-better } leads to.
   *[other] This misses a tuzdyk in { $rival }’s pit { $pit }, which { the-better } leads to.
}
cause-rivalRunsOut = { $you ->
    [mover] After this { $rival }’s row empties, and so { $rival } takes your last { counters }.
    [rival] After this your row empties, and so you take { $mover }’s last { counters }.
   *[neither] After this { $rival }’s row empties, and so { $rival } takes { $mover }’s last { counters }.
}
cause-banksFewer = This turn banks only { counters }. { the-better-first } starts one that banks { $otherwise }.
cause-greedyCapture = { $you ->
    [rival] This captures { counters }, but lets you capture { $lost }.
   *[other] This captures { counters }, but lets { $rival } capture { $lost }.
}
cause-ignoresThreat = { $you ->
    [rival] Your pit { $pit } was threatening a capture. This does not stop it, and you can take { counters }.
   *[other] { $rival }’s pit { $pit } was threatening a capture. This does not stop it, and { $rival } can take { counters }.
}
cause-wrongOrder = This takes the free turns in the wrong order. Starting with pit { $first } gives { $otherwise } free turns, and this gives only { $turns }.
cause-spoilsFreeTurn = Pit { $pit } was just right for a free turn, and this overfills it.
cause-feedsRival = { $you ->
    [rival] This turn gives { counters } away, into your row. { fed-otherwise }
   *[other] This turn gives { counters } away, into { $rival }’s row. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } keeps them all at home.
   *[other] { the-better-first } gives away only { $otherwise }.
}
cause-breaksHoard = { $you ->
    [rival] You were running short, and this turn hands you { counters }. { the-better-first } keeps them all at home.
   *[other] { $rival } was running short, and this turn hands over { counters }. { the-better-first } keeps them all at home.
}
cause-emptiesRow = { $you ->
    [mover] After this your row runs dry too soon, which leaves { $rival } the last { counters }.
    [rival] After this { $mover }’s row runs dry too soon, which leaves you the last { counters }.
   *[neither] After this { $mover }’s row runs dry too soon, which leaves { $rival } the last { counters }.
}

## Causes that take up to three turns each to show. $otherwise is the same count after the better move.

after-the-better = { $otherwise ->
    [0] After { the-better } it is none.
   *[other] After { the-better } it is { $otherwise }.
}
cause-losesSeeds = { $you ->
    [rival] In the next few turns you can capture { counters }. { after-the-better }
   *[other] In the next few turns { $rival } can capture { counters }. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] { the-better-first } leads to captures of { $otherwise } in a few turns. This leads to none.
   *[other] { the-better-first } leads to captures of { $otherwise } in a few turns. This leads to only { $seeds }.
}
cause-earnsFewerTurns = { $turns ->
    [0] { the-better-first } sets up { $otherwise } free turns. This sets up none.
   *[other] { the-better-first } sets up { $otherwise } free turns. This sets up only { $turns }.
}
cause-givesFreeTurns = { $you ->
    [rival] In the next few turns you can earn { $turns } free turns. { after-the-better }
   *[other] In the next few turns { $rival } can earn { $turns } free turns. { after-the-better }
}
cause-letsRivalHoard = { $you ->
    [rival] This lets you hoard: your next few turns sow { few-counters } into { $mover }’s row. { after-the-better }
    [mover] This lets { $rival } hoard: the next few replies sow { few-counters } into your row. { after-the-better }
   *[neither] This lets { $rival } hoard: the next few replies sow { few-counters } into { $mover }’s row. { after-the-better }
}
few-counters = { $seeds ->
    [0] nothing
   *[other] only { counters }
}
cause-feedsLater = { $you ->
    [rival] Even with best play, { $mover } soon gives { counters } away, into your row. { after-the-better }
    [mover] Even with best play, you soon give { counters } away, into { $rival }’s row. { after-the-better }
   *[neither] Even with best play, { $mover } soon gives { counters } away, into { $rival }’s row. { after-the-better }
}

## After a mistake

try-again = Try again
sound-after-all = On a closer look, pit { $pit } was sound after all.
show-me = Show me
