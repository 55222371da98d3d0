app-name = Mancala
you = Kamu
pepper = Pepper
seeds = { $count } biji
pearls = { $count } mutiara
counters = { $count } { counter-singular }
counter-singular = { $counters ->
    [pearls] mutiara
    [balls] bola
    [stones] batu
    [marbles] kelereng
    [nickernuts] biji
    [shells] biji
   *[seeds] biji
}
counter-plural = { counter-singular }
back = Kembali
close = Tutup
cancel = Batal
dismiss = Tutup
name-of-level = { $level ->
    [gentle] Santai
    [steady] Mantap
    [sharp] Jeli
   *[master] Master
}
name-of-strength = Kekuatan { $strength }
name-of-variant = { $variant ->
    [kalah] Klasik
    [kalah-empty] Klasik
    [rivals] Duel
    [oware] Oware
    [toguz] Toguz Kumalak
    [avalanche] Avalanche
    [congkak] Congklak
   *[mangala] Mangala
}
name-of-board = { $board ->
    [sungka] Sungka
    [kalaha] Kalaha
    [sprint] Kilat
    [pyramid] Piramida
    [heavy] Padat
   *[grand] Raya
}
