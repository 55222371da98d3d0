online-welcome = Играйте с людьми, поднимайтесь в рейтинге и зарабатывайте Долла на новые доски и жемчуг.
online-grant = Для начала у вас { $amount } Долла.
online-address = Сервер: { $address }
online-continue = Дальше
online-retry = Повторить
online-return = Вернуться к партии
online-accept = Принять
online-decline = Отказать
online-withdraw = Отозвать
sign-up = Создать аккаунт
sign-up-generated = Имя игрока придумают за вас.
sign-in = Войти
recover = Забыли пароль?
recover-submit = Задать новый пароль
field-age = Сколько вам лет?
age-title = Вам { $years } { $years ->
    [one] год
    [few] года
   *[many] лет
}?
age-text = Проверьте возраст сейчас: потом его не изменить.
age-yes = Да, дальше
age-no = Изменить
age-given = Ваш возраст: { $years }
field-name = Имя игрока
field-newName = Имя игрока
field-newName-note = Его увидят другие, поэтому не пишите настоящее имя. Оставьте поле пустым — и имя придумают за вас.
field-password = Пароль
field-newPassword = Новый пароль
field-newPassword-note = Не меньше 8 символов.
field-recoveryCode = Резервный код
field-friend = Добавить друга по имени
field-server = Адрес сервера
field-server-note = Например, { "play.example.org" }. Если адрес начинается с { "ws://" }, шифрования нет.
code-title = Запишите этот код
code-about = Если забудете пароль, войти можно будет только по резервному коду. Больше его не покажут.
code-copy = Копировать
code-copied = Скопировано.
code-saved = Код сохранён
code-unsaved = Резервный код нельзя показать снова. Если вы не записали последний, создайте новый: без него не войти, если забудете пароль.
clear-title = Без шифрования
clear-text = Любой в этой сети может прочитать ваш пароль по пути к { $address }. Продолжайте только в надёжной сети и с паролем, которого у вас больше нигде нет.
clear-yes = Отправить так
lobby = Лобби
dolla = { $amount } Долла
bonus-claim = Бонус дня +{ $amount }
bonus-claimed = Вы получили { $amount } Долла.
bonus-wait = Бонус через { $hours } ч
promotion = Реклама
banner-playing = Ваша онлайн-партия ещё идёт.
banner-over = Ваша онлайн-партия окончена.
banner-code = Возможно, нужен новый резервный код.
banner-see = Открыть
quick-match = Быстрая игра
quick-match-about = Выберите доску. Партия рейтинговая, без ставки, { time-control } за посев.
quick-match-game = Партия рейтинговая, без ставки, { time-control } за посев.
search-start = Найти соперника
search-title = Ищем соперника: доска «{ name-of-board }»
search-title-game = Ищем соперника: { name-of-variant }
search-range = { $range ->
    [0] Любой рейтинг
   *[other] Ваш рейтинг ± { $range }
}
search-nobody = На этой доске сейчас никто больше не ищет игру. Можно подождать или сыграть с компьютером.
search-nobody-game = Эту игру сейчас никто больше не ищет. Можно подождать или сыграть с компьютером.
search-other = К игроку на доске «{ name-of-board }»
search-other-game = К игроку: { name-of-variant }
search-boss = Игра с боссом
search-pepper = Игра с Пеппер
profile = Профиль
profile-of = Профиль: { $name }
name-of-tier = { $tier ->
    [pebble] Галька
    [shell] Ракушка
    [coral] Коралл
    [pearl] Жемчуг
   *[crown] Корона
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = Новый ранг: { name-of-tier }!
rank-provisional-about = Знак ? исчезнет через несколько партий.
player-level = Уровень { $level }
experience = Опыт: { $experience } из { $nextLevelAt }
achievements = Достижения
achievement-earned = Получено
achievement = { $name ->
    [firstWin] Первая победа
    [hatTrick] Хет-трик
    [explorer] Следопыт
    [bigCapture] Большой улов
    [chain] Цепочка
    [upset] Сенсация
   *[veteran] Ветеран
}
achievement-about = { $name ->
    [firstWin] Выиграйте партию.
    [hatTrick] Выиграйте три партии подряд.
    [explorer] Победите на всех шести досках Дуэли.
    [bigCapture] Захватите в Дуэли десять жемчужин разом.
    [chain] Получите в Дуэли три призовых хода подряд.
    [upset] Победите игрока с рейтингом на 200 выше.
   *[veteran] Доиграйте пятьдесят партий.
}
leaderboard = Лидеры
leaderboard-about = Таблица лидеров
leaderboard-empty = Никто ещё не доиграл ни одной партии.
leaderboard-tiers = Галька — ниже 1400, затем Ракушка, Коралл — от 1600, Жемчуг — от 1800, Корона — от 2000. Вы попадёте в таблицу, когда доиграете рейтинговую партию до конца.
friends = Друзья
friends-about = { $asking ->
    [0] В сети: { $present }
    [one] { $asking } новая заявка
    [few] { $asking } новые заявки
   *[many] { $asking } новых заявок
}
friends-yours = Ваши друзья
friends-none = Пока никого. Узнайте у друга его имя в игре.
friends-incoming = Заявки
friends-outgoing = Ваши заявки
friends-blocked = Чёрный список
friend-add = Добавить
friend-added = Заявка в друзья отправлена: { $name }.
friend-made = Вы и { $name } теперь друзья.
friend-already = { $name } уже у вас в друзьях.
friend-asked = Заявка подана
friend-status = { $status ->
    [online] В сети
    [playing] Играет
   *[offline] Не в сети
}
addFriend = В друзья
removeFriend = Убрать из друзей
removeFriend-title = { $name }: убрать из друзей?
removeFriend-text = Предложить дружбу можно будет снова.
block = Блокировать
block-title = { $name }: заблокировать?
block-text = Игрок об этом не узнает. Вас не сведут в партии, и он не сможет вас найти, вызвать или прислать реакцию.
unblock = Снять блок
blocked = Чёрный список
blocked-about = Снять блокировку
blocked-none = Вы никого не блокировали.
report = Жалоба
report-title = Жалоба: { $name }
report-about = Сообщите оператору сервера, что не так.
report-reason = { $reason ->
    [name] Оскорбительное имя
    [cheating] Нечестная игра
    [stalling] Тянет время
   *[harassment] Травля
}
report-sent = Жалоба отправлена.
challenge = Вызвать
challenge-title = Партия: вы и { $name }
challenge-clock = Время и добавка за посев
no-clock = Без часов
challenge-rated = На рейтинг
challenge-rated-about = В партии без рейтинга нет ставки и награды.
challenge-unranked = В эту игру нельзя играть на рейтинг или на Долла.
challenge-needs-clock = Без часов нельзя играть на рейтинг или на Долла.
challenge-stake = Ставка (у вас { $amount } Долла)
challenge-send = Вызвать
challenge-incoming = { $name } бросает вам вызов.
challenge-outgoing = Ждём, что ответит { $name }…
challenge-accept = { $stake ->
    [0] Принять
   *[other] Ставлю { $stake } Долла
}
time-control = { $clock ->
    [blitz] 2 мин + 2 с
    [standard] 5 мин + 3 с
   *[relaxed] 15 мин + 10 с
}
stake-option = { $stake ->
    [0] Нет
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] На рейтинг, без ставки.
   *[other] На рейтинг. Каждый ставит { $stake } Долла, победитель забирает { $pot }. При ничьей или отмене ставки возвращаются.
}
stake-terms-unrated = { $stake ->
    [0] Без рейтинга и ставки.
   *[other] Без рейтинга. Каждый ставит { $stake } Долла, победитель забирает { $pot }. При ничьей или отмене ставки возвращаются.
}
stake-terms-no-clock = Без рейтинга и ставки. Партию можно отложить и продолжить через несколько дней.
challenge-may-not-count = Партии одной и той же пары могут перестать влиять на рейтинг. Вас обоих предупредят до начала.
unrated = Без рейтинга
unrated-why = { $unrated ->
    [sameRival] Партия не засчитается: в последнее время один из вас часто побеждал другого.
    [newRival] Партия не засчитается: у одного из вас высокий рейтинг, а другой в этой игре новичок.
   *[unknown] Партия не повлияет ни на чей рейтинг.
}
worth-no-early-win = Победа из-за ранней сдачи или ранней просрочки времени не пойдёт вам в рейтинг.
worth-no-reward = Сегодня сервер не начислит Долла за победу.
offers = Вызовы
offers-none = Открытых предложений нет.
news-declined = { $offer ->
    [rematch] { $name } отказывается от реванша.
   *[challenge] { $name } отклоняет ваш вызов.
}
news-withdrawn = { $offer ->
    [rematch] { $name } отзывает предложение реванша.
   *[challenge] { $name } отзывает вызов.
}
news-lapsed = { $offer ->
    [rematch] { $name }: срок предложения реванша истёк.
   *[challenge] { $name }: срок вызова истёк.
}
news-gone = { $offer ->
    [rematch] { $name } уходит, реванша не будет.
   *[challenge] { $name } сейчас не может играть, вызов отменён.
}
news-unknown = { $offer ->
    [rematch] { $name }: предложение реванша больше не действует.
   *[challenge] { $name }: вызов больше не действует.
}
news-searchLost = Поиск соперника прервался. Начните его снова в «Быстрой игре».
news-accountDeleted = Ваш аккаунт удалён.
rival-deleted = Удалённый игрок
presence = { $presence ->
    [away] Нет связи
   *[left] Вне игры
}
first-move-in = На старт: { $seconds } с
pot = Банк { $pot }
online-score = Ваш счёт { $wins }:{ $losses }
clock-of = { $side ->
    [s] Ваше время
   *[n] Время соперника
}
clock-low = Ваше время на исходе.
status-reconnecting = Подключаемся… Ваши ходы сохранены. Часы могут идти.
status-outage = На сервере неполадки, часы остановлены.
status-unrated = Партия без рейтинга: она не засчитается.
status-away = { $name } без связи, но может вернуться.
abort = Отмена
resign = Сдаться
resign-title = Сдать партию?
resign-text = { $stake ->
    [0] Будет засчитано поражение.
   *[other] Будет засчитано поражение, и вы потеряете ставку: { $stake } Долла.
}
react = Реакция
reaction = { $reaction ->
    [hello] Привет!
    [niceMove] Хороший ход!
    [wow] Ого!
    [oops] Ой!
    [thanks] Спасибо!
   *[goodGame] Хорошая игра!
}
online-verdict = { $outcome ->
    [win] Вы победили!
    [loss] Побеждает { $name }
   *[other] Отменена
}
online-aborted = Партия отменена. Никто ничего не выиграл и не потерял.
online-resigned = { $who ->
    [you] Вы сдались.
   *[name] { $name } сдаётся.
}
online-timeout = { $who ->
    [you] Ваше время вышло.
   *[name] { $name }: время вышло.
}
reward = { $kind ->
    [rating] Рейтинг { $change }
    [dolla] { $change } Долла
   *[experience] Опыт { $change }
}
online-series = { $leader ->
    [you] Вы ведёте, { $high }:{ $low }.
    [name] Ведёт { $name }, { $high }:{ $low }.
   *[nobody] Счёт равный, { $high }:{ $low }.
}
rematch-accept = Принять реванш
rematch-wanted = { $name } предлагает реванш.
rematch-taken-back = Вы вышли из партии, и ваше предложение реванша отозвано.
rematch-unrated = Реванш будет без рейтинга.
rematch-waiting = Ждём, примет ли { $name } реванш…
shop = Магазин
shop-about = Доски, жемчуг, портреты
shop-looks = Только вид: игра та же
shop-earning = Получайте { $daily } в день и { $win } за победу. Долла не продаётся.
look-slot = { $slot ->
    [board] Доски
    [pearls] Жемчуг
   *[portrait] Портреты
}
look-about = { $slot ->
    [board] Ваша доска в Классике и Дуэли, даже без сети.
    [pearls] То, что вы сеете в Классике и Дуэли, даже без сети.
   *[portrait] Ваш портрет в онлайне, его видят другие игроки.
}
name-of-look = { $look ->
    [walnut] Орех
    [marble] Мрамор
    [jade] Нефрит
    [midnight] Полночь
    [amber] Янтарь
    [obsidian] Обсидиан
    [rose] Розовый кварц
    [glass] Стекло
    [fox] Лиса
    [owl] Сова
    [turtle] Черепаха
    [crane] Журавль
   *[standard] Стандарт
}
look-worn = Выбрано
look-wear = Выбрать
buy = Купить за { $price } Долла
buy-terms = Вы платите один раз, и покупка ваша, пока есть аккаунт. Её нельзя вернуть или обменять, и преимущества она не даёт.
buy-leaves = У вас останется { $amount }.
buy-short = Нужно ещё { $amount }.
buy-owned = «{ name-of-look }» теперь у вас.
buy-done = «{ name-of-look }» теперь у вас и уже в деле.
