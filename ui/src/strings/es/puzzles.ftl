puzzles-all = Todos los retos
puzzles-solved = Resueltos: { $solved } de { $all }
puzzle-game = { $variant ->
    [oware] Oware
    [toguz] Toguz
    [mangala] Mangala
   *[other] Clásico, Rivales
}
puzzles-rated = Retos para ti
puzzle-rating = Puntuación { $rating }
puzzle-rating-now = Tu puntuación en retos es { $rating }.
puzzle-number = Reto { $number }
puzzle-daily = Reto diario
daily-solve = Jugar
daily-again = Repetir
daily-done = Resuelto. Mañana habrá otro.
daily-stale = Este reto era de un día anterior, así que no suma a tu racha.
streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}
streak-and-best = { streak } · récord { $best }

grade-starter = Para empezar
grade-easy = Fácil
grade-medium = Medio
grade-tricky = Difícil
grade-hard = Experto
puzzle-theme = Tema
theme-all = Todos
theme-chain = Cadenas
theme-capture = Capturas
theme-defence = Defensa
theme-lap = Vueltas
theme-race = Carreras
theme-sweep = Barridas
theme-tuzdyk = Tuzdyks
theme-chain-point = Una cadena de turnos extra.
theme-capture-point = La captura lo decide.
theme-defence-point = Amenaza frenada.
theme-lap-point = Una vuelta entera al tablero.
theme-race-point = La carrera hasta el final.
theme-sweep-point = { $variant ->
    [oware] Su fila se vacía y las semillas restantes son tuyas.
    [toguz] Ella queda en atsyrau y las bolitas restantes son tuyas.
   *[other] Tu fila se vacía primero y las piedras restantes son tuyas.
}
theme-tuzdyk-point = El tuzdyk lo decide.

puzzle-task = { $found ->
    [0] { $goal ->
        [win] Solo una jugada gana. Búscala.
       *[other] Solo una jugada salva el empate. Búscala.
    }
   *[other] { $left ->
        [one] ¡Bien! Falta una jugada.
       *[other] ¡Bien! Faltan { $left } jugadas.
    }
}
puzzle-solved = ¡Resuelto!
puzzle-shown = Esa es la solución.
puzzle-holds = { $goal ->
    [win] Desde aquí ganas con el mejor juego.
   *[other] Desde aquí mantienes el empate.
}
puzzle-ended = { $goal ->
    [win] Ganas.
   *[other] Salvas el empate.
}
puzzle-wrong = Esa no
puzzle-says-solving = Con calma. Yo defiendo.
puzzle-says-wrong = ¡Para eso tengo respuesta!
puzzle-says-solved = No pude hacer nada.
puzzle-next = Otro
puzzle-skip = Saltar
puzzle-refuted = Con el mejor juego es { standing }.
