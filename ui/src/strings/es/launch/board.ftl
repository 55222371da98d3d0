board-name = Tablero
board-pit = { $who ->
    [you] Tu hoyo { $pit }: { counters }
   *[name] { $name }, hoyo { $pit }: { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] Tu almacén: { counters }
       *[other] Tu almacén: { counters }, meta { $target }
    }
   *[name] { $target ->
        [0] { $name }, almacén: { counters }
       *[other] { $name }, almacén: { counters }, meta { $target }
    }
}
board-row = { $who ->
    [you] Tus hoyos, desde el 1: { $counts }. { board-store }.
   *[name] { $name }, desde el hoyo 1: { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })

board-hint = Pista
board-played = Jugado
board-played-turn = { $turn }.º
board-played-turn-and-more = { board-played-turn }…

board-free-turn = ¡Turno extra!
board-captured = ¡Captura! +{ $count }
board-skipped = Turno perdido
