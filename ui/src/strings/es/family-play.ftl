store-noun = { $variant ->
    [toguz] kazan
    [mangala] hazine
    [congkak] rumah
   *[other] almacén
}

tuzdyk = tuzdyk
family-store = { $who ->
    [you] { $target ->
        [0] Tu { store-noun }: { counters }
       *[other] Tu { store-noun }: { counters }, meta { $target }
    }
   *[name] { $target ->
        [0] { $name }, { store-noun }: { counters }
       *[other] { $name }, { store-noun }: { counters }, meta { $target }
    }
}
tuzdyk-name = { $who ->
    [you] Tu hoyo { $pit }: tuzdyk de { $holder }
   *[name] { $whose ->
        [you] { $name }, hoyo { $pit }: tu tuzdyk
       *[name] { $name }, hoyo { $pit }: tuzdyk de { $holder }
    }
}
pit-odd = { $place }, impar
pit-even = { $place }, par
pit-barred = { $place }, no se puede jugar: no alcanza para alimentar la fila vacía
pits-barred = { $sown ->
    [one] No se puede jugar el hoyo { $pits }: no alimenta la fila vacía.
   *[other] No se pueden jugar los hoyos { $pits }: no alimentan la fila vacía.
}
family-row = { $who ->
    [you] Tus hoyos, desde el 1: { $counts }. { $store }.
   *[name] { $name }, desde el hoyo 1: { $counts }. { $store }.
}

call-gain = +{ $count }
call-chain = ¡Cadena de { $chain }! +{ $count }
call-even = ¡Par! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Grand slam: sin captura
call-passed = Se salta
call-barred = No alcanza a alimentar
call-tuzdyk = ¡Tuzdyk!
call-tuzdyk-of = { $who ->
    [you] Tu tuzdyk
   *[name] Tuzdyk de { $name }
}
call-relay = ¡Relevo!
call-repetition = Posición repetida
call-majority = ¡Más de la mitad!
call-row-empty = { $variant ->
    [oware] Ninguna jugada alimenta
    [toguz] ¡Atsyrau!
    [mangala] La fila vacía toma el resto
   *[other] Una fila está vacía
}

skip-by-touch = Toca para saltar
skip-by-key = Clic o Espacio para saltar
skip-move = { $relays ->
    [0] { $how }
   *[other] Relevo { $relays } · { $how }
}

family-sowed = { $who ->
    [you] { $sown ->
        [one] Sembraste el hoyo { $pits }
       *[other] Sembraste los hoyos { $pits }
    }
   *[name] { $sown ->
        [one] { $name } sembró el hoyo { $pits }
       *[other] { $name } sembró los hoyos { $pits }
    }
}
sowed-into-store = { $sowed } hasta el { store-noun }: ¡turno extra!
sowed-chain = { $sowed }: ¡captura de { counters } en una cadena de { $chain } hoyos!
sowed-even = { $sowed }: ¡hoyo par y captura de { counters }!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed }: ¡tuzdyk en el hoyo { $landing }, con sus { counters }!
relay-count = { $relays ->
    [one] un relevo
   *[other] { $relays } relevos
}
sowed-relays = { $outcome ->
    [capture] { $sowed }, con { relay-count }: ¡captura de { counters }!
    [again] { $sowed }, con { relay-count }: ¡turno extra!
   *[none] { $sowed }, con { relay-count }.
}
lap-skipped = La vuelta saltó el hoyo { $pit }.
grand-slam = Un grand slam no captura nada.
fell-through = { $who ->
    [you] Tu tuzdyk se llevó { $count }.
   *[name] El tuzdyk de { $name } se llevó { $count }.
}
must-feed = { $who ->
    [you] Hay que alimentar tu fila vacía.
   *[name] Hay que alimentar la fila vacía de { $name }.
}
refused-barred = { $who ->
    [you] No se puede jugar el hoyo { $pit }. Hay que alimentar tu fila vacía, y este hoyo no llega.
   *[name] No se puede jugar el hoyo { $pit }. Hay que alimentar la fila vacía de { $name }, y este hoyo no llega.
}
refused-tuzdyk = { $who ->
    [you] Ese hoyo es tu tuzdyk. Cada bolita que cae en él va a tu kazan.
   *[name] Ese hoyo es el tuzdyk de { $name }. Cada bolita que cae en él va a su kazan.
}

family-lands-in-store = { $who ->
    [you] El hoyo { $pit } termina en tu { store-noun }.
   *[name] El hoyo { $pit } termina en el { store-noun } de { $name }.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] Tras { relay-count }, el hoyo { $pit } termina en tu { store-noun }.
       *[other] Tras { relay-count }, el hoyo { $pit } termina en tu hoyo { $landing }.
    }
   *[name] { $landing ->
        [0] Tras { relay-count }, el hoyo { $pit } termina en el { store-noun } de { $name }.
       *[other] Tras { relay-count }, el hoyo { $pit } termina en el hoyo { $landing } de { $name }.
    }
}
lands-in-tuzdyk = { $who ->
    [you] El hoyo { $pit } termina en tu tuzdyk.
   *[name] El hoyo { $pit } termina en el tuzdyk de { $name }.
}
lands-toll = { $who ->
    [you] Tu tuzdyk: +{ $count }.
   *[name] Tuzdyk de { $name }: +{ $count }.
}
lands-chain = ¡Una cadena captura { counters }!
lands-repeats = Repite una posición y pone fin a la partida.
lands-tuzdyk = ¡Gana un tuzdyk y { counters }!

ended-by-repetition = Se repitió la posición, así que cada cual se lleva su fila.
ended-by-majority = { $who ->
    [you] Tienes más de la mitad: { $held } de las { counters }.
   *[name] { $name } tiene más de la mitad: { $held } de las { counters }.
}
ended-board-empty = Cada { counter-singular } está en un { store-noun }: fin de la partida.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Tu fila está vacía y no se puede alimentar.
   *[name] La fila de { $name } está vacía y no se puede alimentar.
}
ended-by-atsyrau = { $who ->
    [you] Atsyrau: no tienes bolitas que mover.
   *[name] Atsyrau: { $name } no tiene bolitas que mover.
}
ended-swept = { $who ->
    [you] { $count ->
        [one] La { counter-singular } restante fue a tu { store-noun }.
       *[other] Las { counters } restantes fueron a tu { store-noun }.
    }
   *[name] { $count ->
        [one] La { counter-singular } restante fue al { store-noun } de { $name }.
       *[other] Las { counters } restantes fueron al { store-noun } de { $name }.
    }
}
ended-reverse-sweep = { $who ->
    [you] Tu fila está vacía, así que te llevas { counters-left } de la otra.
   *[name] { $name } tiene la fila vacía, así que se lleva { counters-left } de la otra.
}
counters-left = { $count ->
    [one] la { counter-singular } restante
   *[other] las { counters } restantes
}
