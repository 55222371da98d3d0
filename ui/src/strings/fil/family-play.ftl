store-noun = { $variant ->
    [toguz] kazan
    [mangala] hazine
    [congkak] ulo
   *[other] imbakan
}

tuzdyk = tuzdyk
family-store = { $who ->
    [you] { $target ->
        [0] Iyong { store-noun }: { counters }
       *[other] Iyong { store-noun }: { counters }, target { $target }
    }
   *[name] { $target ->
        [0] { $name }, { store-noun }: { counters }
       *[other] { $name }, { store-noun }: { counters }, target { $target }
    }
}
tuzdyk-name = { $who ->
    [you] Iyong bahay { $pit }: tuzdyk ni { $holder }
   *[name] { $whose ->
        [you] { $name }, bahay { $pit }: tuzdyk mo
       *[name] { $name }, bahay { $pit }: tuzdyk ni { $holder }
    }
}
pit-odd = { $place }, odd
pit-even = { $place }, even
pit-barred = { $place }, hindi puwede: kulang para mabigyan ang ubos na hanay
pits-barred = Hindi puwede ang bahay { $pits }: hindi mabibigyan ang ubos na hanay.
family-row = { $who ->
    [you] Mga bahay mo, mula bahay 1: { $counts }. { $store }.
   *[name] { $name }, mula bahay 1: { $counts }. { $store }.
}

call-gain = +{ $count }
call-chain = Kadena ng { $chain }! +{ $count }
call-even = Even! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Grand slam: walang kain
call-passed = Nilaktawan
call-barred = Kulang para makapagbigay
call-tuzdyk = Tuzdyk!
call-tuzdyk-of = { $who ->
    [you] Tuzdyk mo
   *[name] Tuzdyk ni { $name }
}
call-relay = Dugtong!
call-repetition = Naulit ang posisyon
call-majority = Higit sa kalahati!
call-row-empty = { $variant ->
    [oware] Walang tirang makapagbibigay
    [toguz] Atsyrau!
    [mangala] Sa naubusan ang lahat ng natira
   *[other] May ubos nang hanay
}

skip-by-touch = I-tap: laktaw
skip-by-key = Click o Space: laktaw
skip-move = { $relays ->
    [0] { $how }
   *[other] Dugtong { $relays } · { $how }
}

family-sowed = { $who ->
    [you] Inihasik mo ang bahay { $pits }
   *[name] Inihasik ni { $name } ang bahay { $pits }
}
sowed-into-store = { $sowed } hanggang { store-noun }: libreng tira!
sowed-chain = { $sowed } at nakakain ng { counters } sa kadena ng { $chain ->
    [one] { $chain } bahay
   *[other] { $chain } na bahay
}!
sowed-even = { $sowed }, naging even ang isang bahay, at nakakain ng { counters }!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed } at nakuha ang bahay { $landing } bilang tuzdyk, pati ang { counters } nito!
relay-count = { $relays ->
    [one] { $relays } dugtong
   *[other] { $relays } na dugtong
}
sowed-relays = { $outcome ->
    [capture] { $sowed }, may { relay-count }, at nakakain ng { counters }!
    [again] { $sowed }, may { relay-count }: libreng tira!
   *[none] { $sowed }, may { relay-count }.
}
lap-skipped = Nilaktawan sa ikot ang bahay { $pit }.
grand-slam = Walang kain ang grand slam.
fell-through = { $who ->
    [you] Nakakuha ng { $count } ang tuzdyk mo.
   *[name] Nakakuha ng { $count } ang tuzdyk ni { $name }.
}
must-feed = { $who ->
    [you] Dapat bigyan ang ubos mong hanay.
   *[name] Dapat bigyan ang ubos na hanay ni { $name }.
}
refused-barred = { $who ->
    [you] Hindi puwede ang bahay { $pit }. Ubos ang hanay mo at dapat bigyan, at hindi abot ang bahay na ito.
   *[name] Hindi puwede ang bahay { $pit }. Ubos ang hanay ni { $name } at dapat bigyan, at hindi abot ang bahay na ito.
}
refused-tuzdyk = { $who ->
    [you] Tuzdyk mo ang bahay na iyan. Sa kazan mo napupunta ang bawat bolang mahulog diyan.
   *[name] Tuzdyk ni { $name } ang bahay na iyan. Sa kazan niya napupunta ang bawat bolang mahulog diyan.
}

family-lands-in-store = { $who ->
    [you] Sa iyong { store-noun } matatapos ang bahay { $pit }.
   *[name] Sa { store-noun } ni { $name } matatapos ang bahay { $pit }.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] Pagkatapos ng { relay-count }, sa iyong { store-noun } hihinto ang bahay { $pit }.
       *[other] Pagkatapos ng { relay-count }, sa bahay { $landing } mo hihinto ang bahay { $pit }.
    }
   *[name] { $landing ->
        [0] Pagkatapos ng { relay-count }, sa { store-noun } ni { $name } hihinto ang bahay { $pit }.
       *[other] Pagkatapos ng { relay-count }, sa bahay { $landing } ni { $name } hihinto ang bahay { $pit }.
    }
}
lands-in-tuzdyk = { $who ->
    [you] Sa tuzdyk mo matatapos ang bahay { $pit }.
   *[name] Sa tuzdyk ni { $name } matatapos ang bahay { $pit }.
}
lands-toll = { $who ->
    [you] Tuzdyk mo: +{ $count }.
   *[name] Tuzdyk ni { $name }: +{ $count }.
}
lands-chain = Kakain ng { counters } ang kadena!
lands-repeats = Uulitin nito ang isang posisyon, kaya matatapos ang laro.
lands-tuzdyk = Makakakuha ito ng tuzdyk at { counters }!

ended-by-repetition = Naulit ang posisyon, kaya kukunin ng bawat isa ang sariling hanay.
ended-by-majority = { $who ->
    [you] Higit sa kalahati ang sa iyo: { $held } sa { counters }.
   *[name] Higit sa kalahati ang kay { $name }: { $held } sa { counters }.
}
ended-board-empty = Nasa mga { store-noun } na ang lahat ng { counter-singular }, kaya tapos na ang laro.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Ubos ang hanay mo at hindi ito mabibigyan.
   *[name] Ubos ang hanay ni { $name } at hindi ito mabibigyan.
}
ended-by-atsyrau = { $who ->
    [you] Atsyrau: wala ka nang bolang maihahasik.
   *[name] Atsyrau: wala nang bolang maihahasik si { $name }.
}
ended-swept = { $who ->
    [you] Napunta sa iyong { store-noun } ang natirang { counters }.
   *[name] Napunta sa { store-noun } ni { $name } ang natirang { counters }.
}
ended-reverse-sweep = { $who ->
    [you] Ubos ang hanay mo, kaya iyo ang { counters-left } sa kabilang hanay.
   *[name] Ubos ang hanay ni { $name }, kaya kanya ang { counters-left } sa kabilang hanay.
}
counters-left = natirang { counters }
