board-name = Plateau
board-pit = { $who ->
    [you] Ton trou { $pit } : { counters }
   *[name] { $name }, trou { $pit } : { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] Ton grenier : { counters }
       *[other] Ton grenier : { counters }, objectif { $target }
    }
   *[name] { $target ->
        [0] { $name }, grenier : { counters }
       *[other] { $name }, grenier : { counters }, objectif { $target }
    }
}
board-row = { $who ->
    [you] Tes trous, depuis le trou 1 : { $counts }. { board-store }.
   *[name] { $name }, depuis le trou 1 : { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })

board-hint = Indice
board-played = Joué
board-played-turn = { $turn ->
    [1] 1er
   *[other] { $turn }e
}
board-played-turn-and-more = { board-played-turn }…

board-free-turn = Tour bonus !
board-captured = Prise ! +{ $count }
board-skipped = Tour passé
