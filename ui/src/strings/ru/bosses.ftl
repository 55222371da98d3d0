bosses = Боссы
boss-rank = Босс { $rank } из { $of }
boss-caption = Босс { $rank } · { name-of-board }
boss-stars = Звёзд: { $count } из { $of }
boss-locked = Закрыто
boss-barred = Сначала победите босса по имени { name-of-boss }.
boss-meet = Вас ждёт { name-of-boss }
boss-play = Играть
boss-continue = Доиграть
boss-next = Следующий босс
boss-tied = Ничья ничего не решает. Ещё раз!
boss-beaten = Победа! { name-of-boss } сдаётся!
boss-new-star = { $count ->
    [1] Новая звезда!
    [one] { $count } новая звезда!
    [few] { $count } новые звезды!
   *[many] { $count } новых звёзд!
}
boss-champion = Вы победили всех!
boss-board = { name-of-board }, игра до { $target }. Начинаете вы.
boss-conditions = Звёзды
boss-condition-win = Победить
boss-condition-unaided = Победить без возвратов и советов
boss-condition-feat = { $kind ->
    [capture] То же и захватить за раз не меньше { $count }
    [chain] То же и получить { $count ->
        [one] { $count } призовой ход
        [few] { $count } призовых хода
       *[many] { $count } призовых ходов
    } подряд
    [lead] То же и закончить с перевесом от { $count }
   *[shield] То же и не терять за раз больше { $count }
}
boss-earned = Получено:
style-heaver = Силач
style-heaver-about = Любит сеять из самой полной лунки. Посчитайте, где кончится ход, и готовьте захват.
style-hoarder = Скопидом
style-hoarder-about = Не любит отдавать жемчуг. Но запасами гонку не выиграть, а пустая лунка напротив может их забрать.
style-chainer = Прыгун
style-chainer-about = Хватает призовой ход, даже если есть что получше. Одна лишняя жемчужина рвёт цепочку.
style-raider = Налётчик
style-raider-about = Не устоит перед захватом. Оставьте мелкую приманку и возьмите больше.
style-guard = Страж
style-guard-about = Бежит от любой угрозы. Угрожайте снова и снова — и ходы диктуете вы.
result-counted-boss = Эта партия уже засчитана. Лучшие звёзды остаются у вас.

boss-pip-title = Цыплёнок Пип
boss-pip-says = { $mood ->
    [pleased] Ой, и мне досталось!
    [surprised] Пи! Куда они делись?
    [won] Я выиграл? Выиграл!
    [lost] Как вы это умеете!
   *[idle] Большая кучка! Моя! Пи!
}

boss-hazel-title = Белка Шишка
boss-hazel-says = { $mood ->
    [pleased] Всё в кладовую!
    [surprised] Мои запасы!
    [won] Запас карман не тянет.
    [lost] Перекопила, да?
   *[idle] Это я берегу на зиму.
}

boss-lily-title = Лягушка Лилия
boss-lily-says = { $mood ->
    [pleased] Ам! Вкусно.
    [surprised] Вот так ква!
    [won] На прыжок впереди!
    [lost] Это я проскакала.
   *[idle] Прыг, скок и снова прыг!
}

boss-bandit-title = Енот Бандит
boss-bandit-says = { $mood ->
    [pleased] Что упало, то моё!
    [surprised] Эй! Это мой трюк!
    [won] Чистая работа.
    [lost] Пойман за лапу.
   *[idle] Славный жемчуг. И без охраны.
}

boss-bramble-title = Ёжик Репей
boss-bramble-says = { $mood ->
    [pleased] Ой! Это было ваше?
    [surprised] Ай! Иголки дыбом!
    [won] Цел и невредим.
    [lost] Свернусь-ка в клубок.
   *[idle] Только не так близко.
}

boss-tusk-title = Морж Клык
boss-tusk-says = { $mood ->
    [pleased] Знатный улов!
    [surprised] Тысяча медуз!
    [won] Полон трюм, ветер в корму!
    [lost] Тону, клянусь усами!
   *[idle] Навались! Грузи побольше.
}

boss-bruno-title = Медведь Бруно
boss-bruno-says = { $mood ->
    [pleased] Сладко, как мёд.
    [surprised] Кто лазил в мою лунку?
    [won] Теперь можно и в спячку.
    [lost] Поздно меня разбудили.
   *[idle] Не спешу. Своё не отдам.
}

boss-juniper-title = Заяц Шустрик
boss-juniper-says = { $mood ->
    [pleased] Моргнёте — и нет их.
    [surprised] Стоп, стоп, стоп!
    [won] Не догнали!
    [lost] Опять как с черепахой!
   *[idle] Мой ход! О, и снова мой.
}

boss-moss-title = Черепаха Тина
boss-moss-says = { $mood ->
    [pleased] Терпение и труд.
    [surprised] Надо же. Что-то новое.
    [won] Тише едешь, деточка…
    [lost] Век живи — век учись!
   *[idle] Сто лет, и ни одной кражи.
}

boss-vesper-title = Лиса Зорька
boss-vesper-says = { $mood ->
    [pleased] Какая беспечность.
    [surprised] О, да вы с хитринкой.
    [won] Чудесный вечер.
    [lost] Меня перехитрили. Занятно.
   *[idle] Оставьте и мне кусочек.
}

boss-inky-title = Осьминог Клякса
boss-inky-says = { $mood ->
    [pleased] Одна рука была свободна.
    [surprised] Чуть чернила не пустил!
    [won] Мастер на все руки!
    [lost] Вы завязали меня узлом.
   *[idle] Восемь рук, восемь ходов. Ну?
}

boss-ember-title = Дракон Пламень
boss-ember-says = { $mood ->
    [pleased] В сокровищницу.
    [surprised] Да как вы смеете?
    [won] Приходите, как подрастёте.
    [lost] Корона ваша, чемпион.
   *[idle] Весь жемчуг будет моим.
}
