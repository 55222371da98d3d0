## What the result card says of a game against Pepper

result-tally = Against { name-of-level }: { $won } won of { $played }.
result-tally-strength = At strength { $strength }: { $won } won of { $played }.
result-streak = { $streak } in a row!
result-rating = Your rating is { $rating }.
result-handicap = A game with a head start is not counted.
result-matched = Next she plays at strength { $strength }.
advice-lesson = Look for a lesson in the review.
advice-stronger = Step up to strength { $strength }
advice-weaker = Ease off to strength { $strength }
result-counted = This game has already counted, so your statistics stay as they were.
