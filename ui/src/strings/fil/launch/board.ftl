board-name = Board
board-pit = { $who ->
    [you] Iyong bahay { $pit }: { counters }
   *[name] { $name }, bahay { $pit }: { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] Iyong imbakan: { counters }
       *[other] Iyong imbakan: { counters }, target { $target }
    }
   *[name] { $target ->
        [0] { $name }, imbakan: { counters }
       *[other] { $name }, imbakan: { counters }, target { $target }
    }
}
board-row = { $who ->
    [you] Mga bahay mo, mula bahay 1: { $counts }. { board-store }.
   *[name] { $name }, mula bahay 1: { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })

board-hint = Tip
board-played = Tinira
board-played-turn = #{ $turn }
board-played-turn-and-more = { board-played-turn }…

board-free-turn = Libreng tira!
board-captured = Kain! +{ $count }
board-skipped = Nilaktawan
