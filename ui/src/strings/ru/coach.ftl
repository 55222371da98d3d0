coach = Тренер
course = Курс: изучено { $learned } из { $count }
course-next = Новый урок
course-begin = Начать курс
course-continue = Продолжить курс
course-done = Изучено
mistakes-practise = Работа над ошибками
mistakes-due = { $count ->
    [one] Ждёт { $count } позиция
    [few] Ждут { $count } позиции
   *[many] Ждут { $count } позиций
}
mistakes-none = Разберите свою партию, и её ошибки вернутся сюда задачами.
mistakes-wait-minutes = Следующая ошибка вернётся через { $count } { $count ->
    [one] минуту
    [few] минуты
   *[many] минут
}.
mistakes-wait-hours = Следующая ошибка вернётся через { $count } { $count ->
    [one] час
    [few] часа
   *[many] часов
}.
mistakes-wait-days = Следующая ошибка вернётся через { $count } { $count ->
    [one] день
    [few] дня
   *[many] дней
}.
practice-game = { $game }.
course-position = Позиция { $number } из { $count }.
course-go-on = Хорошо. Найдите следующий ход.
course-learned = Урок усвоен!
mistake-title = Из вашей партии
mistakes-left = { $count ->
    [0] Пока это последняя.
   *[other] После этой — ещё { $count }.
}
mistake-task = В партии вы сеяли здесь из лунки { $pit }. Найдите ход получше.
mistake-mended = Это гораздо лучше, чем лунка { $pit }.
practice-answer = Ответ — лунка { $pit }. Посейте из неё и увидите почему.
practice-right = Верно!
practice-checking = Пеппер проверяет этот ход…
practice-wrong = Не тот ход
practice-better = Есть ход получше.
practice-leads-to = Итог этого хода — { standing }.
practice-next = Дальше
practice-skip = Пропустить
progress = Ваши успехи
progress-about = Рейтинг, точность и самая частая ошибка
progress-rating = Рейтинг: { name-of-variant }
progress-rating-about = Сила Пеппер, при которой вы играли бы на равных. { $count ->
    [1] После одной партии это грубая оценка.
   *[other] В первой из этих партий (всего их { $count }) рейтинг был { $first }.
}
progress-no-rating = Доиграйте партию с Пеппер без возвратов и советов — и появится рейтинг.
progress-accuracy = Точность
progress-accuracy-about = { $count ->
    [1] Насколько ваши ходы близки к лучшим в единственной разобранной партии.
   *[other] Насколько ваши ходы близки к лучшим. В среднем за { $count } { $count ->
        [one] разобранную партию
        [few] разобранные партии
       *[many] разобранных партий
    } — { $mean }.
}
progress-no-review = Разберите свою партию, чтобы узнать точность и самую частую ошибку.
progress-commonest = Самая частая ошибка
progress-times = { $times } { $times ->
    [one] раз
    [few] раза
   *[many] раз
} { $games ->
    [1] в единственной разобранной партии
    [one] за { $games } последнюю разобранную партию
    [few] за { $games } последние разобранные партии
   *[many] за { $games } последних разобранных партий
}.
progress-practise = Отработать
progress-lesson = Пройти урок
name-of-habit = { $cause ->
    [leavesSeeds] Зёрна напротив пустой лунки
    [allowsCapture] Допущен захват
    [ignoresThreat] Не замечена угроза
    [greedyCapture] Захват себе в убыток
    [losesSeeds] Потеря зёрен через несколько ходов
    [allowsFreeTurns] Допущена серия призовых ходов
    [givesFreeTurns] Призовые ходы сопернику чуть позже
    [allowsTarget] Соперник допущен к цели
    [missesWin] Упущена немедленная победа
    [missesCapture] Упущен захват
    [capturesFewer] Не подготовлены захваты
    [missesFreeTurns] Упущены призовые ходы
    [earnsFewerTurns] Не подготовлены призовые ходы
    [wrongOrder] Призовые ходы не в том порядке
    [spoilsFreeTurn] Испорчен свой призовой ход
    [banksFewer] Ход закончен слишком рано
    [feedsRival] Кормление соперника
    [feedsLater] Вынужденное кормление соперника
    [breaksHoard] Растрачен свой запас
    [letsRivalHoard] Сопернику позволено копить
    [runsDry] Свой ряд опустел
    [emptiesRow] Свой ряд опустел слишком рано
    [rivalRunsOut] Ряд соперника опустел первым
    [grandSlam] Большой шлем впустую
    [allowsTuzdyk] Допущен туздык
    [missesTuzdyk] Упущен туздык
    [repeats] Повторение позиции
    [allowsRepetition] Допущено повторение
   *[missesRepetition] Упущено повторение
}
