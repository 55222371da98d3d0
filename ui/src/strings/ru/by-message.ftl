by-message = По переписке
by-message-note = Каждый ход — ссылка в чате.
by-message-about = Сделайте ход и отправьте ссылку в любом чате. Друг откроет её и ответит так же.
by-message-start = Начать
by-message-games = Ваши партии
by-message-awaits-move = Ваш ход
by-message-awaits-sending = Пора отправить
by-message-awaits-reply = Ждём ответа
by-message-forget = Убрать эту партию?
by-message-forget-about = Друг об этом не узнает. Откройте его последнюю ссылку — и партия вернётся.
by-message-forget-yes = Убрать
by-message-friend = Друг
by-message-send-now = Теперь отправьте свой ход.
by-message-send-start = Начинает друг. Отправьте ему ссылку.
by-message-waiting = Когда придёт ссылка от друга, откройте её.
by-message-ownLink = Это ваша ссылка, а не друга.
by-message-oldLink = Это старая ссылка. Вот партия сейчас.
by-message-otherMoves = В ссылке другие ходы, чем в вашей партии. Сохранены обе.
by-message-send = Отправить
by-message-send-ending = Отправить итог
by-message-again = Ещё раз
by-message-done = Уже отправлено
by-message-send-about = { $stage ->
    [start] Эту партию начинает друг. Отправьте ему ссылку.
    [ending] Друг ещё не видел концовку. Отправьте ему ссылку.
   *[turn] В ссылке вся партия. После отправки ход уже не вернуть.
}
by-message-text = { $stage ->
    [start] Ещё партию в манкалу? Начинай.
    [ending] Смотри, чем кончилась наша партия в манкалу.
   *[turn] Твой ход в манкале.
}
by-message-needs-app = Другу нужно приложение «Манкала»: ссылку вставляют в разделе «Игра с другом».
by-message-too-long = В этой партии слишком много ходов для ссылки.
by-message-reply = Открыть ответ
by-message-reply-link = Ссылка друга
by-message-reply-about = Если ссылка друга не открывается здесь по нажатию, скопируйте сообщение и вставьте ниже.
share-this-board = Поделиться доской
share-this-board-note = Ссылка на партию или позицию.
share-board-about = В ссылке только ходы, без имён. Открыв её, можно листать партию, изучать варианты или играть дальше.
share-game = Вся партия
share-game-text = Смотри, какая партия в манкалу.
share-position = Эта позиция
share-position-text = Как бы тут сыграть?
