store-noun = { $variant ->
    [mangala] қазына
    [congkak] румах
   *[other] қазан
}
tuzdyk = тұздық
family-store = { $who ->
    [you] { $target ->
        [0] Сенің жағыңдағы { store-noun }: { counters }
       *[other] Сенің жағыңдағы { store-noun }: { counters }, меже { $target }
    }
   *[name] { $target ->
        [0] { $name }, { store-noun }: { counters }
       *[other] { $name }, { store-noun }: { counters }, меже { $target }
    }
}
tuzdyk-name = { $who ->
    [you] Сенің { $pit }-отауың: { $holder } алған тұздық
   *[name] { $whose ->
        [you] { $name }, { $pit }-отау: сенің тұздығың
       *[name] { $name }, { $pit }-отау: { $holder } алған тұздық
    }
}
pit-odd = { $place }, тақ
pit-even = { $place }, жұп
pit-barred = { $place }, жүруге болмайды: дәні бос қатарға жетпейді
pits-barred = { $pits }-отаудан жүруге болмайды: дәні бос қатарға жетпейді.
family-row = { $who ->
    [you] Отауларың, 1-отаудан бастап: { $counts }. { $store }.
   *[name] { $name }, 1-отаудан бастап: { $counts }. { $store }.
}
call-gain = +{ $count }
call-chain = { $chain } отау тізбегі! +{ $count }
call-even = Жұп! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Сыпыра ұту: олжа жоқ
call-passed = Аттап өтті
call-barred = Дәні жетпейді
call-tuzdyk = Тұздық!
call-tuzdyk-of = { $who ->
    [you] Сенің тұздығың
   *[name] { $name } тұздығы
}
call-relay = Эстафета!
call-repetition = Позиция қайталанды
call-majority = Жартысынан көп!
call-row-empty = { $variant ->
    [oware] Дән берер жүріс жоқ
    [toguz] Атсырау!
    [mangala] Бос қатар қалғанын алады
   *[other] Қатар босады
}
skip-by-touch = Өткізу үшін түрт
skip-by-key = Өткізу: шерту не Бос орын
skip-move = { $relays ->
    [0] { $how }
   *[other] { $relays }-эстафета · { $how }
}
family-sowed = { $who ->
    [you] { $pits }-отаудан жүрдің
   *[name] { $name } { $pits }-отаудан жүрді
}
sowed-into-store = { $sowed }, соңғысы { $variant ->
    [mangala] қазынаға
    [congkak] румахқа
   *[other] қазанға
} түсті: қосымша жүріс!
sowed-chain = { $sowed }: { $chain } отау тізбегінен олжа — { counters }!
sowed-even = { $sowed }: отау жұп болды, олжа — { counters }!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed }: { $landing }-отау тұздық болды, олжа — { counters }!
relay-count = { $relays } эстафета
sowed-relays = { $outcome ->
    [capture] { $sowed }: { relay-count }, олжа — { counters }!
    [again] { $sowed }: { relay-count } және қосымша жүріс!
   *[none] { $sowed }: { relay-count }.
}
lap-skipped = Айналым { $pit }-отауды аттап өтті.
grand-slam = Сыпыра ұтуда ештеңе алынбайды.
fell-through = { $who ->
    [you] Тұздығыңа { $count } құмалақ түсті.
   *[name] { $name } тұздығына { $count } құмалақ түсті.
}
must-feed = { $who ->
    [you] Бос қатарыңа дән берілуі керек.
   *[name] { $name } қатары бос, оған дән беру керек.
}
refused-barred = { $who ->
    [you] { $pit }-отаудан жүруге болмайды. Бос қатарыңа дән берілуі керек, ал бұл отау оған жетпейді.
   *[name] { $pit }-отаудан жүруге болмайды. { $name } қатары бос, оған дән беру керек, ал бұл отау жетпейді.
}
refused-tuzdyk = { $who ->
    [you] Бұл отау — сенің тұздығың. Оған түскен әр құмалақ қазаныңа барады.
   *[name] Бұл отау — { $name } алған тұздық. Оған түскен әр құмалақ соның қазанына барады.
}
family-lands-in-store = { $who ->
    [you] { $pit }-отау { $variant ->
        [mangala] қазынаңда
        [congkak] румахыңда
       *[other] қазаныңда
    } бітеді.
   *[name] { $pit }-отау { $name } { $variant ->
        [mangala] қазынасында
        [congkak] румахында
       *[other] қазанында
    } бітеді.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] { $relays } эстафетадан кейін { family-lands-in-store }
       *[other] { $relays } эстафетадан кейін { $pit }-отау сенің { $landing }-отауыңда бітеді.
    }
   *[name] { $landing ->
        [0] { $relays } эстафетадан кейін { family-lands-in-store }
       *[other] { $relays } эстафетадан кейін { $pit }-отау { $name } жағындағы { $landing }-отауда бітеді.
    }
}
lands-in-tuzdyk = { $who ->
    [you] { $pit }-отау тұздығыңда бітеді.
   *[name] { $pit }-отау { $name } тұздығында бітеді.
}
lands-toll = { $who ->
    [you] Тұздығың: +{ $count }.
   *[name] { $name } тұздығы: +{ $count }.
}
lands-chain = Тізбек олжасы — { counters }!
lands-repeats = Позиция қайталанып, ойын бітеді.
lands-tuzdyk = Тұздық пен { counters } алынады!
ended-by-repetition = Позиция қайталанды, әркім өз қатарындағыны алады.
ended-by-majority = { $who ->
    [you] Жартысынан көбі сенде: { counters } ішінен { $held }.
   *[name] { $name } жартысынан көбін жинады: { counters } ішінен { $held }.
}
ended-board-empty = Барлық { counter-singular } { $variant ->
    [mangala] қазынаға
    [congkak] румахқа
   *[other] қазанға
} түсті, ойын бітті.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Қатарың бос, оған дән беру мүмкін емес.
   *[name] { $name } қатары бос, оған дән беру мүмкін емес.
}
ended-by-atsyrau = { $who ->
    [you] Атсырау: сенде жүретін құмалақ жоқ.
   *[name] Атсырау: { $name } жағында жүретін құмалақ жоқ.
}
ended-swept = { $who ->
    [you] Қалған { counters } { $variant ->
        [mangala] қазынаңа
        [congkak] румахыңа
       *[other] қазаныңа
    } түсті.
   *[name] Қалған { counters } { $name } { $variant ->
        [mangala] қазынасына
        [congkak] румахына
       *[other] қазанына
    } түсті.
}
ended-reverse-sweep = { $who ->
    [you] Қатарың босады, екінші қатарда { counters-left } саған өтеді.
   *[name] { $name } қатары босады, екінші қатарда { counters-left } соған өтеді.
}
counters-left = қалған { counters }
