## The result card

result = Result
play-again = Play again
rematch = Rematch

## After a game against Pepper

result-tally = Against { name-of-level }: { $won } won of { $played }.
result-tally-strength = At strength { $strength }: { $won } won of { $played }.
result-streak = { $streak } wins in a row!
result-rating = Your rating is { $rating } of 20.
result-handicap = A game with a head start is not counted.
result-matched = Next she plays at strength { $strength }.
advice-stronger = Stronger Pepper
advice-weaker = Easier Pepper
result-counted = This game has already counted, so your statistics stay as they were.

## Beside a name, in a series of games

seat-wins = { $count ->
    [0] No wins
    [one] { $count } win
   *[other] { $count } wins
}
