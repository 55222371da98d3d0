board-name = Доска
board-pit = { $who ->
    [you] Ваша лунка { $pit }: { counters }
   *[name] { $name }, лунка { $pit }: { counters }
}
board-store = { $who ->
    [you] Ваш амбар
   *[name] { $name }, амбар
}: { $target ->
    [0] { counters }
   *[other] { counters }, цель { $target }
}
board-row = { $who ->
    [you] Ваши лунки, с первой: { $counts }. { board-store }.
   *[name] { $name }, с первой лунки: { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })
board-hint = Совет
board-played = Ход
board-played-turn = { $turn }-й
board-played-turn-and-more = { board-played-turn }…
board-free-turn = Ещё ход!
board-captured = Захват! +{ $count }
board-skipped = Пропуск хода
