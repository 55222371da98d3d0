review-leave = Выйти из разбора
versus = { $south } — { $north }
file-games = Партии в этом файле
file-game = Партия { $number } из { $count }
graph = У кого перевес, ход за ходом
proved = Доказано
estimate = Оценка
review-starting = Смотрим каждый ход…
review-working = Доказываем… { $count } из { $length }
review-done = Доказано ходов: { $count } из { $length }
review-judging = Оцениваем… { $count } из { $length }
review-estimated = Все выводы приблизительны
move-of = { $at ->
    [0] До первого хода.
   *[other] Ход { $at } из { $length }.
}
before-move = Перед ходом { $number }.
move-number = Ход { $number }
move-listed = Ход { $number }, { $name }, лунка { $pit }: { $verdict ->
    [best] лучший
    [good] хороший
    [inaccuracy] неточность
    [mistake] ошибка
   *[blunder] зевок
}
step-back = Предыдущий ход
step-forward = Следующий ход
replay = Повтор
pause = Пауза
key-step = ← →
key-step-does = В разборе — предыдущий или следующий ход
key-fault = ↑ ↓
key-fault-does = В разборе — предыдущая или следующая ошибка
turned = Перелом — на ходу { $number }
turned-probably = Похоже, перелом — на ходу { $number }
turned-how = { $who ->
    [you] Вы сеете из лунки { $pit }.
   *[name] { $name } сеет из лунки { $pit }.
} До этого — { best-standing }, после — { standing }.
turned-here = Здесь перелом в партии.
turned-here-probably = Похоже, здесь перелом в партии.
never-turned = Ни один ход не изменил исхода
from-the-start = { $who ->
    [you] Ваш итог при точной игре с самого начала — { best-standing }.
   *[name] { $name }: итог при точной игре с самого начала — { best-standing }.
}
no-turn-found = Перелома не найдено
lesson-title = { $who ->
    [you] Ваш урок: ход { $number }
   *[name] { $name }, урок: ход { $number }
}
lesson-sowed = { $lost ->
    [win] { lesson-pit }, упуская победу.
    [tie] { lesson-pit }, упуская ничью.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] Вы сеете
   *[name] { $name } сеет
} из лунки { $pit }
remedy-escapes = Спасал ход из лунки { $best } — той, что была под ударом.
remedy-spoils = Спасал ход из лунки { $best }: он пополнял { spoiled-pit }.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] вашу лунку { $pit }
       *[other] лунку { $pit } ({ $mover })
    }
   *[rival] { $you ->
        [rival] вашу лунку { $pit }
       *[other] лунку { $pit } ({ $rival })
    }
}
remedy-losesFewer = { $seeds ->
    [0] После хода из лунки { $best } лучший ответ ничего не берёт.
   *[other] После хода из лунки { $best } лучший ответ берёт только { $seeds }.
}
remedy-givesFewerTurns = { $turns ->
    [0] После хода из лунки { $best } лучший ответ не даёт ни одного.
   *[other] После хода из лунки { $best } лучший ответ даёт только { $turns }.
}
remedy-opening = Такое трудно предвидеть, поэтому запомните этот дебют: ходить надо из лунки { $best }.
lesson-guide = В справочнике
finest-move = { $who ->
    [you] Ваш лучший ход — { $number }-й
   *[name] { $name }: лучший ход — { $number }-й
}
finest-here = { $who ->
    [you] Ваш лучший ход в партии.
   *[name] { $name } делает свой лучший ход в партии.
}
only-move = Другие ходы не спасали.
tally-accuracy = Точность
tally-inaccuracy = Неточности
tally-mistake = Ошибки
tally-blunder = Зевки
move-title = { $who ->
    [you] Ваша лунка
   *[name] { $name }, лунка
} { $pit }: { $verdict ->
    [best] лучший ход
    [good] хороший ход
    [inaccuracy] неточность
    [mistake] ошибка
   *[blunder] зевок
}
move-best = Итог при точной игре — { standing }.
move-numbers = Итог — { standing }, а после лунки { $best } — { best-standing }.
move-unexplained = Лунка { $best } была сильнее, но простой причины нет. Сравните варианты.
move-keeps = По-прежнему { standing }, но лунка { $best } выглядит сильнее.
line-better = Лучше: лунка { $pit }
line-played = Как в игре
line-refuted = Лучший ответ
line-step = Посев { $made } из { $length } в этом варианте.
best-standing = { $bestStanding ->
    [winBy] победа с отрывом { $bestLead }
    [lossBy] поражение с разницей { $bestLead }
    [win] победа
    [loss] поражение
    [tie] ничья
    [ahead] перевес около { $bestLead }
    [behind] отставание около { $bestLead }
   *[level] равная игра
}
to-game = К партии
next-mistake = Ещё ошибка
retry-count = Ошибка { $number } из { $count }
retry-task = Найдите ход получше
retry-sowed = { $who ->
    [you] В партии вы сеяли из лунки { $pit }.
   *[name] В партии { $name } сеет из лунки { $pit }.
}
retry-task-text = { $outcome ->
    [1] Здесь есть выигрыш.
    [0] Можно удержать ничью.
    [lead] Другая лунка гораздо лучше.
   *[unsure] Похоже, другая лунка лучше.
}
retry-found = Верно!
retry-found-text = { $outcome ->
    [1] Лунка { $tried } сохраняет победу.
    [0] Лунка { $tried } держит ничью.
    [lead] Лунка { $tried } — хороший ход.
   *[unsure] Лунка { $tried } выглядит хорошо.
}
retry-missed = Не тот ход
retry-missed-text = { $outcome ->
    [1] Лунка { $tried } упускает победу.
    [0] Лунка { $tried } проигрывает.
    [lead] Лунка { $tried } отдаёт слишком много.
   *[unsure] Лунка { $tried } выглядит слабо.
}
show-why = Почему?
explore = Анализ
explore-title = { $who ->
    [you] Что даёт вам каждая лунка
   *[name] { $name }: что даёт каждая лунка
}
explore-turn = Лучший ход целиком:
explore-turn-so-far = Пока лучший ход:
explore-pit = Лунка { $pit }
explore-note = При точной игре; ≈ значит «примерно». Сейте за любую сторону.
play-on = Доиграть
play-on-about = { $who ->
    [you] Доиграйте эту позицию за свою сторону против Пеппер. В статистику это не пойдёт.
   *[name] Сыграйте против Пеппер за того, чей ход. В статистику это не пойдёт.
}
play-on-level = Уровень Пеппер
play-on-master = Делает доказанно лучшие ходы везде, где успевает просчитать партию.
play-on-start = Играть
play-on-says = Просто тренировка, она не в счёт.
flip = Повернуть доску
this-game = Запись и параметры
