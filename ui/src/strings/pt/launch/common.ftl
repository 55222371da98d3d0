app-name = Mancala
you = Você
pepper = Pepper
seeds = { $count ->
    [0] { $count } sementes
    [one] { $count } semente
   *[other] { $count } sementes
}
pearls = { $count ->
    [0] { $count } pérolas
    [one] { $count } pérola
   *[other] { $count } pérolas
}
counters = { $count ->
    [0] { $count } { counter-plural }
    [one] { $count } { counter-singular }
   *[other] { $count } { counter-plural }
}
counter-singular = { $counters ->
    [pearls] pérola
    [nickernuts] semente
    [balls] bola
    [stones] pedra
    [marbles] bolinha
    [shells] concha
   *[seeds] semente
}
counter-plural = { $counters ->
    [pearls] pérolas
    [nickernuts] sementes
    [balls] bolas
    [stones] pedras
    [marbles] bolinhas
    [shells] conchas
   *[seeds] sementes
}
back = Voltar
close = Fechar
cancel = Cancelar
dismiss = Fechar
name-of-level = { $level ->
    [gentle] Gentil
    [steady] Firme
    [sharp] Astuta
   *[master] Mestra
}
name-of-strength = Força { $strength }
name-of-variant = { $variant ->
    [kalah] Clássico
    [kalah-empty] Clássico
    [rivals] Rivais
    [oware] Uril
    [toguz] Toguz Kumalak
    [avalanche] Avalanche
    [congkak] Congkak
   *[mangala] Mangala
}
name-of-board = { $board ->
    [sungka] Sungka
    [kalaha] Kalaha
    [sprint] Veloz
    [pyramid] Pirâmide
    [heavy] Pesado
   *[grand] Grande
}
