pepper-greets = Salut ! On joue ?
pepper-greets-sungka = Quels tas ! On fait la course ?
pepper-greets-solved = Ici, je joue à la perfection.
pepper-greets-unsolved = Ici, même moi je peux rater.
pepper-idle = { $variant ->
    [0] Prends ton temps.
    [1] Quelle jolie partie !
   *[2] Que vas-tu jouer ?
}
pepper-thinking = { $variant ->
    [0] Voyons voir…
    [1] Hum, je compte…
   *[2] Un instant…
}
pepper-admires = { $variant ->
    [0] Bien compté !
    [1] En plein dans le mille !
   *[2] Vas-y, rejoue !
}
pepper-surprised = { $variant ->
    [0] Oh, bien vu !
    [1] Hé, j’y tenais !
   *[2] Quelle prise !
}
pepper-pleased = { $variant ->
    [0] J’en prendrai soin.
    [1] Pardon, c’était trop tentant.
   *[2] Ma petite récolte !
}
pepper-won = { $variant ->
    [0] Belle partie ! Une autre ?
    [1] C’était bien ! On rejoue ?
   *[2] La prochaine est pour toi.
}
pepper-lost = { $variant ->
    [0] Très bien joué !
    [1] Victoire méritée !
   *[2] Bravo ! Encore une ?
}
pepper-tied = Égalité parfaite !
