app-name = Манкала
you = Сен
pepper = Пеппер
seeds = { $count } дән
pearls = { $count } інжу
counters = { $counters ->
    [pearls] { pearls }
    [balls] { $count } құмалақ
    [stones] { $count } тас
    [marbles] { $count } шар
    [shells] { $count } бақалшақ
   *[seeds] { seeds }
}
counter-singular = { $counters ->
    [pearls] інжу
    [balls] құмалақ
    [stones] тас
    [marbles] шар
    [shells] бақалшақ
   *[seeds] дән
}
counter-plural = { $counters ->
    [pearls] інжулер
    [balls] құмалақтар
    [stones] тастар
    [marbles] шарлар
    [shells] бақалшақтар
   *[seeds] дәндер
}
back = Артқа
close = Жабу
cancel = Бас тарту
dismiss = Жасыру
name-of-level = { $level ->
    [gentle] Жуас
    [steady] Байсалды
    [sharp] Алғыр
   *[master] Шебер
}
name-of-strength = Күші: { $strength }
name-of-variant = { $variant ->
    [kalah] Классика
    [kalah-empty] Классика
    [rivals] Бәсеке
    [oware] Оваре
    [toguz] Тоғыз құмалақ
    [avalanche] Көшкін
    [congkak] Чонгкак
   *[mangala] Мангала
}
name-of-board = { $board ->
    [sungka] Сунгка
    [kalaha] Калаха
    [sprint] Спринт
    [pyramid] Пирамида
    [heavy] Ауыр
   *[grand] Алып
}
