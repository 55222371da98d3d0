store-noun = { $variant ->
    [toguz] قازان
    [mangala] خزينة
    [congkak] بيت
   *[other] مخزن
}
tuzdyk = توزديك
family-store = { $who ->
    [you] في { $variant ->
        [toguz] قازانك
        [mangala] خزينتك
        [congkak] بيتك
       *[other] مخزنك
    }
   *[name] في { store-noun } { $name }
} { $target ->
    [0] رصيد من { counters }
   *[other] رصيد من { counters }، والهدف { $target }
}
tuzdyk-name = { $who ->
    [you] حفرتك { $pit }: توزديك { $holder }
   *[name] { $whose ->
        [you] { $name }، الحفرة { $pit }: توزديكك
       *[name] { $name }، الحفرة { $pit }: توزديك { $holder }
    }
}
pit-odd = { $place }، عدد فردي
pit-even = { $place }، عدد زوجي
pit-barred = { $place }، لا يمكن لعبها: لا تكفي لإطعام الصف الفارغ
pits-barred = { $sown ->
    [1] لا يمكن لعب الحفرة { $pits }: إنها لا تطعم الصف الفارغ.
    [2] لا يمكن لعب الحفرتين { $pits }: إنهما لا تطعمان الصف الفارغ.
   *[other] لا يمكن لعب الحفر { $pits }: إنها لا تطعم الصف الفارغ.
}
family-row = { $who ->
    [you] حفرك، بدءًا من الحفرة 1: { $counts }. { $store }.
   *[name] حفر { $name }، بدءًا من الحفرة 1: { $counts }. { $store }.
}
call-gain = +{ $count }
call-chain = سلسلة من { $chain }! +{ $count }
call-even = زوجي! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = اكتساح: لا يُؤخذ شيء
call-passed = تخطٍّ
call-barred = لا تكفي للإطعام
call-tuzdyk = توزديك!
call-tuzdyk-of = { $who ->
    [you] توزديكك
   *[name] توزديك { $name }
}
call-relay = تتابع!
call-repetition = تكرّرت الوضعية
call-majority = أكثر من النصف!
call-row-empty = { $variant ->
    [oware] لا نقلة تُطعم
    [toguz] أتسيراو!
    [mangala] الصف الفارغ يأخذ الباقي
   *[other] فرغ أحد الصفين
}
skip-by-touch = المس للتخطي
skip-by-key = نقرة أو مسافة للتخطي
skip-move = { $relays ->
    [0] { $how }
   *[other] التتابع { $relays } · { $how }
}
family-sowed = { $who ->
    [you] وزّعتَ { $sown ->
        [1] الحفرة
        [2] الحفرتين
       *[other] الحفر
    } { $pits }
   *[name] { $name }: توزيع { $sown ->
        [1] الحفرة
        [2] الحفرتين
       *[other] الحفر
    } { $pits }
}
sowed-into-store = { $sowed } حتى { $variant ->
    [toguz] القازان
    [mangala] الخزينة
    [congkak] البيت
   *[other] المخزن
}. دور إضافي!
sowed-chain = { $sowed }، مع أسر { counters } في سلسلة من { $chain ->
    [one] حفرة واحدة
    [two] حفرتين
    [few] { $chain } حفر
    [many] { $chain } حفرة
   *[other] { $chain } حفرة
}!
sowed-even = { $sowed }، فصارت حفرة زوجية، مع أسر { counters }!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed }، فصارت الحفرة { $landing } توزديك، مع أسر { counters }!
relay-count = { $relays ->
    [one] تتابع واحد
    [two] تتابعين
    [few] { $relays } تتابعات
    [many] { $relays } تتابعًا
   *[other] { $relays } تتابع
}
sowed-relays = { $outcome ->
    [capture] { $sowed }، مع { relay-count } وأسر { counters }!
    [again] { $sowed }، مع { relay-count }. دور إضافي!
   *[none] { $sowed }، مع { relay-count }.
}
lap-skipped = تخطّت اللفّة الحفرة { $pit }.
grand-slam = الاكتساح لا يأخذ شيئًا.
fell-through = { $who ->
    [you] أخذ توزديكك { $count }.
   *[name] أخذ توزديك { $name } ما عدده { $count }.
}
must-feed = { $who ->
    [you] يجب إطعام صفك الفارغ.
   *[name] يجب إطعام صف { $name } الفارغ.
}
refused-barred = { $who ->
    [you] لا يمكن لعب الحفرة { $pit }. صفك فارغ ويجب إطعامه، وهذه الحفرة لا تصل إليه.
   *[name] لا يمكن لعب الحفرة { $pit }. صف { $name } فارغ ويجب إطعامه، وهذه الحفرة لا تصل إليه.
}
refused-tuzdyk = { $who ->
    [you] هذه الحفرة توزديكك. كل كرة تسقط فيها تذهب إلى قازانك.
   *[name] هذه الحفرة توزديك { $name }. كل كرة تسقط فيها تذهب إلى قازان { $name }.
}
family-lands-in-store = { $who ->
    [you] الحفرة { $pit } تنتهي في { $variant ->
        [toguz] قازانك
        [mangala] خزينتك
        [congkak] بيتك
       *[other] مخزنك
    }.
   *[name] الحفرة { $pit } تنتهي في { store-noun } { $name }.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] بعد { relay-count }، تنتهي الحفرة { $pit } في { $variant ->
            [toguz] قازانك
            [mangala] خزينتك
            [congkak] بيتك
           *[other] مخزنك
        }.
       *[other] بعد { relay-count }، تنتهي الحفرة { $pit } في حفرتك { $landing }.
    }
   *[name] { $landing ->
        [0] بعد { relay-count }، تنتهي الحفرة { $pit } في { store-noun } { $name }.
       *[other] بعد { relay-count }، تنتهي الحفرة { $pit } في الحفرة { $landing } لدى { $name }.
    }
}
lands-in-tuzdyk = { $who ->
    [you] الحفرة { $pit } تنتهي في توزديكك.
   *[name] الحفرة { $pit } تنتهي في توزديك { $name }.
}
lands-toll = { $who ->
    [you] توزديكك: +{ $count }.
   *[name] توزديك { $name }: +{ $count }.
}
lands-chain = سلسلة تأسر { counters }!
lands-repeats = تكرّر وضعية سابقة، فتنتهي المباراة.
lands-tuzdyk = تكسب توزديك و{ counters }!
ended-by-repetition = تكرّرت الوضعية نفسها، فيأخذ كل لاعب ما في صفه.
ended-by-majority = { $who ->
    [you] لديك أكثر من النصف: { $held } من أصل { counters }.
   *[name] لدى { $name } أكثر من النصف: { $held } من أصل { counters }.
}
ended-board-empty = صارت كل { counter-singular } في { store-noun }، فانتهت المباراة.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] صفك فارغ ولا يمكن إطعامه.
   *[name] صف { $name } فارغ ولا يمكن إطعامه.
}
ended-by-atsyrau = { $who ->
    [you] أتسيراو: ليست لديك كرة تلعبها.
   *[name] أتسيراو: ليست لدى { $name } كرة للعب.
}
ended-swept = { $who ->
    [you] ذهب ما تبقّى، بمقدار { counters }، إلى { $variant ->
        [toguz] قازانك
        [mangala] خزينتك
        [congkak] بيتك
       *[other] مخزنك
    }.
   *[name] ذهب ما تبقّى، بمقدار { counters }، إلى { store-noun } { $name }.
}
ended-reverse-sweep = { $who ->
    [you] فرغ صفك، فتأخذ من الصف الآخر { counters-left }.
   *[name] فرغ صف { $name }، فيذهب إلى { $name } من الصف الآخر { counters-left }.
}
counters-left = ما تبقّى، بمقدار { counters }
