history-empty = Здесь хранятся все доигранные партии, и любую можно разобрать.
history-no-match = Партий не найдено.
history-more = Прежние партии
history-unreadable = { $count ->
    [one] { $count } партия не показана
    [few] { $count } партии не показаны
   *[many] { $count } партий не показано
}: данные повреждены или из более новой версии.
filter-mode = Режим
filter-mode-any = Все режимы
filter-level = Уровень Пеппер
filter-level-any = Все соперники
filter-outcome = Итог
filter-outcome-any = Любой итог
played-classic = Классика
played-rivals = Дуэль
played-oware = Овари
played-toguz = Тогыз кумалак
played-mangala = Мангала
played-avalanche = Лавина
played-congkak = Чонгкак
played-boss = Бой с боссом
played-friend = С другом
played-online = Онлайн
played-twoPlayers = Вдвоём
played-win = Победа
played-tie = Ничья
played-loss = Проигрыш
cut-short-resigned = партия сдана
cut-short-timeout = по времени
delete = Удалить
delete-title = Удалить партию?
delete-text = Она навсегда исчезнет из истории. Статистика не изменится.
