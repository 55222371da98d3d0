board-name = Tahta
board-pit = { $who ->
    [you] Senin { $pit }. kuyun: { counters }
   *[name] { $name }, { $pit }. kuyu: { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] Hazinen: { counters }
       *[other] Hazinen: { counters }, hedef { $target }
    }
   *[name] { $target ->
        [0] { $name }, hazine: { counters }
       *[other] { $name }, hazine: { counters }, hedef { $target }
    }
}
board-row = { $who ->
    [you] Kuyuların, ilkinden başlayarak: { $counts }. { board-store }.
   *[name] { $name }, ilk kuyudan başlayarak: { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })

board-hint = İpucu
board-played = Oynanan
board-played-turn = { $turn }.
board-played-turn-and-more = { $turn }…

board-free-turn = Ek hamle!
board-captured = Vurgun! +{ $count }
board-skipped = Sıra atlandı
