board-name = Papan
board-pit = { $who ->
    [you] Lubang { $pit } milikmu: { counters }
   *[name] { $name }, lubang { $pit }: { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] Lumbungmu: { counters }
       *[other] Lumbungmu: { counters }, target { $target }
    }
   *[name] { $target ->
        [0] { $name }, lumbung: { counters }
       *[other] { $name }, lumbung: { counters }, target { $target }
    }
}
board-row = { $who ->
    [you] Lubangmu, dari lubang 1: { $counts }. { board-store }.
   *[name] { $name }, dari lubang 1: { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })
board-hint = Saran
board-played = Dipilih
board-played-turn = Ke-{ $turn }
board-played-turn-and-more = { board-played-turn }…
board-free-turn = Jalan lagi!
board-captured = Tangkap! +{ $count }
board-skipped = Giliran dilewati
