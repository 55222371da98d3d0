friend-about = Отправьте ссылку или покажите код. Аккаунт другу не нужен.
friend-change-game = Сменить игру или правила
friend-choose-game = Выберите игру
friend-invite-one = Пригласить друга
friend-field = Есть код или ссылка?
friend-other-ways = Без сервера
friend-games-waiting = Ждут вас
friend-games = Ваши партии
friend-pair = { $south } и { $north }
friend-wins = { $near }:{ $far }
friend-standing = { $standing ->
    [yourTurn] Ваш ход
    [asked] Ждёт ответа
    [ended] Смотреть итог
    [theirTurn] Ход друга
    [noFriendYet] Друга ещё нет
    [over] Окончена
    [watching] Вы зритель
   *[closed] Закрыта
}
friend-failed = { $attempt ->
    [invite] Приглашение не создано
   *[join] Не удалось войти в партию
}
friend-server = Сервер: { $host }
friend-choose-server = Выбрать сервер
friend-retry = Повторить
friend-needs-link = Для кода нужен сервер, а он не задан. Вставьте ссылку целиком.
friend-problem-noServer = Сервер не задан. Выберите его или играйте без сервера.
friend-problem-unreachable = Сервер недоступен. Возможно, вы или он не в сети.
friend-problem-untrusted = Сертификату сервера нельзя доверять, поэтому ничего не отправлено.
friend-problem-insecure = На этом сервере нет шифрования, и с этой страницы браузер к нему не подключится. Откройте адрес самого сервера или приложение.
friend-problem-dropped = Связь прервалась.
friend-problem-garbled = Не удалось прочитать ответ сервера. Попробуйте обновить Манкалу.
friend-problem-serverTooOld = Этот сервер слишком стар для приглашений. Попросите оператора обновить его.
friend-problem-appTooOld = Обновите Манкалу, чтобы играть на этом сервере.
friend-problem-busy = Сервер занят. Повторите чуть позже.
friend-problem-tooFast = Слишком много попыток. Немного подождите и повторите.
friend-problem-wrongCode = Партии с таким кодом нет. Сверьте его с другом.
friend-problem-full = Мест нет: заняты оба места игроков и все места зрителей.
friend-problem-lapsed = Срок партии истёк: слишком долго никто не ходил. Нужно новое приглашение.
friend-problem-withdrawn = Это приглашение отозвано. Для игры нужно новое.
friend-problem-lacksGame = Для этой игры нужна более новая Манкала, здесь или на сервере.
friend-problem-tooMany = Больше партий этот сервер не разрешает. Сначала покиньте одну.
friend-problem-notStored = Устройство не смогло сохранить ключ от вашего места. Возможно, память заполнена.
friend-problem-refused = Сервер отклонил запрос.
friend-invitation = { $role ->
    [host] Пригласите двух друзей
   *[other] Пригласите друга
}
friend-invitation-about = { $role ->
    [host] Места займут первые двое, кто отсканирует или откроет приглашение.
   *[other] Второе место займёт тот, кто первым отсканирует или откроет приглашение.
}
friend-code = Сканируйте или назовите код
friend-share = Сыграй со мной в манкалу!
friend-app-only = На этом сервере нет браузерной версии, поэтому другу нужно приложение «Манкала». Ссылку вставляют в разделе «Игра с другом».
see-board = К доске
friend-begin = Начать первым
friend-inviting = Создаём приглашение…
friend-joining = Входим в партию…
friend-waiting = { $role ->
    [host] Ждём двух друзей…
   *[other] Ждём друга…
}
friend-first-seated = { $name } уже на месте. Ждём второго игрока…
friend-free-seat = Свободно
friend-seats-taken = Вы зритель: оба места заняты
friend-presence = { $presence ->
    [left] Вне игры
   *[other] Не в сети
}
friend-invite = Позвать
friend-take-back = Вернуть ход
friend-withdraw = Отозвать
friend-allow = Можно
friend-accept = Принять
friend-decline = Отказать
friend-move-first = Ваш ход. Его можно сделать, не дожидаясь друга.
friend-joined = Друг играет под именем { $name } и ходит первым.
friend-latecomer = Оба места заняты, поэтому вы зритель.
friend-away = { $name } не в сети и может сделать ход позже.
friend-connecting = Подключаемся…
friend-reconnecting = { $role ->
    [player] Снова подключаемся… Ваши ходы сохранены.
   *[other] Снова подключаемся…
}
friend-take-back-asked = { $side ->
    [s] Вы попросили вернуть ход. Решает { $name }.
   *[n] { $name } просит вернуть ход.
}
friend-rematch-asked = { $side ->
    [s] Ждём, примет ли { $name } реванш…
   *[n] { $name } предлагает реванш.
}
friend-declined = { $declined ->
    [takeBack] { $name } против, ваш ход остаётся.
   *[rematch] { $name } отказывается от реванша.
}
friend-resigned = { $who ->
    [you] Вы сдались.
   *[name] { $name } сдаётся.
}
friend-left = { $name } уходит, реванша не будет.
friend-called-off = Отменена
friend-given-up = Партия отменена до первого хода.
friend-closed = Партия закрыта
friend-leads = { $who ->
    [you] Вы ведёте, { $high }:{ $low }.
   *[name] Ведёт { $name }, { $high }:{ $low }.
}
friend-level = Счёт равный, { $high }:{ $high }.
friend-ties = Ничьих: { $ties }.
friend-challenge = Играть с часами или на рейтинг
friend-details = Эта партия
friend-you-are = { $name } (вы)
friend-game-number = Партия { $game }
friend-terms = Без часов и без рейтинга.
friend-lapses = Если никто не будет ходить, её срок истечёт { $day }.
friend-let-watch = Позвать зрителей
friend-share-watch = Посмотри эту партию в манкалу!
friend-resign = Сдаться
friend-resign-title = Сдать партию?
friend-resign-text = Другу будет засчитана победа. Потом можно сыграть реванш.
friend-call-off-text = Никто не ходил, и победителя нет. Потом можно сыграть реванш.
friend-remove = Убрать
friend-stop-watching = Не смотреть
friend-leave = { $cost ->
    [invitation] Отозвать
   *[other] Уйти
}
friend-leave-title = { $cost ->
    [invitation] Отозвать приглашение?
   *[other] Уйти насовсем?
}
friend-leave-text = { $cost ->
    [invitation] Его ссылка и код перестанут действовать.
    [game] Вы сдадите партию и освободите место. Чтобы продолжить позже, просто закройте приложение: партия подождёт.
   *[series] Вы потеряете своё место и общий счёт. Оконченные партии останутся в истории.
}
