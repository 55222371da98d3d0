## A match of five. $who is "you" for a lone player; anyone else goes by $name.

# $halves is 0 or 1.
match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Game { $game } of { $games }
match-game-said = Game { $game } of { $games }.
match-seat = { $halfPoints ->
    [1] { $points } pt
    [2] { $points } pt
   *[other] { $points } pts
}
match-after = After game { $game } of { $games }
match-level = The match is level, { $high }–{ $low }.
match-tied = The match is tied, { $high }–{ $low }.
match-led = { $who ->
    [you] You lead { $high }–{ $low }.
   *[name] { $name } leads { $high }–{ $low }.
}
match-decided = { $who ->
    [you] You lead { $high }–{ $low } and cannot be caught.
   *[name] { $name } leads { $high }–{ $low } and cannot be caught.
}
match-won = { $who ->
    [you] You win the match, { $high }–{ $low }!
   *[name] { $name } wins the match, { $high }–{ $low }.
}
match-next = Next game
match-new = New match
match-abandon-title = Abandon the match?
match-abandon-text = It is not finished, and its score will be lost.
