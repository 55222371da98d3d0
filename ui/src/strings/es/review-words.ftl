south = Sur
north = Norte
rival-gone = Un exjugador
pepper-at-level = Pepper ({ name-of-level })
pepper-at-strength = Pepper (fuerza { $strength })
rules-kalah = Clásico
rules-kalah-empty = Clásico, con capturas en vacío
rules-rivals = Rivales
rules-mangala = Mangala
rules-oware = Oware
rules-toguz = Toguz Kumalak
rules-avalanche = Avalancha
rules-congkak = Congkak
rules-board = Rivales: { name-of-board }

forfeit-resigned = { $you ->
    [loser] Te rendiste y ganó { $winner }.
    [winner] { $loser } se rindió y ganaste.
   *[neither] { $loser } se rindió y ganó { $winner }.
}
forfeit-timeout = { $you ->
    [loser] Te quedaste sin tiempo y ganó { $winner }.
    [winner] { $loser } se quedó sin tiempo y ganaste.
   *[neither] { $loser } se quedó sin tiempo y ganó { $winner }.
}
forfeit-unexplained = { $you ->
    [winner] El registro te da la victoria.
   *[other] El registro da la victoria a { $winner }.
}

standing = { $standing ->
    [winBy] una victoria por { $lead }
    [lossBy] una derrota por { $lead }
    [win] una victoria
    [loss] una derrota
    [tie] un empate
    [ahead] una ventaja aproximada de { $lead }
    [behind] una desventaja aproximada de { $lead }
   *[level] una partida igualada
}
outcome-win = Gana
outcome-tie = Empata
outcome-loss = Pierde

turn-goes-on = El turno sigue, pero ninguna jugada lo compensa.
the-better = { $best ->
    [0] la mejor jugada
   *[other] el hoyo { $best }
}
the-better-first = { $best ->
    [0] La mejor jugada
   *[other] El hoyo { $best }
}
run-of-pits = { $sown ->
    [one] el hoyo { $first }
   *[other] { $sown } jugadas seguidas, empezando por el hoyo { $first }
}
cause-leavesSeeds = { $you ->
    [rival] Esto deja { counters } frente a tu hoyo vacío { $facing }, y tu hoyo { $pit } puede capturar.
   *[other] Esto deja { counters } frente al hoyo vacío { $facing } de { $rival }, y su hoyo { $pit } puede capturar.
}
cause-allowsCapture = { $you ->
    [rival] Esto te deja capturar { counters } con { run-of-pits }.
   *[other] Esto deja que { $rival } capture { counters } con { run-of-pits }.
}
cause-allowsFreeTurns = { $you ->
    [rival] Esto te da { $turns } turnos extra seguidos, empezando por el hoyo { $first }.
   *[other] Esto da a { $rival } { $turns } turnos extra seguidos, empezando por el hoyo { $first }.
}
cause-allowsTarget = { $you ->
    [rival] Esto te deja llegar a { $seeds } y ganar, con { run-of-pits }.
   *[other] Esto deja que { $rival } llegue a { $seeds } y gane, con { run-of-pits }.
}
cause-runsDry = { $you ->
    [mover] Después tu fila se vacía y { $rival } se lleva el resto: { counters }.
    [rival] Después la fila de { $mover } se vacía y te llevas el resto: { counters }.
   *[neither] Después la fila de { $mover } se vacía y { $rival } se lleva el resto: { counters }.
}
cause-missesCapture = Esto deja pasar una captura de { counters } con { run-of-pits }.
cause-missesFreeTurns = { $turns ->
    [one] Esto deja pasar un turno extra con el hoyo { $first }.
   *[other] Esto deja pasar { $turns } turnos extra seguidos, empezando por el hoyo { $first }.
}
cause-missesWin = Esto deja pasar una victoria inmediata con { run-of-pits }.
cause-repeats = Esto repite una posición, lo que termina la partida.
cause-allowsRepetition = { $you ->
    [rival] Esto te deja terminar la partida por repetición, con { run-of-pits }.
   *[other] Esto deja que { $rival } termine la partida por repetición, con { run-of-pits }.
}
cause-missesRepetition = Esto deja pasar la ocasión de terminar por repetición, con { run-of-pits }.
cause-grandSlam = Es un grand slam, así que no captura nada.
cause-allowsTuzdyk = { $you ->
    [mover] Esto deja que { $rival } haga un tuzdyk en tu hoyo { $pit }.
    [rival] Esto te deja hacer un tuzdyk en el hoyo { $pit } de { $mover }.
   *[neither] Esto deja que { $rival } haga un tuzdyk en el hoyo { $pit } de { $mover }.
}
cause-missesTuzdyk = { $you ->
    [rival] Esto deja pasar un tuzdyk en tu hoyo { $pit }, al que lleva { the-better }.
   *[other] Esto deja pasar un tuzdyk en el hoyo { $pit } de { $rival }, al que lleva { the-better }.
}
cause-rivalRunsOut = { $you ->
    [mover] Después { $rival } vacía su fila y se lleva lo que te queda: { counters }.
    [rival] Después tu fila se vacía y te llevas lo que le queda a { $mover }: { counters }.
   *[neither] Después { $rival } vacía su fila y se lleva lo que le queda a { $mover }: { counters }.
}
cause-banksFewer = Este turno solo suma { counters }. { the-better-first } inicia uno que suma { $otherwise }.
cause-greedyCapture = { $you ->
    [rival] Esto captura { counters }, pero te deja capturar { $lost }.
   *[other] Esto captura { counters }, pero deja que { $rival } capture { $lost }.
}
cause-ignoresThreat = { $you ->
    [rival] Tu hoyo { $pit } amenazaba con capturar. Esto no lo impide, y puedes llevarte { counters }.
   *[other] El hoyo { $pit } de { $rival } amenazaba con capturar. Esto no lo impide, y { $rival } puede llevarse { counters }.
}
cause-wrongOrder = Los turnos extra van en mal orden. Empezar por el hoyo { $first } da { $otherwise }, y esto solo { $turns }.
cause-spoilsFreeTurn = El hoyo { $pit } tenía las justas para un turno extra, y esto lo llena de más.
cause-feedsRival = { $you ->
    [rival] Este turno regala { counters } a tu fila. { fed-otherwise }
   *[other] Este turno regala { counters } a la fila de { $rival }. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } no regala ninguna.
   *[other] { the-better-first } solo regala { $otherwise }.
}
cause-breaksHoard = { $you ->
    [rival] Te quedaban pocas, y este turno te entrega { counters }. { the-better-first } no regala ninguna.
   *[other] A { $rival } le quedaban pocas, y este turno le entrega { counters }. { the-better-first } no regala ninguna.
}
cause-emptiesRow = { $you ->
    [mover] Después tu fila se vacía antes de tiempo y { $rival } se lleva el resto: { counters }.
    [rival] Después la fila de { $mover } se vacía antes de tiempo y te llevas el resto: { counters }.
   *[neither] Después la fila de { $mover } se vacía antes de tiempo y { $rival } se lleva el resto: { counters }.
}

after-the-better = { $otherwise ->
    [0] Con { the-better }, nada.
   *[other] Con { the-better }, { $otherwise }.
}
cause-losesSeeds = { $you ->
    [rival] En los próximos turnos puedes capturar { counters }. { after-the-better }
   *[other] En los próximos turnos { $rival } puede capturar { counters }. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] { the-better-first } lleva a capturar { $otherwise } en pocos turnos. Esto, ninguna.
   *[other] { the-better-first } lleva a capturar { $otherwise } en pocos turnos. Esto, solo { $seeds }.
}
cause-earnsFewerTurns = { $turns ->
    [0] { the-better-first } prepara { $otherwise } turnos extra. Esto, ninguno.
   *[other] { the-better-first } prepara { $otherwise } turnos extra. Esto, solo { $turns }.
}
cause-givesFreeTurns = { $you ->
    [rival] En los próximos turnos puedes lograr { $turns } turnos extra. { after-the-better }
   *[other] En los próximos turnos { $rival } puede lograr { $turns } turnos extra. { after-the-better }
}
cause-letsRivalHoard = { $you ->
    [rival] Esto te deja acumular: tus próximos turnos { few-counters } en la fila de { $mover }. { after-the-better }
    [mover] Esto deja que { $rival } acumule: sus próximas respuestas { few-counters } en tu fila. { after-the-better }
   *[neither] Esto deja que { $rival } acumule: sus próximas respuestas { few-counters } en la fila de { $mover }. { after-the-better }
}
few-counters = { $seeds ->
    [0] no siembran nada
   *[other] solo siembran { counters }
}
cause-feedsLater = { $you ->
    [rival] Aun con el mejor juego, { $mover } pronto regala { counters } a tu fila. { after-the-better }
    [mover] Aun con el mejor juego, pronto regalas { counters } a la fila de { $rival }. { after-the-better }
   *[neither] Aun con el mejor juego, { $mover } pronto regala { counters } a la fila de { $rival }. { after-the-better }
}

try-again = Reintentar
sound-after-all = Mirándolo bien, el hoyo { $pit } sí era bueno.
show-me = Muéstrame
