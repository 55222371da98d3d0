app-name = Манкала
you = Вы
pepper = Пеппер
seeds = { $count } { $count ->
    [one] зерно
    [few] зерна
   *[many] зёрен
}
pearls = { $count } { $count ->
    [one] жемчужина
    [few] жемчужины
   *[many] жемчужин
}
counters = { $counters ->
    [pearls] { pearls }
    [balls] { $count } { $count ->
        [one] кумалак
        [few] кумалака
       *[many] кумалаков
    }
    [stones] { $count } { $count ->
        [one] камень
        [few] камня
       *[many] камней
    }
    [marbles] { $count } { $count ->
        [one] шарик
        [few] шарика
       *[many] шариков
    }
    [shells] { $count } { $count ->
        [one] ракушка
        [few] ракушки
       *[many] ракушек
    }
   *[seeds] { seeds }
}
counter-singular = { $counters ->
    [pearls] жемчужина
    [balls] кумалак
    [stones] камень
    [marbles] шарик
    [shells] ракушка
   *[seeds] зерно
}
counter-plural = { $counters ->
    [pearls] жемчужин
    [balls] кумалаков
    [stones] камней
    [marbles] шариков
    [shells] ракушек
   *[seeds] зёрен
}
back = Назад
close = Закрыть
cancel = Отмена
dismiss = Скрыть
name-of-level = { $level ->
    [gentle] Мягкий
    [steady] Ровный
    [sharp] Сильный
   *[master] Мастер
}
name-of-strength = Сила { $strength }
name-of-variant = { $variant ->
    [kalah] Классика
    [kalah-empty] Классика
    [rivals] Дуэль
    [oware] Овари
    [toguz] Тогыз кумалак
    [avalanche] Лавина
    [congkak] Чонгкак
   *[mangala] Мангала
}
name-of-board = { $board ->
    [sungka] Сунгка
    [kalaha] Калаха
    [sprint] Спринт
    [pyramid] Пирамида
    [heavy] Толчея
   *[grand] Гранд
}
