match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Partida { $game } de { $games }
match-game-said = Partida { $game } de { $games }.
match-seat = { $halfPoints ->
    [1] { $points } pt
    [2] { $points } pt
   *[other] { $points } pts
}
match-after = Tras la partida { $game } de { $games }
match-level = El duelo va igualado, { $high }–{ $low }.
match-tied = El duelo acaba en empate, { $high }–{ $low }.
match-led = { $who ->
    [you] Vas ganando { $high }–{ $low }.
   *[name] { $name } va ganando { $high }–{ $low }.
}
match-decided = { $who ->
    [you] Vas ganando { $high }–{ $low } y ya eres inalcanzable.
   *[name] { $name } va ganando { $high }–{ $low } y ya es inalcanzable.
}
match-won = { $who ->
    [you] ¡Ganas el duelo { $high }–{ $low }!
   *[name] { $name } gana el duelo { $high }–{ $low }.
}
match-next = Siguiente
match-new = Nuevo duelo
match-abandon-title = ¿Abandonar el duelo?
match-abandon-text = No ha terminado y se perderá su marcador.
