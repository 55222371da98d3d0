app-name = Mancala
you = You
pepper = Pepper
seeds = { $count ->
    [one] { $count } seed
   *[other] { $count } seeds
}
pearls = { $count ->
    [one] { $count } pearl
   *[other] { $count } pearls
}
counted = { $count ->
    [one] { $count } { counter-singular }
   *[other] { $count } { counter-plural }
}
counters = { $counters ->
    [pearls] { pearls }
    [nickernuts] { counted }
    [balls] { counted }
    [stones] { counted }
    [marbles] { counted }
    [shells] { counted }
   *[seeds] { seeds }
}
counter-singular = { $counters ->
    [pearls] pearl
    [nickernuts] nickernut
    [balls] ball
    [stones] stone
    [marbles] marble
    [shells] shell
   *[seeds] seed
}
counter-plural = { $counters ->
    [pearls] pearls
    [nickernuts] nickernuts
    [balls] balls
    [stones] stones
    [marbles] marbles
    [shells] shells
   *[seeds] seeds
}
back = Back
close = Close
cancel = Cancel
dismiss = Dismiss

name-of-level = { $level ->
    [gentle] Gentle
    [steady] Steady
    [sharp] Sharp
   *[master] Master
}

name-of-variant = { $variant ->
    [kalah] Classic
    [kalah-empty] Classic
    [rivals] Rivals
    [oware] Oware
    [toguz] Toguz Kumalak
    [avalanche] Avalanche
    [congkak] Congkak
   *[mangala] Mangala
}
name-of-board = { $board ->
    [sungka] Sungka
    [kalaha] Kalaha
    [sprint] Sprint
    [pyramid] Pyramid
    [heavy] Heavy
   *[grand] Grand
}
