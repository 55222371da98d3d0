store-noun = { $variant ->
    [toguz] казан
    [mangala] хазине
    [congkak] румах
   *[other] амбар
}
tuzdyk = туздык
family-store = { $who ->
    [you] { $variant ->
        [mangala] Ваша
       *[other] Ваш
    }
   *[name] { $name },
} { store-noun }: { $target ->
    [0] { counters }
   *[other] { counters }, цель { $target }
}
tuzdyk-name = { $who ->
    [you] Ваша лунка { $pit }: туздык, им владеет { $holder }
   *[name] { $whose ->
        [you] { $name }, лунка { $pit }: ваш туздык
       *[name] { $name }, лунка { $pit }: туздык, им владеет { $holder }
    }
}
pit-odd = { $place }, нечет
pit-even = { $place }, чёт
pit-barred = { $place }, ходить нельзя: не хватит, чтобы накормить пустой ряд
pits-barred = { $sown ->
    [1] Из лунки { $pits } ходить нельзя: она не кормит пустой ряд.
   *[other] Из лунок { $pits } ходить нельзя: они не кормят пустой ряд.
}
family-row = { $who ->
    [you] Ваши лунки, с первой: { $counts }. { $store }.
   *[name] { $name }, с первой лунки: { $counts }. { $store }.
}
call-gain = +{ $count }
call-chain = Цепочка из { $chain }! +{ $count }
call-even = Чёт! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Большой шлем: без захвата
call-passed = Мимо
call-barred = Не хватит накормить
call-tuzdyk = Туздык!
call-tuzdyk-of = { $who ->
    [you] Ваш туздык
   *[name] Туздык: { $name }
}
call-relay = Пересев!
call-repetition = Позиция повторилась
call-majority = Больше половины!
call-row-empty = { $variant ->
    [oware] Накормить нечем
    [toguz] Атсырау!
    [mangala] Пустой ряд берёт остаток
   *[other] Ряд опустел
}
skip-by-touch = Промотать
skip-by-key = Промотать: клик или пробел
skip-move = { $relays ->
    [0] { $how }
   *[other] Пересев { $relays } · { $how }
}
family-sowed = { $who ->
    [you] Вы сеете
   *[name] { $name } сеет
} из { $sown ->
    [1] лунки
   *[other] лунок
} { $pits }
sowed-into-store = { $sowed } и прямо в { store-noun }: ещё ход!
sowed-chain = { $sowed }. Захват цепочкой из { $chain } лунок: { counters }!
sowed-even = { $sowed }. Чёт! Захват: { counters }!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed }. Взят туздык в лунке { $landing } и с ним { counters }!
relay-count = { $relays ->
    [1] пересевом
    [one] { $relays } пересевом
    [few] { $relays } пересевами
   *[many] { $relays } пересевами
}
sowed-relays = { $outcome ->
    [capture] { $sowed } с { relay-count }. Захват: { counters }!
    [again] { $sowed } с { relay-count }: ещё ход!
   *[none] { $sowed } с { relay-count }.
}
lap-skipped = На круге лунка { $pit } пропущена.
grand-slam = Большой шлем ничего не берёт.
fell-through = { $who ->
    [you] Ваш туздык собрал { $count }.
   *[name] { $name } берёт с туздыка { $count }.
}
must-feed = { $who ->
    [you] Ваш ряд пуст, вас обязаны накормить.
   *[name] { $name } без зёрен: надо накормить.
}
refused-barred = { $who ->
    [you] Из лунки { $pit } ходить нельзя. Ваш ряд пуст, его надо накормить, а она не достаёт.
   *[name] Из лунки { $pit } ходить нельзя. { $name } без зёрен: надо накормить, а она не достаёт.
}
refused-tuzdyk = { $who ->
    [you] Это ваш туздык. Каждый упавший в него кумалак идёт в ваш казан.
   *[name] Это туздык. Каждый упавший в него кумалак забирает в свой казан { $name }.
}
family-lands-in-store = { $who ->
    [you] Лунка { $pit } ведёт к вам в { store-noun }.
   *[name] Лунка { $pit } ведёт в { store-noun } ({ $name }).
}
lands-after-relays = Лунка { $pit } с { relay-count } ведёт { $who ->
    [you] { $landing ->
        [0] к вам в { store-noun }.
       *[other] в вашу лунку { $landing }.
    }
   *[name] { $landing ->
        [0] в { store-noun } ({ $name }).
       *[other] в лунку { $landing } ({ $name }).
    }
}
lands-in-tuzdyk = { $who ->
    [you] Лунка { $pit } ведёт в ваш туздык.
   *[name] Лунка { $pit } ведёт в туздык ({ $name }).
}
lands-toll = { $who ->
    [you] Ваш туздык: +{ $count }.
   *[name] Туздык ({ $name }): +{ $count }.
}
lands-chain = Захват цепочкой: { counters }!
lands-repeats = Позиция повторится, и партия закончится.
lands-tuzdyk = Будет туздык и с ним { counters }!
ended-by-repetition = Позиция повторилась, каждый забирает свой ряд.
ended-by-majority = { $who ->
    [you] У вас больше половины { counter-plural }: { $held } из { $count }.
   *[name] { $name } набирает больше половины { counter-plural }: { $held } из { $count }.
}
ended-board-empty = В лунках больше нет { counter-plural }, партия окончена.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Ваш ряд пуст, и накормить его нечем.
   *[name] { $name } без зёрен, и накормить нечем.
}
ended-by-atsyrau = { $who ->
    [you] Атсырау: вам нечем ходить.
   *[name] Атсырау: { $name } без кумалаков.
}
ended-swept = { $who ->
    [you] Остаток, { counters }, идёт к вам в { store-noun }.
   *[name] Остаток, { counters }, забирает в { store-noun } { $name }.
}
ended-reverse-sweep = { $who ->
    [you] Ваш ряд пуст, и вы забираете из другого ряда { counters-left }.
   *[name] { $name } с пустым рядом и забирает из другого ряда { counters-left }.
}
counters-left = остаток: { counters }
