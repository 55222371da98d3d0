store-noun = { $variant ->
    [toguz] kazan
    [congkak] rumah
   *[other] hazine
}

tuzdyk = tuzdık
family-store = { $who ->
    [you] { $target ->
        [0] Sen, { store-noun }: { counters }
       *[other] Sen, { store-noun }: { counters }, hedef { $target }
    }
   *[name] { $target ->
        [0] { $name }, { store-noun }: { counters }
       *[other] { $name }, { store-noun }: { counters }, hedef { $target }
    }
}
tuzdyk-name = { $who ->
    [you] Senin { $pit }. kuyun: tuzdık, sahibi { $holder }
   *[name] { $whose ->
        [you] { $name }, { $pit }. kuyu: senin tuzdığın
       *[name] { $name }, { $pit }. kuyu: tuzdık, sahibi { $holder }
    }
}
pit-odd = { $place }, tek
pit-even = { $place }, çift
pit-barred = { $place }, oynanamaz: boş tarafı beslemeye yetmiyor
pits-barred = { $sown ->
    [one] { $pits }. kuyu oynanamaz: boş tarafı beslemiyor.
   *[other] { $pits }. kuyular oynanamaz: boş tarafı beslemiyorlar.
}
family-row = { $who ->
    [you] Kuyuların, ilkinden başlayarak: { $counts }. { $store }.
   *[name] { $name }, ilk kuyudan başlayarak: { $counts }. { $store }.
}

call-gain = +{ $count }
call-chain = { $chain } kuyuluk zincir! +{ $count }
call-even = Çift! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Tam vurgun: kazanç yok
call-passed = Atlandı
call-barred = Beslemeye yetmez
call-tuzdyk = Tuzdık!
call-tuzdyk-of = { $who ->
    [you] Senin tuzdığın
   *[name] Tuzdık: { $name }
}
call-relay = Aktarma!
call-repetition = Yine aynı konum
call-majority = Yarıdan fazla!
call-row-empty = { $variant ->
    [oware] Besleyecek hamle yok
    [toguz] Atsırau!
    [mangala] Boşalan bölge kalanı alır
   *[other] Bir taraf boşaldı
}

skip-by-touch = Dokun, atla
skip-by-key = Atla: tık ya da Boşluk
skip-move = { $relays ->
    [0] { $how }
   *[other] Aktarma { $relays } · { $how }
}

family-sowed = { $who ->
    [you] { $sown ->
        [one] { $pits }. kuyuyu dağıttın
       *[other] { $pits }. kuyuları dağıttın
    }
   *[name] { $sown ->
        [one] { $name } { $pits }. kuyuyu dağıttı
       *[other] { $name } { $pits }. kuyuları dağıttı
    }
}
sowed-into-store = { $sowed }; { $variant ->
    [toguz] kazanda
    [congkak] rumahta
   *[other] hazinede
} bitti: ek hamle!
sowed-chain = { $sowed }; { $chain } kuyuluk zincirle { counters } alındı!
sowed-even = { $sowed }; bir kuyu çift oldu ve { counters } alındı!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed }; { $landing }. kuyu tuzdık oldu ve { counters } alındı!
relay-count = { $relays } aktarma
sowed-relays = { $outcome ->
    [capture] { $sowed }; { relay-count } ile { counters } alındı!
    [again] { $sowed }; { relay-count } ile ek hamle!
   *[none] { $sowed }; { relay-count } oldu.
}
lap-skipped = Turda { $pit }. kuyu atlandı.
grand-slam = Tam vurgun hiçbir şey almaz.
fell-through = { $who ->
    [you] Tuzdığın { $count } tane aldı.
   *[name] { $name } tuzdığıyla { $count } tane aldı.
}
must-feed = { $who ->
    [you] Tarafın boş, beslenmeli.
   *[name] { $name } tarafı boş, beslenmeli.
}
refused-barred = { $who ->
    [you] { $pit }. kuyu oynanamaz. Tarafın boş ve beslenmeli, ama bu kuyu oraya ulaşmıyor.
   *[name] { $pit }. kuyu oynanamaz. { $name } tarafı boş ve beslenmeli, ama bu kuyu oraya ulaşmıyor.
}
refused-tuzdyk = { $who ->
    [you] Burası senin tuzdığın. İçine düşen her kumalak kazanına gider.
   *[name] Bu tuzdığın sahibi { $name }. İçine düşen her kumalak onun kazanına gider.
}

family-lands-in-store = { $who ->
    [you] { $pit }. kuyu { $variant ->
        [toguz] kazanında
        [congkak] rumahında
       *[other] hazinende
    } biter.
   *[name] { $pit }. kuyu, { $name } tarafındaki { $variant ->
        [toguz] kazanda
        [congkak] rumahta
       *[other] hazinede
    } biter.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] { $pit }. kuyu, { relay-count } ile { $variant ->
            [congkak] rumahında
           *[other] hazinende
        } biter.
       *[other] { $pit }. kuyu, { relay-count } ile senin { $landing }. kuyunda biter.
    }
   *[name] { $landing ->
        [0] { $pit }. kuyu, { relay-count } ile { $name } tarafındaki { $variant ->
            [congkak] rumahta
           *[other] hazinede
        } biter.
       *[other] { $pit }. kuyu, { relay-count } ile { $name } tarafındaki { $landing }. kuyuda biter.
    }
}
lands-in-tuzdyk = { $who ->
    [you] { $pit }. kuyu tuzdığında biter.
   *[name] { $pit }. kuyu, sahibi { $name } olan tuzdıkta biter.
}
lands-toll = { $who ->
    [you] Tuzdığın: +{ $count }.
   *[name] { $name }, tuzdık: +{ $count }.
}
lands-chain = Zincirle { counters } kapar!
lands-repeats = Bir konumu tekrarlar ve oyunu bitirir.
lands-tuzdyk = Bir tuzdık ve { counters } kazandırır!

ended-by-repetition = Aynı konum tekrarlandı; herkes kendi tarafındakileri alır.
ended-by-majority = { $who ->
    [you] Yarıdan fazlası sende: { counters } içinden { $held } tanesi.
   *[name] { $name } yarıdan fazlasını aldı: { counters } içinden { $held } tanesi.
}
ended-board-empty = Bütün { counter-plural } { $variant ->
    [toguz] kazanlarda
    [congkak] rumahlarda
   *[other] hazinelerde
}, oyun bitti.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Tarafın boş ve beslenemiyor.
   *[name] { $name } tarafı boş ve beslenemiyor.
}
ended-by-atsyrau = { $who ->
    [you] Atsırau: oynayacak kumalağın yok.
   *[name] Atsırau: { $name } kumalaksız kaldı.
}
ended-swept = { $who ->
    [you] Kalan { counters } { $variant ->
        [toguz] kazanına
        [congkak] rumahına
       *[other] hazinene
    } gitti.
   *[name] Kalan { counters }, { $name } tarafındaki { $variant ->
        [toguz] kazana
        [congkak] rumaha
       *[other] hazineye
    } gitti.
}
ended-reverse-sweep = { $who ->
    [you] Bölgen boşaldı; karşıda { counters-left } senin oldu.
   *[name] { $name } bölgesini boşalttı; karşıda { counters-left } onun oldu.
}
counters-left = kalan { counters }
