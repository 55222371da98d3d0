app-name = Mancala
you = Sen
pepper = Pepper
seeds = { $count } tohum
pearls = { $count } inci
counters = { $count } { counter-singular }
counter-singular = { $counters ->
    [pearls] inci
    [balls] kumalak
    [stones] taş
    [marbles] misket
    [shells] kabuk
   *[seeds] tohum
}
counter-plural = { $counters ->
    [pearls] inciler
    [balls] kumalaklar
    [stones] taşlar
    [marbles] misketler
    [shells] kabuklar
   *[seeds] tohumlar
}
back = Geri
close = Kapat
cancel = Vazgeç
dismiss = Kapat

name-of-level = { $level ->
    [gentle] Nazik
    [steady] Sağlam
    [sharp] Keskin
   *[master] Usta
}

name-of-strength = Güç { $strength }

name-of-variant = { $variant ->
    [kalah] Klasik
    [kalah-empty] Klasik
    [rivals] Düello
    [oware] Oware
    [toguz] Dokuz Kumalak
    [avalanche] Çığ
    [congkak] Congkak
   *[mangala] Mangala
}
name-of-board = { $board ->
    [sungka] Sungka
    [kalaha] Kalaha
    [sprint] Depar
    [pyramid] Piramit
    [heavy] Ağır
   *[grand] Dev
}
