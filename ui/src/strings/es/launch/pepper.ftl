pepper-greets = ¡Hola! ¿Jugamos?
pepper-greets-sungka = ¡Qué puñados! ¿Una carrera?
pepper-greets-solved = Aquí juego a la perfección.
pepper-greets-unsolved = Aquí hasta yo puedo fallar.
pepper-idle = { $variant ->
    [0] Tómate tu tiempo.
    [1] Qué bonita partida.
   *[2] A ver qué haces…
}
pepper-thinking = { $variant ->
    [0] Déjame ver…
    [1] Mmm, contando…
   *[2] Un momento…
}
pepper-admires = { $variant ->
    [0] ¡Bien contado!
    [1] ¡Justo en el blanco!
   *[2] ¡Vamos, otra vez!
}
pepper-surprised = { $variant ->
    [0] ¡Uy, qué buen ojo!
    [1] ¡Las estaba guardando!
   *[2] ¡Qué captura!
}
pepper-pleased = { $variant ->
    [0] Yo te las cuido.
    [1] Perdón, no me resistí.
   *[2] Una cosechita para mí.
}
pepper-won = { $variant ->
    [0] ¡Buena partida! ¿Otra?
    [1] Qué divertido. ¿Otra?
   *[2] La próxima me ganas.
}
pepper-lost = { $variant ->
    [0] ¡Qué bien jugaste!
    [1] ¡Te la ganaste!
   *[2] ¡Bravo! ¿Una más?
}
pepper-tied = ¡Empate perfecto!
