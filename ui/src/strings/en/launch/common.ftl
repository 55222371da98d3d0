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
level-gentle-about = She often just plays a pit she likes. Good for a first game.
level-steady-about = She looks four sowings ahead and watches for captures.
level-sharp-about = She sees a dozen sowings ahead and more. Bring a plan.
level-master-about = Perfect on the solved boards, and as strong as a second allows on the rest.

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
board-sungka-about = Seven pits of seven. Long laps and sudden fortunes.
board-kalaha-about = Six pits of four. The board you know, now a race.
board-sprint-about = Four pits of three. Over in a minute; every pearl counts.
board-pyramid-about = Pits of one to six. Lopsided, with early traps.
board-heavy-about = Five pits of six. Crowded: every move feeds the rival.
board-grand-about = Eight pits of six. Room for long chains and slow plans.
board-target = First to { $target }
