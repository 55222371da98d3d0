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
# Oware's nickernuts are seeds, and its players call them that.
counters = { $counters ->
    [pearls] { pearls }
    [balls] { $count ->
        [one] { $count } ball
       *[other] { $count } balls
    }
    [stones] { $count ->
        [one] { $count } stone
       *[other] { $count } stones
    }
    [marbles] { $count ->
        [one] { $count } marble
       *[other] { $count } marbles
    }
    [shells] { $count ->
        [one] { $count } shell
       *[other] { $count } shells
    }
    [nickernuts] { seeds }
   *[seeds] { seeds }
}
counter-singular = { $counters ->
    [pearls] pearl
    [nickernuts] seed
    [balls] ball
    [stones] stone
    [marbles] marble
    [shells] shell
   *[seeds] seed
}
counter-plural = { $counters ->
    [pearls] pearls
    [nickernuts] seeds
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

name-of-strength = Strength { $strength }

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
