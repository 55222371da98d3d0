result = Нәтиже
play-again = Тағы ойнау
rematch = Реванш
result-tally = { name-of-level } деңгейде: { $played } ойында { $won } жеңіс.
result-tally-strength = Күші { $strength }: { $played } ойында { $won } жеңіс.
result-streak = Қатарынан { $streak } жеңіс!
result-rating = Рейтингің — { $rating }/20.
result-handicap = Форамен ойын есепке алынбайды.
result-matched = Келесі ойындағы күші — { $strength }.
advice-stronger = Күштірек Пеппер
advice-weaker = Оңайырақ Пеппер
result-counted = Бұл ойын есепке алынып қойған, статистикаң өзгермейді.

seat-wins = { $count ->
    [0] Жеңіс жоқ
   *[other] { $count } жеңіс
}
