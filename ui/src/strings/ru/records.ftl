-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }
open-record = Открыть запись
record = Запись партии
share-board = Отправить ссылку
record-copy = Копировать
record-copied = Скопировано.
record-save = Сохранить
record-saved = Сохранено.
record-file = Выбрать файл
record-open = Открыть
record-opening = Открываем…
record-notation = Нотация
record-format = { $format ->
    [ogn] OGN
    [toguz] Нотация тогыз
   *[mancala] Манкала
}
record-paste = Вставьте запись или позицию
record-paste-note = Позиция выглядит так: { -position }. Для Дуэли добавьте строкой выше { "[Rules \"rivals\"]" }, для других игр — по тому же образцу. Читаются также OGN для Овари и нотация Тогыз кумалака.
record-where = { $sowing ->
    [0] Строка { $line }, «{ $text }»:
   *[other] Строка { $line }, ход { $sowing }, «{ $text }»:
}
record-tooLarge = Одна партия может занимать не больше 1 МБ.
record-empty = Здесь нет партии.
record-newerVersion = Для этой записи нужна более новая Манкала.
record-badTag = Тег — это имя и значение в одной строке, например { "[South \"Ada\"]" }.
record-tooManyTags = В записи может быть не больше 100 тегов.
record-contradiction = Это уже указано, с другим значением.
record-afterMoves = Теги и позиция идут перед ходами.
record-unknownRules = Правила — это kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche или congkak, например { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] Ряды должны быть равными: от 1 до 8 лунок, а в Тогыз кумалаке — до 9.
    [seeds] Все числа целые, а зёрен не больше 127, в Тогыз кумалаке — 162.
    [mover] Очередь хода — s или n, и ход должен быть возможен; если партия окончена, ставится -.
   *[form] Позиция — это два ряда, два амбара и очередь хода, например { -position }. Запишите её отдельной строкой или в теге Start.
}
record-openComment = У комментария нет закрывающей фигурной скобки.
record-notAMove = Это не лунка и не номер хода. Комментарии пишут в фигурных скобках.
record-turnNumber = Похоже на номер хода, но следующий ход — { $expected }.
record-numberOrPit = Это может быть и номер хода, и лунка. Уберите точку или всё целиком.
record-noSuchPit = Лунки { $pit } нет: в ряду этой доски их { $pits }.
record-emptyPit = { $side ->
    [s] Лунка { $pit } Юга пуста.
   *[n] Лунка { $pit } Севера пуста.
}
record-turnEnded = { $side ->
    [s] Ход Юга закончился лункой { $pit }, но серия продолжается.
   *[n] Ход Севера закончился лункой { $pit }, но серия продолжается.
}
record-gameOver = Партия уже окончена.
record-tooManyGames = В файле может быть не больше 20 000 партий.
record-openVariation = У варианта нет закрывающей круглой скобки.
record-variationOrMoves = Это может быть и вариант, и сделанные ходы. Возьмите их в фигурные скобки или уберите круглые.
record-scoreOrMoves = Это может быть и счёт, и ещё две серии ходов. Возьмите в фигурные скобки или уберите тире.
record-score = По ходам выходит счёт { $south }–{ $north }.
record-fileTooLarge = Файл может занимать не больше 16 МБ.
record-tooManyMoves = В партии может быть не больше 20 000 ходов, а в файле — 4 000 000.
record-mustFeed = { $side ->
    [s] Юг обязан дать зёрна Северу, а лунка { $pit } не достаёт.
   *[n] Север обязан дать зёрна Югу, а лунка { $pit } не достаёт.
}
record-wrongRow = { $side ->
    [s] Ходит Юг, а его лунки — от «A» до «F», заглавными буквами.
   *[n] Ходит Север, а его лунки — от «a» до «f», строчными буквами.
}
record-gain = { $seeds ->
    [0] Этот ход ничего не захватывает.
   *[other] Захват указан неверно. Этот ход берёт { $seeds }.
}
record-landing = Контрольная цифра неверна. Последний кумалак из лунки { $pit } падает в лунку { $landing }.
record-toguzDigits = В Тогыз кумалаке либо все ходы пишут двумя цифрами (откуда и куда), либо все — одной.
record-store = Число в казане неверно. После этого хода там { $seeds }.
record-noTuzdyk = Этот ход не даёт туздыка.
record-unmarkedTuzdyk = Этот ход даёт туздык, но не помечен знаком «X».
record-claim = В ряду не больше одного туздыка. Это не последняя лунка, и номера двух туздыков различны.
file-search = Игрок, турнир, дата или номер
file-matches = { $count ->
    [0] Партий не найдено.
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
file-moves = { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}
file-result = { $outcome ->
    [tie] Ничья
   *[other] Победа: { $name }
}
file-stores = Амбары { $s }:{ $n }
file-page = Стр. { $page } из { $pages }
file-page-before = Предыдущая страница
file-page-after = Следующая страница
