result = Итог
play-again = Ещё раз
rematch = Реванш
result-tally = Побед на уровне «{ name-of-level }»: { $won } из { $played }.
result-tally-strength = Побед при силе { $strength }: { $won } из { $played }.
result-streak = { $streak } { $streak ->
    [one] победа
    [few] победы
   *[many] побед
} подряд!
result-rating = Ваш рейтинг: { $rating } из 20.
result-handicap = Партия с форой не засчитывается.
result-matched = Дальше она играет с силой { $strength }.
advice-stronger = Пеппер посильнее
advice-weaker = Пеппер послабее
result-counted = Эта партия уже засчитана, статистика не изменится.

seat-wins = { $count ->
    [0] Нет побед
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
