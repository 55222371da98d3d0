result = Resulta
play-again = Isa pa
rematch = Rematch

result-tally = Laban sa { name-of-level }: { $won ->
    [one] { $won } panalo
   *[other] { $won } na panalo
} sa { $played }.
result-tally-strength = Sa lakas { $strength }: { $won ->
    [one] { $won } panalo
   *[other] { $won } na panalo
} sa { $played }.
result-streak = { $streak ->
    [one] { $streak } sunod na panalo
   *[other] { $streak } na sunod na panalo
}!
result-rating = { $rating } sa 20 ang rating mo.
result-handicap = Hindi binibilang ang larong may partida.
result-matched = Lakas { $strength } siya sa susunod.
advice-stronger = Palakasin si Pepper
advice-weaker = Pahinain si Pepper
result-counted = Nabilang na ang larong ito, kaya hindi magbabago ang estadistika mo.

seat-wins = { $count ->
    [0] 0 panalo
    [one] { $count } panalo
   *[other] { $count } na panalo
}
