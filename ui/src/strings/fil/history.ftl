history-empty = Nakatabi rito ang bawat larong natapos mo, handang suriin.
history-no-match = Walang tugmang laro.
history-more = Mas lumang laro
history-unreadable = { $count ->
    [one] { $count } laro
   *[other] { $count } na laro
} ang sira o galing sa mas bagong bersiyon, kaya hindi nakalista.
filter-mode = Mode
filter-mode-any = Lahat ng mode
filter-level = Antas ni Pepper
filter-level-any = Kahit sino
filter-outcome = Resulta
filter-outcome-any = Kahit ano
played-classic = Klasiko
played-rivals = Karibal
played-oware = Oware
played-toguz = Toguz Kumalak
played-mangala = Mangala
played-avalanche = Avalanche
played-congkak = Sungka
played-boss = Laban sa Boss
played-friend = Magkaibigan
played-online = Online
played-twoPlayers = Dalawahan
played-win = Panalo
played-tie = Tabla
played-loss = Talo
cut-short-resigned = sa pagsuko
cut-short-timeout = sa oras
delete = Burahin
delete-title = Burahin ang larong ito?
delete-text = Tuluyan itong mawawala sa history mo. Hindi magbabago ang estadistika mo.
