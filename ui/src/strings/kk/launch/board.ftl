board-name = Тақта
board-pit = { $who ->
    [you] Сенің { $pit }-отауың: { counters }
   *[name] { $name }, { $pit }-отау: { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] Қазаның: { counters }
       *[other] Қазаның: { counters }, меже { $target }
    }
   *[name] { $target ->
        [0] { $name }, қазан: { counters }
       *[other] { $name }, қазан: { counters }, меже { $target }
    }
}
board-row = { $who ->
    [you] Отауларың, 1-отаудан бастап: { $counts }. { board-store }.
   *[name] { $name }, 1-отаудан бастап: { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })
board-hint = Кеңес
board-played = Жүріс
board-played-turn = №{ $turn }
board-played-turn-and-more = { board-played-turn }…
board-free-turn = Тағы жүріс!
board-captured = Олжа! +{ $count }
board-skipped = Кезек өтті
