app-name = Mancala
you = Ikaw
pepper = Pepper
seeds = { $count ->
    [one] { $count } buto
   *[other] { $count } na buto
}
pearls = { $count ->
    [one] { $count } perlas
   *[other] { $count } na perlas
}
counters = { $count ->
    [one] { $count } { counter-singular }
   *[other] { $count } na { counter-singular }
}
counter-singular = { $counters ->
    [pearls] perlas
    [nickernuts] buto
    [balls] bola
    [stones] bato
    [marbles] holen
    [shells] sigay
   *[seeds] buto
}
counter-plural = { counter-singular }
back = Balik
close = Isara
cancel = I-cancel
dismiss = Isara

name-of-level = { $level ->
    [gentle] Mabait
    [steady] Matatag
    [sharp] Matinik
   *[master] Maestra
}
name-of-strength = Lakas { $strength }
name-of-variant = { $variant ->
    [kalah] Klasiko
    [kalah-empty] Klasiko
    [rivals] Karibal
    [oware] Oware
    [toguz] Toguz Kumalak
    [avalanche] Avalanche
    [congkak] Sungka
   *[mangala] Mangala
}
name-of-board = { $board ->
    [sungka] Sungkaan
    [kalaha] Kalaha
    [sprint] Takbo
    [pyramid] Piramide
    [heavy] Siksik
   *[grand] Grande
}
