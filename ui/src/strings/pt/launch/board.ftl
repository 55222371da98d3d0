board-name = Tabuleiro
board-pit = { $who ->
    [you] Sua casa { $pit }: { counters }
   *[name] { $name }, casa { $pit }: { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] Seu depósito: { counters }
       *[other] Seu depósito: { counters }, meta { $target }
    }
   *[name] { $target ->
        [0] { $name }, depósito: { counters }
       *[other] { $name }, depósito: { counters }, meta { $target }
    }
}
board-row = { $who ->
    [you] Suas casas, a partir da 1: { $counts }. { board-store }.
   *[name] { $name }, a partir da casa 1: { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })
board-hint = Dica
board-played = Jogada
board-played-turn = { $turn }ª
board-played-turn-and-more = { board-played-turn }…
board-free-turn = Jogada extra!
board-captured = Captura! +{ $count }
board-skipped = Perdeu a vez
