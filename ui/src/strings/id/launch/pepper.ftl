pepper-greets = Halo! Main, yuk?
pepper-greets-sungka = Segenggam penuh! Balapan, yuk?
pepper-greets-solved = Di papan ini mainku sempurna.
pepper-greets-unsolved = Di sini aku pun bisa keliru.
pepper-idle = { $variant ->
    [0] Santai saja.
    [1] Seru, ya.
   *[2] Kamu pilih yang mana, ya?
}
pepper-thinking = { $variant ->
    [0] Coba kulihat…
    [1] Hmm, kuhitung dulu…
   *[2] Sebentar…
}
pepper-admires = { $variant ->
    [0] Pintar menghitung!
    [1] Pas sekali!
   *[2] Ayo, lagi!
}
pepper-surprised = { $variant ->
    [0] Wah, jeli sekali!
    [1] Itu kan simpananku!
   *[2] Tangkapan hebat!
}
pepper-pleased = { $variant ->
    [0] Ini kusimpan, ya.
    [1] Maaf, aku tergoda.
   *[2] Panen kecil buatku.
}
pepper-won = { $variant ->
    [0] Seru! Main lagi?
    [1] Asyik, ya. Lagi?
   *[2] Lain kali pasti kamu bisa.
}
pepper-lost = { $variant ->
    [0] Mainmu bagus sekali!
    [1] Kamu pantas menang!
   *[2] Hebat! Sekali lagi?
}
pepper-tied = Kita sama kuat!
