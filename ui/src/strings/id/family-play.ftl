store-noun = { $variant ->
    [toguz] kazan
    [mangala] hazine
    [congkak] rumah
   *[other] lumbung
}
tuzdyk = tuzdyk
family-store = { $who ->
    [you] { $target ->
        [0] Isi { store-noun } kamu: { counters }
       *[other] Isi { store-noun } kamu: { counters }, target { $target }
    }
   *[name] { $target ->
        [0] { $name }, { store-noun }: { counters }
       *[other] { $name }, { store-noun }: { counters }, target { $target }
    }
}
tuzdyk-name = { $who ->
    [you] Lubang { $pit } milikmu: tuzdyk { $holder }
   *[name] { $whose ->
        [you] { $name }, lubang { $pit }: tuzdyk-mu
       *[name] { $name }, lubang { $pit }: tuzdyk { $holder }
    }
}
pit-odd = { $place }, ganjil
pit-even = { $place }, genap
pit-barred = { $place }, tidak bisa dimainkan: isinya tak sampai ke baris yang kosong
pits-barred = Lubang { $pits } tidak bisa dimainkan: tak sampai ke baris yang kosong.
family-row = { $who ->
    [you] Lubangmu, dari lubang 1: { $counts }. { $store }.
   *[name] { $name }, dari lubang 1: { $counts }. { $store }.
}
call-gain = +{ $count }
call-chain = Rantai { $chain }! +{ $count }
call-even = Genap! +{ $count }
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Sapu bersih: tanpa hasil
call-passed = Dilewati
call-barred = Tak sampai ke lawan
call-tuzdyk = Tuzdyk!
call-tuzdyk-of = { $who ->
    [you] Tuzdyk-mu
   *[name] Tuzdyk { $name }
}
call-relay = Sebar terus!
call-repetition = Posisi terulang
call-majority = Lebih dari separuh!
call-row-empty = { $variant ->
    [oware] Tak bisa memberi biji
    [toguz] Atsyrau!
    [mangala] Baris kosong dapat sisanya
   *[other] Satu baris kosong
}
skip-by-touch = Ketuk: lewati
skip-by-key = Klik atau Spasi: lewati
skip-move = { $relays ->
    [0] { $how }
   *[other] Estafet { $relays } · { $how }
}
family-sowed = { $who ->
    [you] Kamu menyebar lubang { $pits }
   *[name] { $name } menyebar lubang { $pits }
}
sowed-into-store = { $sowed } sampai { store-noun }: jalan lagi!
sowed-chain = { $sowed } dan menangkap { counters } dari rantai { $chain } lubang!
sowed-even = { $sowed }, menggenapkan lubang, dan menangkap { counters }!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed } dan merebut lubang { $landing } sebagai tuzdyk, beserta { counters }!
relay-count = { $relays } estafet
sowed-relays = { $outcome ->
    [capture] { $sowed }, dengan { relay-count }, dan menembak { counters }!
    [again] { $sowed }, dengan { relay-count }: jalan lagi!
   *[none] { $sowed }, dengan { relay-count }.
}
lap-skipped = Putaran melewati lubang { $pit }.
grand-slam = Sapu bersih tak dapat apa-apa.
fell-through = { $who ->
    [you] Tuzdyk-mu mendapat { $count }.
   *[name] Tuzdyk { $name } mendapat { $count }.
}
must-feed = { $who ->
    [you] Barismu kosong dan wajib diberi biji.
   *[name] Baris { $name } kosong dan wajib diberi biji.
}
refused-barred = { $who ->
    [you] Lubang { $pit } tidak bisa dimainkan. Barismu kosong dan wajib diberi biji, tapi lubang ini tak sampai.
   *[name] Lubang { $pit } tidak bisa dimainkan. Baris { $name } kosong dan wajib diberi biji, tapi lubang ini tak sampai.
}
refused-tuzdyk = { $who ->
    [you] Lubang itu tuzdyk-mu. Tiap bola yang jatuh di sana masuk ke kazanmu.
   *[name] Lubang itu tuzdyk { $name }. Tiap bola yang jatuh di sana masuk ke kazannya.
}
family-lands-in-store = { $who ->
    [you] Lubang { $pit } berakhir di { store-noun } kamu.
   *[name] Lubang { $pit } berakhir di { store-noun } { $name }.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] Setelah { relay-count }, lubang { $pit } berakhir di { store-noun } kamu.
       *[other] Setelah { relay-count }, lubang { $pit } berakhir di lubang { $landing } milikmu.
    }
   *[name] { $landing ->
        [0] Setelah { relay-count }, lubang { $pit } berakhir di { store-noun } { $name }.
       *[other] Setelah { relay-count }, lubang { $pit } berakhir di lubang { $landing } milik { $name }.
    }
}
lands-in-tuzdyk = { $who ->
    [you] Lubang { $pit } berakhir di tuzdyk-mu.
   *[name] Lubang { $pit } berakhir di tuzdyk { $name }.
}
lands-toll = { $who ->
    [you] Tuzdyk-mu: +{ $count }.
   *[name] Tuzdyk { $name }: +{ $count }.
}
lands-chain = Rantai menangkap { counters }!
lands-repeats = Ini mengulang posisi, sehingga permainan selesai.
lands-tuzdyk = Dapat tuzdyk dan { counters }!
ended-by-repetition = Posisi yang sama terulang, jadi tiap pemain mengambil isi barisnya sendiri.
ended-by-majority = { $who ->
    [you] Kamu punya lebih dari separuh: { $held } dari { counters }.
   *[name] { $name } punya lebih dari separuh: { $held } dari { counters }.
}
ended-board-empty = Semua { counter-singular } sudah di { store-noun }, jadi permainan selesai.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Barismu kosong dan tak bisa diberi biji.
   *[name] Baris { $name } kosong dan tak bisa diberi biji.
}
ended-by-atsyrau = { $who ->
    [you] Atsyrau: kamu tak punya bola untuk jalan.
   *[name] Atsyrau: { $name } tak punya bola untuk jalan.
}
ended-swept = { $who ->
    [you] Sisa { counters } masuk ke { store-noun } kamu.
   *[name] Sisa { counters } masuk ke { store-noun } { $name }.
}
ended-reverse-sweep = { $who ->
    [you] Barismu kosong, jadi kamu mengambil { counters-left } di baris seberang.
   *[name] Baris { $name } kosong, jadi dia mengambil { counters-left } di baris seberang.
}
counters-left = sisa { counters }
