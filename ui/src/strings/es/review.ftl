review-leave = Salir del análisis
versus = { $south } vs. { $north }
file-games = Partidas de este archivo
file-game = Partida { $number } de { $count }

graph = Quién iba mejor, jugada a jugada
proved = Exacto
estimate = Estimado
review-starting = Mirando cada jugada…
review-working = Calculando… { $count } de { $length }
review-done = { $count } de { $length } con cálculo exacto
review-judging = Evaluando… { $count } de { $length }
review-estimated = Cada veredicto es una estimación
move-of = { $at ->
    [0] Antes de la primera jugada.
   *[other] Jugada { $at } de { $length }.
}
before-move = Antes de la jugada { $number }.
move-number = Jugada { $number }
move-listed = { $verdict ->
    [best] Jugada { $number }, { $name }, hoyo { $pit }: la mejor
    [good] Jugada { $number }, { $name }, hoyo { $pit }: buena
    [inaccuracy] Jugada { $number }, { $name }, hoyo { $pit }: imprecisión
    [mistake] Jugada { $number }, { $name }, hoyo { $pit }: error
   *[blunder] Jugada { $number }, { $name }, hoyo { $pit }: error grave
}
step-back = Jugada anterior
step-forward = Jugada siguiente
replay = Reproducir
pause = Pausa
key-step = ← →
key-step-does = En un análisis, la jugada anterior o siguiente
key-fault = ↑ ↓
key-fault-does = En un análisis, el error anterior o siguiente

turned = Todo cambió en la jugada { $number }
turned-probably = Parece que cambió en la jugada { $number }
turned-how = { $who ->
    [you] Con el hoyo { $pit }, pasaste de { best-standing } a { standing }.
   *[name] Con el hoyo { $pit }, { $name } pasó de { best-standing } a { standing }.
}
turned-here = Aquí cambió la partida.
turned-here-probably = Parece que aquí cambió la partida.
never-turned = Ninguna jugada cambió el resultado
from-the-start = { $who ->
    [you] Desde el inicio, el mejor juego te daba { best-standing }.
   *[name] Desde el inicio, el mejor juego daba a { $name } { best-standing }.
}
no-turn-found = No se halló un momento decisivo
lesson-title = { $who ->
    [you] Tu lección: jugada { $number }
   *[name] Lección de { $name }: jugada { $number }
}
lesson-sowed = { $lost ->
    [win] { lesson-pit }, y se escapó la victoria.
    [tie] { lesson-pit }, y se escapó el empate.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] Sembraste el hoyo { $pit }
   *[name] { $name } sembró el hoyo { $pit }
}
remedy-escapes = Sembrar el hoyo { $best }, el amenazado, lo habría impedido.
remedy-spoils = Sembrar el hoyo { $best } lo habría impedido, al llenar más { spoiled-pit }.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] tu hoyo { $pit }
       *[other] el hoyo { $pit } de { $mover }
    }
   *[rival] { $you ->
        [rival] tu hoyo { $pit }
       *[other] el hoyo { $pit } de { $rival }
    }
}
remedy-losesFewer = { $seeds ->
    [0] Tras el hoyo { $best }, la mejor respuesta no captura nada.
   *[other] Tras el hoyo { $best }, la mejor respuesta solo captura { $seeds }.
}
remedy-givesFewerTurns = { $turns ->
    [0] Tras el hoyo { $best }, la mejor respuesta no logra ninguno.
   *[other] Tras el hoyo { $best }, la mejor respuesta solo logra { $turns }.
}
remedy-opening = Es difícil de prever, así que memoriza esta apertura: se juega el hoyo { $best }.
lesson-guide = En la guía
finest-move = { $who ->
    [you] Tu mejor jugada fue la { $number }
   *[name] La mejor jugada de { $name } fue la { $number }
}
finest-here = { $who ->
    [you] Tu mejor jugada de la partida.
   *[name] La mejor jugada de { $name } en la partida.
}
only-move = Ninguna otra servía.
tally-accuracy = Precisión
tally-inaccuracy = Imprecisiones
tally-mistake = Errores
tally-blunder = Graves

move-title = { $who ->
    [you] { $verdict ->
        [best] Tu hoyo { $pit }: la mejor jugada
        [good] Tu hoyo { $pit }: buena jugada
        [inaccuracy] Tu hoyo { $pit }: imprecisión
        [mistake] Tu hoyo { $pit }: error
       *[blunder] Tu hoyo { $pit }: error grave
    }
   *[name] { $verdict ->
        [best] { $name }, hoyo { $pit }: la mejor jugada
        [good] { $name }, hoyo { $pit }: buena jugada
        [inaccuracy] { $name }, hoyo { $pit }: imprecisión
        [mistake] { $name }, hoyo { $pit }: error
       *[blunder] { $name }, hoyo { $pit }: error grave
    }
}
move-best = Con el mejor juego, lleva a { standing }.
move-numbers = Lleva a { standing }; el hoyo { $best }, a { best-standing }.
move-unexplained = El hoyo { $best } era mejor, sin una razón sencilla. Compara las variantes.
move-keeps = Sigue siendo { standing }, pero el hoyo { $best } parece mejor.
line-better = Mejor: hoyo { $pit }
line-played = Lo jugado
line-refuted = Mejor réplica
line-step = Siembra { $made } de { $length } en esta variante.

best-standing = { $bestStanding ->
    [winBy] una victoria por { $bestLead }
    [lossBy] una derrota por { $bestLead }
    [win] una victoria
    [loss] una derrota
    [tie] un empate
    [ahead] una ventaja aproximada de { $bestLead }
    [behind] una desventaja aproximada de { $bestLead }
   *[level] una partida igualada
}

to-game = A la partida
next-mistake = Próximo error
retry-count = Error { $number } de { $count }
retry-task = Busca algo mejor
retry-sowed = { $who ->
    [you] En la partida sembraste el hoyo { $pit }.
   *[name] En la partida, { $name } sembró el hoyo { $pit }.
}
retry-task-text = { $outcome ->
    [1] Aquí se puede ganar.
    [0] Se puede empatar.
    [lead] Otro hoyo es mucho mejor.
   *[unsure] Otro hoyo parece mejor.
}
retry-found = ¡Eso es!
retry-found-text = { $outcome ->
    [1] El hoyo { $tried } conserva la victoria.
    [0] El hoyo { $tried } mantiene el empate.
    [lead] El hoyo { $tried } es buena jugada.
   *[unsure] El hoyo { $tried } parece bueno.
}
retry-missed = Esa no
retry-missed-text = { $outcome ->
    [1] El hoyo { $tried } deja escapar la victoria.
    [0] El hoyo { $tried } pierde.
    [lead] El hoyo { $tried } cede demasiado.
   *[unsure] El hoyo { $tried } parece flojo.
}
show-why = ¿Por qué?
explore = Explorar
explore-title = { $who ->
    [you] Qué te da cada hoyo
   *[name] Qué da cada hoyo a { $name }
}
explore-turn = Mejor turno entero:
explore-turn-so-far = Mejor turno por ahora:
explore-pit = Hoyo { $pit }
explore-note = Con el mejor juego; ≈ es una estimación. Siembra por ambos lados.
play-on = Seguir
play-on-about = { $who ->
    [you] Juega tu lado desde esta posición contra Pepper. No cuenta en tus estadísticas.
   *[name] Juega contra Pepper con el lado al que le toca. No cuenta en tus estadísticas.
}
play-on-level = Nivel de Pepper
play-on-master = Hace la mejor jugada, demostrada, siempre que puede calcular la partida a tiempo.
play-on-start = Jugar
play-on-says = Solo es práctica: esta no cuenta.
flip = Girar el tablero
this-game = Registro y opciones
