app-name = Mancala
you = Toi
pepper = Pepper
seeds = { $count ->
    [one] { $count } graine
   *[other] { $count } graines
}
pearls = { $count ->
    [one] { $count } perle
   *[other] { $count } perles
}
counters = { $count ->
    [one] { $count } { counter-singular }
   *[other] { $count } { counter-plural }
}
counter-singular = { $counters ->
    [pearls] perle
    [nickernuts] graine
    [balls] boule
    [stones] pierre
    [marbles] bille
    [shells] coquillage
   *[seeds] graine
}
counter-plural = { $counters ->
    [pearls] perles
    [nickernuts] graines
    [balls] boules
    [stones] pierres
    [marbles] billes
    [shells] coquillages
   *[seeds] graines
}
back = Retour
close = Fermer
cancel = Annuler
dismiss = Masquer

name-of-level = { $level ->
    [gentle] Douce
    [steady] Solide
    [sharp] Futée
   *[master] Experte
}
name-of-strength = Force { $strength }
name-of-variant = { $variant ->
    [kalah] Classique
    [kalah-empty] Classique
    [rivals] Rivaux
    [oware] Awalé
    [toguz] Toguz Kumalak
    [avalanche] Avalanche
    [congkak] Congkak
   *[mangala] Mangala
}
name-of-board = { $board ->
    [sungka] Sungka
    [kalaha] Kalaha
    [sprint] Sprint
    [pyramid] Pyramide
    [heavy] Dense
   *[grand] Géant
}
