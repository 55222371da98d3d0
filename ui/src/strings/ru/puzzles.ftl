puzzles-all = Все задачи
puzzles-solved = Решено { $solved } из { $all }
puzzle-game = { $variant ->
    [oware] Овари
    [toguz] Тогыз
    [mangala] Мангала
   *[other] Классика, Дуэль
}
puzzles-rated = Задачи для вас
puzzle-rating = Рейтинг { $rating }
puzzle-rating-now = Ваш рейтинг в задачах: { $rating }.
puzzle-number = Задача { $number }
puzzle-daily = Задача дня
daily-solve = Решить
daily-again = Снова
daily-done = Решено. Завтра будет новая.
daily-stale = Это задача одного из прошлых дней, в серию она не идёт.
streak = { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
} подряд
streak-and-best = { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
} подряд · рекорд { $best }
grade-starter = Первые шаги
grade-easy = Легко
grade-medium = Средне
grade-tricky = С хитринкой
grade-hard = Трудно
puzzle-theme = Тема
theme-all = Все
theme-chain = Цепочки
theme-capture = Захваты
theme-defence = Защита
theme-lap = Круги
theme-race = Гонки
theme-sweep = Остатки
theme-tuzdyk = Туздыки
theme-chain-point = Цепочка призовых ходов.
theme-capture-point = Всё решает захват.
theme-defence-point = Угроза отражена.
theme-lap-point = Вокруг всей доски.
theme-race-point = Гонка до финиша.
theme-sweep-point = { $variant ->
    [oware] Её ряд пустеет, и оставшиеся зёрна ваши.
    [toguz] У неё атсырау, и оставшиеся кумалаки ваши.
   *[other] Ваш ряд пустеет первым, и оставшиеся камни ваши.
}
theme-tuzdyk-point = Всё решает туздык.
puzzle-task = { $found ->
    [0] { $goal ->
        [win] Выигрывает только один ход. Найдите его.
       *[other] Ничью спасает только один ход. Найдите его.
    }
   *[other] Верно! Ещё { $left } { $left ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
}
puzzle-solved = Решено!
puzzle-shown = Вот решение.
puzzle-holds = { $goal ->
    [win] Дальше при точной игре вы побеждаете.
   *[other] Дальше вы держите ничью.
}
puzzle-ended = { $goal ->
    [win] Вы победили.
   *[other] Вы спасли ничью.
}
puzzle-wrong = Не тот ход
puzzle-says-solving = Не спешите. Я защищаюсь.
puzzle-says-wrong = На это у меня есть ответ!
puzzle-says-solved = Тут я бессильна.
puzzle-next = Дальше
puzzle-skip = Пропустить
puzzle-refuted = Итог при точной игре — { standing }.
