store-noun = { $variant ->
    [toguz] kazan
    [mangala] hazine
    [congkak] rumah
   *[other] grenier
}

tuzdyk = tuzdyk
family-store = { $who ->
    [you] { $target ->
        [0] Ton { store-noun } : { counters }
       *[other] Ton { store-noun } : { counters }, objectif { $target }
    }
   *[name] { $target ->
        [0] { $name }, { store-noun } : { counters }
       *[other] { $name }, { store-noun } : { counters }, objectif { $target }
    }
}
tuzdyk-name = { $who ->
    [you] Ton trou { $pit } : tuzdyk de { $holder }
   *[name] { $whose ->
        [you] { $name }, trou { $pit } : ton tuzdyk
       *[name] { $name }, trou { $pit } : tuzdyk de { $holder }
    }
}
pit-odd = { $place }, impair
pit-even = { $place }, pair
pit-barred = { $place }, injouable : trop peu pour nourrir le camp vide
pits-barred = { $sown ->
    [one] Le trou { $pits } est injouable : il ne nourrit pas le camp vide.
   *[other] Les trous { $pits } sont injouables : ils ne nourrissent pas le camp vide.
}
family-row = { $who ->
    [you] Tes trous, depuis le trou 1 : { $counts }. { $store }.
   *[name] { $name }, depuis le trou 1 : { $counts }. { $store }.
}

call-gain = +{ $count }
call-chain = Chaîne de { $chain } ! +{ $count }
call-even = Pair ! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Grand chelem : aucune prise
call-passed = Sauté
call-barred = Trop peu pour nourrir
call-tuzdyk = Tuzdyk !
call-tuzdyk-of = { $who ->
    [you] Ton tuzdyk
   *[name] Tuzdyk de { $name }
}
call-relay = Relais !
call-repetition = Position répétée
call-majority = Plus de la moitié !
call-row-empty = { $variant ->
    [oware] Impossible de nourrir
    [toguz] Atsyrau !
    [mangala] Le camp vide prend le reste
   *[other] Un camp est vide
}

skip-by-touch = Touche : passer
skip-by-key = Clic ou Espace : passer
skip-move = { $relays ->
    [0] { $how }
   *[other] Relais { $relays } · { $how }
}

family-sowed = { $who ->
    [you] { $sown ->
        [one] Tu as semé le trou { $pits }
       *[other] Tu as semé les trous { $pits }
    }
   *[name] { $sown ->
        [one] { $name } a semé le trou { $pits }
       *[other] { $name } a semé les trous { $pits }
    }
}
sowed-into-store = { $sowed } jusqu’au { store-noun } : tour bonus !
sowed-chain = { $sowed } et pris { counters } en chaîne, sur { $chain } trous !
sowed-even = { $sowed }, rendu un trou pair et pris { counters } !
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed } et fait un tuzdyk du trou { $landing }, avec ses { counters } !
relay-count = { $relays ->
    [one] un relais
   *[other] { $relays } relais
}
sowed-relays = { $outcome ->
    [capture] { $sowed }, avec { relay-count }, et pris { counters } !
    [again] { $sowed }, avec { relay-count } : tour bonus !
   *[none] { $sowed }, avec { relay-count }.
}
lap-skipped = Le trou { $pit } a été sauté.
grand-slam = Un grand chelem ne prend rien.
fell-through = { $who ->
    [you] Ton tuzdyk en a pris { $count }.
   *[name] { $name } en a pris { $count } avec son tuzdyk.
}
must-feed = { $who ->
    [you] Ton camp vide doit être nourri.
   *[name] { $name } n’a plus rien : il faut nourrir son camp.
}
refused-barred = { $who ->
    [you] Le trou { $pit } est injouable. Ton camp vide doit être nourri, et ce trou ne l’atteint pas.
   *[name] Le trou { $pit } est injouable. { $name } n’a plus rien : il faut nourrir son camp, et ce trou ne l’atteint pas.
}
refused-tuzdyk = { $who ->
    [you] Ce trou est ton tuzdyk. Toute boule qui y tombe va dans ton kazan.
   *[name] { $name } a fait de ce trou son tuzdyk. Toute boule qui y tombe va dans son kazan.
}

family-lands-in-store = { $who ->
    [you] Le trou { $pit } finit dans ton { store-noun }.
   *[name] Le trou { $pit } finit chez { $name }, au { store-noun }.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] Après { relay-count }, le trou { $pit } finit dans ton { store-noun }.
       *[other] Après { relay-count }, le trou { $pit } finit dans ton trou { $landing }.
    }
   *[name] { $landing ->
        [0] Après { relay-count }, le trou { $pit } finit chez { $name }, au { store-noun }.
       *[other] Après { relay-count }, le trou { $pit } finit chez { $name }, au trou { $landing }.
    }
}
lands-in-tuzdyk = { $who ->
    [you] Le trou { $pit } finit dans ton tuzdyk.
   *[name] Le trou { $pit } finit dans le tuzdyk de { $name }.
}
lands-toll = { $who ->
    [you] Ton tuzdyk : +{ $count }.
   *[name] Tuzdyk de { $name } : +{ $count }.
}
lands-chain = Une chaîne capture { counters } !
lands-repeats = Il répète une position, ce qui termine la partie.
lands-tuzdyk = Il gagne un tuzdyk et { counters } !

ended-by-repetition = La même position est revenue : chacun ramasse son camp.
ended-by-majority = { $who ->
    [you] Tu as plus de la moitié : { $held } sur { counters }.
   *[name] { $name } a plus de la moitié : { $held } sur { counters }.
}
ended-board-empty = Chaque { counter-singular } est dans un { store-noun } : la partie est finie.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Ton camp est vide et ne peut pas être nourri.
   *[name] { $name } n’a plus rien, et son camp ne peut pas être nourri.
}
ended-by-atsyrau = { $who ->
    [you] Atsyrau : tu n’as plus de boule à jouer.
   *[name] Atsyrau : { $name } n’a plus de boule à jouer.
}
ended-swept = { $who ->
    [you] Le reste ({ counters }) va dans ton { store-noun }.
   *[name] { $name } met le reste ({ counters }) dans son { store-noun }.
}
ended-reverse-sweep = { $who ->
    [you] Ton camp est vide : tu prends { counters-left } dans l’autre camp.
   *[name] { $name } n’a plus rien, et prend donc { counters-left } dans l’autre camp.
}
counters-left = { $count ->
    [one] ce qui reste ({ counters })
   *[other] les { counters } qui restent
}
