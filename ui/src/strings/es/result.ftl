result = Resultado
play-again = Jugar otra
rematch = Revancha

result-tally = En nivel { name-of-level }: ganaste { $won } de { $played }.
result-tally-strength = Con fuerza { $strength }: ganaste { $won } de { $played }.
result-streak = ¡{ $streak } victorias seguidas!
result-rating = Tu puntuación es { $rating } de 20.
result-handicap = Una partida con ventaja inicial no cuenta.
result-matched = La próxima vez jugará con fuerza { $strength }.
advice-stronger = Pepper más fuerte
advice-weaker = Pepper más suave
result-counted = Esta partida ya contó, así que tus estadísticas no cambian.

seat-wins = { $count ->
    [0] 0 ganadas
    [one] { $count } ganada
   *[other] { $count } ganadas
}
