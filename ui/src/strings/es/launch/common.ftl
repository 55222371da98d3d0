app-name = Mancala
you = Tú
pepper = Pepper
seeds = { $count ->
    [one] { $count } semilla
   *[other] { $count } semillas
}
pearls = { $count ->
    [one] { $count } perla
   *[other] { $count } perlas
}
counters = { $count ->
    [one] { $count } { counter-singular }
   *[other] { $count } { counter-plural }
}
counter-singular = { $counters ->
    [pearls] perla
    [nickernuts] semilla
    [balls] bolita
    [stones] piedra
    [marbles] canica
    [shells] caracola
   *[seeds] semilla
}
counter-plural = { $counters ->
    [pearls] perlas
    [nickernuts] semillas
    [balls] bolitas
    [stones] piedras
    [marbles] canicas
    [shells] caracolas
   *[seeds] semillas
}
back = Atrás
close = Cerrar
cancel = Cancelar
dismiss = Descartar

name-of-level = { $level ->
    [gentle] Suave
    [steady] Firme
    [sharp] Astuta
   *[master] Maestra
}

name-of-strength = Fuerza { $strength }

name-of-variant = { $variant ->
    [kalah] Clásico
    [kalah-empty] Clásico
    [rivals] Rivales
    [oware] Oware
    [toguz] Toguz Kumalak
    [avalanche] Avalancha
    [congkak] Congkak
   *[mangala] Mangala
}
name-of-board = { $board ->
    [sungka] Sungka
    [kalaha] Kalaha
    [sprint] Exprés
    [pyramid] Pirámide
    [heavy] Denso
   *[grand] Grande
}
