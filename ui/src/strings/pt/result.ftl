result = Resultado
play-again = Jogar de novo
rematch = Revanche
result-tally = No nível { name-of-level }: ganhou { $won } de { $played }.
result-tally-strength = Na força { $strength }: ganhou { $won } de { $played }.
result-streak = { $streak } vitórias seguidas!
result-rating = Seu rating é { $rating } de 20.
result-handicap = Partida com vantagem não conta.
result-matched = Na próxima, ela joga com força { $strength }.
advice-stronger = Pepper mais forte
advice-weaker = Pepper mais fácil
result-counted = Esta partida já contou, por isso suas estatísticas não mudam.

seat-wins = { $count ->
    [0] 0 vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
