match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Partie { $game }/{ $games }
match-game-said = Partie { $game } sur { $games }.
match-seat = { $halfPoints ->
    [0] { $points } pt
    [1] { $points } pt
    [2] { $points } pt
    [3] { $points } pt
   *[other] { $points } pts
}
match-after = Après la partie { $game } sur { $games }
match-level = Égalité dans le match, { $high }–{ $low }.
match-tied = Match nul, { $high }–{ $low }.
match-led = { $who ->
    [you] Tu mènes { $high }–{ $low }.
   *[name] { $name } mène { $high }–{ $low }.
}
match-decided = { $who ->
    [you] Tu mènes { $high }–{ $low } : impossible de te rattraper.
   *[name] { $name } mène { $high }–{ $low } : impossible de revenir au score.
}
match-won = { $who ->
    [you] Tu gagnes le match { $high }–{ $low } !
   *[name] { $name } gagne le match { $high }–{ $low }.
}
match-next = La suivante
match-new = Autre match
match-abandon-title = Abandonner le match ?
match-abandon-text = Il n’est pas fini, et son score sera perdu.
