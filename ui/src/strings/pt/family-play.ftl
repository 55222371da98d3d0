store-noun = { $variant ->
    [toguz] kazan
    [mangala] hazine
    [congkak] rumah
   *[other] depósito
}
tuzdyk = tuzdyk
family-store = { $who ->
    [you] { $target ->
        [0] Seu { store-noun }: { counters }
       *[other] Seu { store-noun }: { counters }, meta { $target }
    }
   *[name] { $target ->
        [0] { $name }, { store-noun }: { counters }
       *[other] { $name }, { store-noun }: { counters }, meta { $target }
    }
}
tuzdyk-name = { $who ->
    [you] Sua casa { $pit }: tuzdyk de { $holder }
   *[name] { $whose ->
        [you] { $name }, casa { $pit }: seu tuzdyk
       *[name] { $name }, casa { $pit }: tuzdyk de { $holder }
    }
}
pit-odd = { $place }, ímpar
pit-even = { $place }, par
pit-barred = { $place }, não pode ser jogada: tem poucas para alimentar a fileira vazia
pits-barred = { $sown ->
    [one] A casa { $pits } não pode ser jogada: não alimenta a fileira vazia.
   *[other] As casas { $pits } não podem ser jogadas: não alimentam a fileira vazia.
}
family-row = { $who ->
    [you] Suas casas, a partir da 1: { $counts }. { $store }.
   *[name] { $name }, a partir da casa 1: { $counts }. { $store }.
}
call-gain = +{ $count }
call-chain = Cadeia de { $chain }! +{ $count }
call-even = Par! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Grand slam: não leva nada
call-passed = Saltada
call-barred = Poucas para alimentar
call-tuzdyk = Tuzdyk!
call-tuzdyk-of = { $who ->
    [you] Seu tuzdyk
   *[name] Tuzdyk de { $name }
}
call-relay = Cascata!
call-repetition = Posição repetida
call-majority = Mais da metade!
call-row-empty = { $variant ->
    [oware] Nenhuma jogada alimenta
    [toguz] Atsyrau!
    [mangala] A fileira vazia leva o resto
   *[other] Uma fileira está vazia
}
skip-by-touch = Toque: pular
skip-by-key = Clique ou Espaço: pular
skip-move = { $relays ->
    [0] { $how }
   *[other] Cascata { $relays } · { $how }
}
family-sowed = { $who ->
    [you] Você
   *[name] { $name }
} semeou { $sown ->
    [one] a casa { $pits }
   *[other] as casas { $pits }
}
sowed-into-store = { $sowed } até o { store-noun }: jogada extra!
sowed-chain = { $sowed } e capturou { counters } numa cadeia de { $chain } casas!
sowed-even = { $sowed }, deixou uma casa par e capturou { counters }!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed } e ganhou a casa { $landing } como tuzdyk, com { counters }!
relay-count = { $relays ->
    [one] uma cascata
   *[other] { $relays } cascatas
}
sowed-relays = { $outcome ->
    [capture] { $sowed }, com { relay-count }, e capturou { counters }!
    [again] { $sowed }, com { relay-count }: jogada extra!
   *[none] { $sowed }, com { relay-count }.
}
lap-skipped = A volta saltou a casa { $pit }.
grand-slam = Um grand slam não leva nada.
fell-through = { $who ->
    [you] Seu tuzdyk levou { $count }.
   *[name] O tuzdyk de { $name } levou { $count }.
}
must-feed = { $who ->
    [you] Sua fileira vazia tem de ser alimentada.
   *[name] A fileira vazia de { $name } tem de ser alimentada.
}
refused-barred = { $who ->
    [you] A casa { $pit } não pode ser jogada. Sua fileira vazia tem de ser alimentada, e esta casa não chega lá.
   *[name] A casa { $pit } não pode ser jogada. A fileira vazia de { $name } tem de ser alimentada, e esta casa não chega lá.
}
refused-tuzdyk = { $who ->
    [you] Essa casa é o seu tuzdyk. Cada bola que cai nela vai para o seu kazan.
   *[name] Essa casa é o tuzdyk de { $name }. Cada bola que cai nela vai para o kazan de { $name }.
}
family-lands-in-store = { $who ->
    [you] A casa { $pit } termina no seu { store-noun }.
   *[name] A casa { $pit } termina no { store-noun } de { $name }.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] Após { relay-count }, a casa { $pit } termina no seu { store-noun }.
       *[other] Após { relay-count }, a casa { $pit } termina na sua casa { $landing }.
    }
   *[name] { $landing ->
        [0] Após { relay-count }, a casa { $pit } termina no { store-noun } de { $name }.
       *[other] Após { relay-count }, a casa { $pit } termina na casa { $landing } de { $name }.
    }
}
lands-in-tuzdyk = { $who ->
    [you] A casa { $pit } termina no seu tuzdyk.
   *[name] A casa { $pit } termina no tuzdyk de { $name }.
}
lands-toll = { $who ->
    [you] Seu tuzdyk: +{ $count }.
   *[name] Tuzdyk de { $name }: +{ $count }.
}
lands-chain = Uma cadeia captura { counters }!
lands-repeats = Repete uma posição, o que encerra a partida.
lands-tuzdyk = Ganha um tuzdyk e { counters }!
ended-by-repetition = A posição se repetiu, e cada um fica com a própria fileira.
ended-by-majority = { $who ->
    [you] Você tem mais da metade: { $held } das { counters }.
   *[name] { $name } tem mais da metade: { $held } das { counters }.
}
ended-board-empty = Cada { counter-singular } está num { store-noun }, e a partida termina.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Sua fileira está vazia e não pode ser alimentada.
   *[name] A fileira de { $name } está vazia e não pode ser alimentada.
}
ended-by-atsyrau = { $who ->
    [you] Atsyrau: você não tem bolas para jogar.
   *[name] Atsyrau: { $name } não tem bolas para jogar.
}
ended-swept = { $count ->
    [one] A { counter-singular } restante foi
   *[other] As { counters } restantes foram
} para { $who ->
    [you] o seu { store-noun }.
   *[name] o { store-noun } de { $name }.
}
ended-reverse-sweep = { $who ->
    [you] Você esvaziou sua fileira, e leva { counters-left } na outra.
   *[name] { $name } tem a fileira vazia, e leva { counters-left } na outra.
}
counters-left = { $count ->
    [one] a { counter-singular } restante
   *[other] as { counters } restantes
}
