home = Меню
undo = Вернуть
hint = Совет
tutorial = Обучение
new-game = Новая игра
mode-review = Разбор
see-lesson = К уроку
other-boards = Доски
to-classic = К Классике
abandon-title = Бросить партию?
abandon-text = Она не окончена, и вернуться к ней будет нельзя.
abandon-yes = Новая игра
abandon-no = Играть дальше

first-turn = { $who ->
    [you] Ваш ход. Выберите любую свою золотую лунку.
   *[name] Начинает { $name }.
}
first-goal = Соберите больше всех зёрен в свой золотой амбар. Выберите золотую лунку.
turn = { $who ->
    [you] Ваш ход.
   *[name] Ходит { $name }.
}
thinking = { $name } думает…
game-over = Партия окончена.
sowed-pit = { $who ->
    [you] Вы сеете
   *[name] { $name } сеет
} из лунки { $freeTurns ->
    [0] { $pits }.
   *[other] { $pits } в амбар: ещё ход!
}
sowed-pits = { $who ->
    [you] Вы сеете
   *[name] { $name } сеет
} из лунок { $freeTurns ->
    [0] { $pits }.
    [one] { $pits }: { $freeTurns } призовой ход.
    [few] { $pits }: { $freeTurns } призовых хода.
   *[many] { $pits }: { $freeTurns } призовых ходов.
}
sowed-and-captured = { $who ->
    [you] Вы сеете
   *[name] { $name } сеет
} из { $sown ->
    [1] лунки
   *[other] лунок
} { $pits }. Захват: { counters }!
banked-lone = Напротив пусто, поэтому в захвате только { counters }.
skipped = { $who ->
    [you] У вас нет { counter-plural }, вы пропускаете ход.
   *[name] { $name } без { counter-plural } и пропускает ход.
}
lands-in-store = { $who ->
    [you] Лунка { $pit } ведёт в ваш амбар.
   *[name] Лунка { $pit } ведёт в амбар ({ $name }).
}
lands-in-pit = { $who ->
    [you] Лунка { $pit } ведёт в вашу лунку { $landing }.
   *[name] Лунка { $pit } ведёт в лунку { $landing } ({ $name }).
}
lands-free-turn = Призовой ход!
lands-capture = Захват: { counters }!
lands-ends = Партия закончится.
hint-searching = Ищем совет…
hint-found = { $reason ->
    [free_turn] Совет: лунка { $pit } даёт призовой ход.
    [capture] Совет: лунка { $pit } даёт захват.
   *[strongest] Совет: похоже, лучше всего лунка { $pit }.
}
hint-proved = { $outcome ->
    [win] Играйте дальше точно — и победите.
    [tie] Играйте дальше точно — и не проиграете.
   *[loss] Дальше понадобится немного удачи.
}
end-row-empty = { $who ->
    [you] Ваш ряд пуст, партия окончена.
   *[name] { $name }: ряд пуст, партия окончена.
}
end-swept = { $who ->
    [you] Остаток, { counters }, идёт в ваш амбар.
   *[name] Остаток, { counters }, забирает в амбар { $name }.
}
end-target = { $who ->
    [you] Вы достигли
   *[name] { $name } достигает
} цели: { $left ->
    [0] { $target }.
   *[other] { $target }. Осталось { counter-plural } на доске: { $left }.
}
end-board-empty = На доске больше нет { counter-plural }, а цели никто не достиг.
end-repetition = Позиция повторилась, партия окончена.
score-win = { $who ->
    [you] Вы победили, { $high }:{ $low }.
   *[name] Побеждает { $name }, { $high }:{ $low }.
}
score-tie = Ничья, { $count }:{ $count }.
verdict-win = { $who ->
    [you] Вы победили!
   *[name] Побеждает { $name }
}
verdict-tie = Ничья
games-waiting = Вас { $count ->
    [one] ждёт { $count } партия
    [few] ждут { $count } партии
   *[many] ждут { $count } партий
}

notice-restored = Сохранение было повреждено. Оно отложено, взята последняя целая копия.
notice-lost = Сохранение было повреждено, а целой копии нет. Оно отложено; начинаем заново.
notice-newer = Сохранение сделано в более новой Манкале и не тронуто. До обновления ничего не сохраняется.
notice-setAside = Не удалось прочитать { $parts }. Эти данные отложены, остальное цело.
notice-unreadable = Сохранение не читается и оставлено как есть, поэтому ничего не сохраняется.
notice-playersUnreadable = Эта версия не может прочитать список игроков. Показаны партии первого игрока.
notice-notSaved = Партию не удалось сохранить, но можно играть дальше.
notice-otherCopy = Манкала уже запущена. Игра в этом окне не сохраняется.
search-failed-download = Манкала не смогла загрузить то, что нужно для расчёта. Проверьте связь.
search-failed-crash = Расчёт прервался. Возможно, устройству не хватает памяти.
search-retry = Повторить
trouble-full = На устройстве нет места.
trouble-forbidden = У Манкалы нет доступа к своей папке.
trouble-noStore = Этот браузер не даёт Манкале ничего хранить.
trouble-inTheWay = В папке Манкалы мешает что-то постороннее.

part-classic = партию в Классику
part-rivals = партию в Дуэль
part-oware = партию в Овари
part-toguz = партию в Тогыз кумалак
part-mangala = партию в Мангалу
part-avalanche = партию в Лавину
part-congkak = партию в Чонгкак
part-boss = партию с боссом
part-twoPlayers = партию вдвоём
part-byMessage = партию по переписке
part-tutorial = ваше место в обучении
part-study = разбираемую партию
part-comments = комментарии и другие партии разбираемой записи
part-puzzle = начатую задачу
part-statistics = часть статистики
part-invitations = часть партий с друзьями
part-bossStars = часть звёзд за боссов
part-puzzles = часть успехов в задачах
part-practice = часть тренировок
part-history = последние записи истории
part-mode = отметку об открытом режиме
part-settings = часть настроек
part-household = список игроков
part-other = неизвестную запись в сохранении

error-notYourTurn = Сейчас не ваш ход.
error-illegalMove = Так ходить нельзя.
error-noGame = Этой партии больше нет.
error-playingOnline = Разбор недоступен, пока идёт ваша онлайн-партия.
error-badInput = Этот вариант недоступен.
error-notALink = Это не код и не ссылка на партию. В коде двенадцать цифр.
error-damagedLink = Ссылка повреждена. Попросите друга прислать её целиком.
error-newerLink = Для этой ссылки нужна более новая Манкала.
error-storage = Не удалось изменить данные на устройстве. Возможно, нет места или запись запрещена.
error-notLoaded = Не удалось загрузить игру. Перезапустите приложение.
error-noSheet = Не удалось загрузить. Проверьте связь и повторите.
error-unknown = Не получилось. Попробуйте ещё раз.
