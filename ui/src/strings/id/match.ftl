match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Gim { $game } dari { $games }
match-game-said = Gim { $game } dari { $games }.
match-seat = { $points } poin
match-after = Setelah gim { $game } dari { $games }
match-level = Laga imbang, { $high }–{ $low }.
match-tied = Laga berakhir seri, { $high }–{ $low }.
match-led = { $who ->
    [you] Kamu unggul { $high }–{ $low }.
   *[name] { $name } unggul { $high }–{ $low }.
}
match-decided = { $who ->
    [you] Kamu unggul { $high }–{ $low } dan tak terkejar.
   *[name] { $name } unggul { $high }–{ $low } dan tak terkejar.
}
match-won = { $who ->
    [you] Kamu memenangi laga, { $high }–{ $low }!
   *[name] { $name } memenangi laga, { $high }–{ $low }.
}
match-next = Gim berikut
match-new = Laga baru
match-abandon-title = Tinggalkan laga?
match-abandon-text = Laga belum selesai, dan skornya akan hilang.
