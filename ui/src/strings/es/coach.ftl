coach = Entrenador
course = El curso: llevas { $learned } de { $count }
course-next = Otra lección
course-begin = Empezar el curso
course-continue = Seguir con el curso
course-done = Aprendida
mistakes-practise = Repasa tus errores
mistakes-due = { $count ->
    [one] Te espera una posición
   *[other] Te esperan { $count } posiciones
}
mistakes-none = Analiza una partida tuya y sus errores volverán aquí como retos.
mistakes-wait-minutes = { $count ->
    [one] Tu próximo repaso es en un minuto.
   *[other] Tu próximo repaso es en { $count } minutos.
}
mistakes-wait-hours = { $count ->
    [one] Tu próximo repaso es en una hora.
   *[other] Tu próximo repaso es en { $count } horas.
}
mistakes-wait-days = { $count ->
    [one] Tu próximo repaso es en un día.
   *[other] Tu próximo repaso es en { $count } días.
}

practice-game = { $game }.
course-position = Posición { $number } de { $count }.
course-go-on = Bien. Busca la siguiente jugada.
course-learned = ¡Lección aprendida!
mistake-title = De tu partida
mistakes-left = { $count ->
    [0] La última por ahora.
   *[other] { $count } más después de esta.
}
mistake-task = En tu partida sembraste aquí el hoyo { $pit }. Busca algo mejor.
mistake-mended = Eso es mucho mejor que el hoyo { $pit }.
practice-answer = La respuesta es el hoyo { $pit }. Siémbralo y mira por qué.
practice-right = ¡Eso es!
practice-checking = Pepper está revisando esa jugada…
practice-wrong = Esa no
practice-better = Hay una jugada mejor.
practice-leads-to = Esta lleva a { standing }.
practice-next = Seguir
practice-skip = Saltar

progress = Tu progreso
progress-about = Puntuación, precisión y tu error más común
progress-rating = Puntuación en { name-of-variant }
progress-rating-about = { $count ->
    [one] La fuerza a la que jugarías de igual a igual con Pepper. Con una sola partida, es aproximada.
   *[other] La fuerza a la que jugarías de igual a igual con Pepper. Era { $first } en la primera de estas { $count } partidas.
}
progress-no-rating = Termina una partida contra Pepper sin deshacer ni pistas y tendrás puntuación.
progress-accuracy = Precisión
progress-accuracy-about = { $count ->
    [one] Cuánto se acercaron tus jugadas a las mejores en la única partida que analizaste.
   *[other] Cuánto se acercaron tus jugadas a las mejores. En { $count } partidas analizadas, el promedio es { $mean }.
}
progress-no-review = Analiza una partida tuya para ver tu precisión y tu error más común.
progress-commonest = Tu error más común
progress-times = { $games ->
    [one] { $times ->
        [one] Una vez, en tu única partida analizada.
       *[other] { $times } veces, en tu única partida analizada.
    }
   *[other] { $times ->
        [one] Una vez, en tus últimas { $games } partidas analizadas.
       *[other] { $times } veces, en tus últimas { $games } partidas analizadas.
    }
}
progress-practise = Practicar
progress-lesson = Ver la lección
name-of-habit = { $cause ->
    [leavesSeeds] Dejar semillas frente a un hoyo vacío
    [allowsCapture] Permitir una captura
    [ignoresThreat] No ver una amenaza
    [greedyCapture] Una captura que cuesta más de lo que da
    [losesSeeds] Perder semillas unos turnos después
    [allowsFreeTurns] Permitir varios turnos extra seguidos
    [givesFreeTurns] Dar turnos extra poco después
    [allowsTarget] Dejar que tu rival llegue a la meta
    [missesWin] No ver una victoria inmediata
    [missesCapture] No ver una captura
    [capturesFewer] No preparar capturas
    [missesFreeTurns] No ver turnos extra
    [earnsFewerTurns] No preparar turnos extra
    [wrongOrder] Turnos extra en mal orden
    [spoilsFreeTurn] Arruinar tu propio turno extra
    [banksFewer] Terminar el turno antes de tiempo
    [feedsRival] Alimentar a tu rival
    [feedsLater] Tener que alimentar a tu rival
    [breaksHoard] Soltar lo acumulado
    [letsRivalHoard] Dejar que tu rival acumule
    [runsDry] Vaciar tu fila
    [emptiesRow] Vaciar tu fila antes de tiempo
    [rivalRunsOut] Dejar que tu rival vacíe antes su fila
    [grandSlam] Un grand slam que no captura nada
    [allowsTuzdyk] Permitir un tuzdyk
    [missesTuzdyk] No ver un tuzdyk
    [repeats] Repetir una posición
    [allowsRepetition] Permitir una repetición
   *[missesRepetition] No ver una repetición
}
