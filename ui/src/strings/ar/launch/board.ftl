board-name = اللوح
board-pit = { $who ->
    [you] حفرتك { $pit } تحوي { counters }
   *[name] { $name }، الحفرة { $pit } تحوي { counters }
}
board-store = { $who ->
    [you] { $target ->
        [0] مخزنك يحوي { counters }
       *[other] مخزنك يحوي { counters }، والهدف { $target }
    }
   *[name] { $target ->
        [0] مخزن { $name } يحوي { counters }
       *[other] مخزن { $name } يحوي { counters }، والهدف { $target }
    }
}
board-row = { $who ->
    [you] حفرك، بدءًا من الحفرة 1: { $counts }. { board-store }.
   *[name] حفر { $name }، بدءًا من الحفرة 1: { $counts }. { board-store }.
}
board-tagged = { $name } ({ $tag })
board-hint = تلميح
board-played = لُعبت
board-played-turn = ({ $turn })
board-played-turn-and-more = ({ $turn })…
board-free-turn = دور إضافي!
board-captured = أَسْر! +{ $count }
board-skipped = فات الدور
