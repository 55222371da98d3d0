result = Résultat
play-again = Rejouer
rematch = Revanche

result-tally = Victoires contre Pepper { name-of-level } : { $won } sur { $played }.
result-tally-strength = Victoires à la force { $strength } : { $won } sur { $played }.
result-streak = { $streak } victoires de suite !
result-rating = Ta cote est de { $rating } sur 20.
result-handicap = Une partie avec une avance ne compte pas.
result-matched = Elle jouera ensuite à la force { $strength }.
advice-stronger = Pepper plus forte
advice-weaker = Pepper moins forte
result-counted = Cette partie a déjà compté : tes statistiques ne changent pas.

seat-wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
