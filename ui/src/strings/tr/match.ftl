match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Set { $game }/{ $games }
match-game-said = { $games } setin { $game }. seti.
match-seat = { $points } puan
match-after = Set { $game }/{ $games } bitti
match-level = Maçta durum eşit: { $high }–{ $low }.
match-tied = Maç { $high }–{ $low } berabere bitti.
match-led = { $who ->
    [you] { $high }–{ $low } öndesin.
   *[name] { $name } { $high }–{ $low } önde.
}
match-decided = { $who ->
    [you] { $high }–{ $low } öndesin, fark artık kapanmaz.
   *[name] { $name } { $high }–{ $low } önde, fark artık kapanmaz.
}
match-won = { $who ->
    [you] Maçı { $high }–{ $low } kazandın!
   *[name] { $name } maçı { $high }–{ $low } kazandı.
}
match-next = Sonraki set
match-new = Yeni maç
match-abandon-title = Maç bırakılsın mı?
match-abandon-text = Maç bitmedi; skoru silinecek.
