home = Inicio
undo = Deshacer
hint = Pista
tutorial = Tutorial
new-game = Nueva
mode-review = Análisis
see-lesson = Ver la lección
other-boards = Tableros
to-classic = Jugar Clásico

abandon-title = ¿Abandonar esta partida?
abandon-text = No ha terminado y no podrás volver a ella.
abandon-yes = Empezar otra
abandon-no = Seguir jugando

first-turn = { $who ->
    [you] Te toca. Elige uno de tus hoyos dorados para sembrar.
   *[name] Empieza { $name }.
}
first-goal = Gana quien junte más semillas en su almacén. Elige un hoyo dorado.
turn = { $who ->
    [you] Te toca.
   *[name] Juega { $name }.
}
thinking = { $name } está pensando…
game-over = La partida terminó.
sowed-pit = { $who ->
    [you] { $freeTurns ->
        [0] Sembraste el hoyo { $pits }.
       *[other] Sembraste el hoyo { $pits } hasta el almacén: ¡turno extra!
    }
   *[name] { $freeTurns ->
        [0] { $name } sembró el hoyo { $pits }.
       *[other] { $name } sembró el hoyo { $pits } hasta el almacén: ¡turno extra!
    }
}
sowed-pits = { $who ->
    [you] { $freeTurns ->
        [0] Sembraste los hoyos { $pits }.
        [one] Sembraste los hoyos { $pits }, con un turno extra.
       *[other] Sembraste los hoyos { $pits }, con { $freeTurns } turnos extra.
    }
   *[name] { $freeTurns ->
        [0] { $name } sembró los hoyos { $pits }.
        [one] { $name } sembró los hoyos { $pits }, con un turno extra.
       *[other] { $name } sembró los hoyos { $pits }, con { $freeTurns } turnos extra.
    }
}
sowed-and-captured = { $who ->
    [you] { $sown ->
        [one] ¡Sembraste el hoyo { $pits } y capturaste { counters }!
       *[other] ¡Sembraste los hoyos { $pits } y capturaste { counters }!
    }
   *[name] { $sown ->
        [one] ¡{ $name } sembró el hoyo { $pits } y capturó { counters }!
       *[other] ¡{ $name } sembró los hoyos { $pits } y capturó { counters }!
    }
}
banked-lone = Sin nada enfrente, la captura es de solo { counters }.
skipped = { $who ->
    [you] No tienes { counter-plural } y pierdes el turno.
   *[name] { $name } no tiene { counter-plural } y pierde el turno.
}

lands-in-store = { $who ->
    [you] El hoyo { $pit } termina en tu almacén.
   *[name] El hoyo { $pit } termina en el almacén de { $name }.
}
lands-in-pit = { $who ->
    [you] El hoyo { $pit } termina en tu hoyo { $landing }.
   *[name] El hoyo { $pit } termina en el hoyo { $landing } de { $name }.
}
lands-free-turn = ¡Turno extra!
lands-capture = ¡Captura { counters }!
lands-ends = Pone fin a la partida.

hint-searching = Buscando una pista…
hint-found = { $reason ->
    [free_turn] Pista: el hoyo { $pit } da un turno extra.
    [capture] Pista: el hoyo { $pit } captura.
   *[strongest] Pista: el hoyo { $pit } parece el mejor.
}
hint-proved = { $outcome ->
    [win] Si sigues jugando bien, ganarás.
    [tie] Si sigues jugando bien, no puedes perder.
   *[loss] Desde aquí necesitarás algo de suerte.
}

end-row-empty = { $who ->
    [you] Tu fila está vacía: fin de la partida.
   *[name] La fila de { $name } está vacía: fin de la partida.
}
end-swept = { $who ->
    [you] { $count ->
        [one] La { counter-singular } restante fue a tu almacén.
       *[other] Las { counters } restantes fueron a tu almacén.
    }
   *[name] { $count ->
        [one] La { counter-singular } restante fue al almacén de { $name }.
       *[other] Las { counters } restantes fueron al almacén de { $name }.
    }
}
end-target = { $who ->
    [you] { $left ->
        [0] Llegaste a la meta de { $target }.
        [one] Llegaste a la meta de { $target }; la última { counter-singular } queda en el tablero.
       *[other] Llegaste a la meta de { $target }; quedan { $left } { counter-plural } en el tablero.
    }
   *[name] { $left ->
        [0] { $name } llegó a la meta de { $target }.
        [one] { $name } llegó a la meta de { $target }; la última { counter-singular } queda en el tablero.
       *[other] { $name } llegó a la meta de { $target }; quedan { $left } { counter-plural } en el tablero.
    }
}
end-board-empty = Todas las { counter-plural } están en los almacenes y nadie llegó a la meta.
end-repetition = Se repitió la posición: fin de la partida.
score-win = { $who ->
    [you] Ganas { $high } a { $low }.
   *[name] Gana { $name }, { $high } a { $low }.
}
score-tie = Empate, { $count } a { $count }.
verdict-win = { $who ->
    [you] ¡Ganaste!
   *[name] Gana { $name }
}
verdict-tie = Empate

games-waiting = { $count ->
    [one] Te espera una partida
   *[other] Te esperan { $count } partidas
}

notice-restored = Tus datos estaban dañados. Se apartaron y se usa la última copia buena.
notice-lost = Tus datos estaban dañados y no había copia buena. Se apartaron; empiezas de cero.
notice-newer = Tus datos son de una versión más nueva de Mancala y siguen intactos. No se guardará nada hasta que actualices.
notice-setAside = Mancala no pudo leer { $parts }. Eso se apartó; lo demás se conserva.
notice-unreadable = Tus datos no se pudieron leer y siguen intactos, así que no se guarda nada.
notice-playersUnreadable = Esta versión no puede leer la lista de jugadores. Estas son las partidas del primero.
notice-notSaved = No se pudo guardar tu partida, pero puedes seguir jugando.
notice-otherCopy = Mancala ya está abierto. Lo que juegues en esta ventana no se guarda.
search-failed-download = Mancala no pudo descargar lo que necesita para pensar. Revisa tu conexión.
search-failed-crash = Mancala dejó de pensar de golpe. Puede que falte memoria en este dispositivo.
search-retry = Reintentar
trouble-full = El almacenamiento del dispositivo está lleno.
trouble-forbidden = Mancala no tiene permiso para usar su carpeta.
trouble-noStore = Este navegador no deja que Mancala guarde nada.
trouble-inTheWay = Algo en la carpeta de Mancala lo impide.

part-classic = tu partida de Clásico
part-rivals = tu partida de Rivales
part-oware = tu partida de Oware
part-toguz = tu partida de Toguz Kumalak
part-mangala = tu partida de Mangala
part-avalanche = tu partida de Avalancha
part-congkak = tu partida de Congkak
part-boss = tu partida contra un jefe
part-twoPlayers = tu partida de dos jugadores
part-byMessage = una partida por mensaje
part-tutorial = tu avance en el tutorial
part-study = la partida en análisis
part-comments = los comentarios y las otras partidas del registro en análisis
part-puzzle = un reto en curso
part-statistics = parte de tus estadísticas
part-invitations = algunas de tus partidas con amigos
part-bossStars = algunas de tus estrellas de jefes
part-puzzles = parte de tu progreso en los retos
part-practice = parte de tu práctica
part-history = lo último de tu historial
part-mode = qué modo estaba abierto
part-settings = algunos de tus ajustes
part-household = la lista de jugadores
part-other = una entrada desconocida de tus datos

error-notYourTurn = No es tu turno.
error-illegalMove = No se puede hacer esa jugada.
error-noGame = Esa partida ya no está.
error-playingOnline = No hay análisis hasta que termine tu partida en línea.
error-badInput = Esa opción no está disponible.
error-notALink = Eso no es un código ni un enlace de partida. Un código tiene doce dígitos.
error-damagedLink = Ese enlace está dañado. Pide que te lo envíen otra vez, completo.
error-newerLink = Ese enlace necesita una versión más nueva de Mancala.
error-storage = No funcionó: no se pudo cambiar el almacenamiento del dispositivo. Puede estar lleno o ser de solo lectura.
error-notLoaded = No se pudo cargar esta partida. Vuelve a abrir la app.
error-noSheet = No se pudo cargar. Revisa tu conexión e inténtalo de nuevo.
error-unknown = No funcionó. Inténtalo de nuevo.
