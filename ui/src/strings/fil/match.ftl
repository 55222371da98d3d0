match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Laro { $game } sa { $games }
match-game-said = Laro { $game } sa { $games }.
match-seat = { $points } pt
match-after = Matapos ang laro { $game } sa { $games }
match-level = Patas ang serye, { $high }–{ $low }.
match-tied = Tabla ang serye, { $high }–{ $low }.
match-led = { $who ->
    [you] Lamang ka, { $high }–{ $low }.
   *[name] Lamang si { $name }, { $high }–{ $low }.
}
match-decided = { $who ->
    [you] Lamang ka, { $high }–{ $low }, at hindi ka na mahahabol.
   *[name] Lamang si { $name }, { $high }–{ $low }, at hindi na siya mahahabol.
}
match-won = { $who ->
    [you] Panalo ka sa serye, { $high }–{ $low }!
   *[name] Panalo si { $name } sa serye, { $high }–{ $low }.
}
match-next = Sunod na laro
match-new = Bagong serye
match-abandon-title = Iwan ang serye?
match-abandon-text = Hindi pa ito tapos, at mawawala ang iskor nito.
