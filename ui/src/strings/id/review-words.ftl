south = Selatan
north = Utara
rival-gone = Mantan pemain
pepper-at-level = Pepper ({ name-of-level })
pepper-at-strength = Pepper (kekuatan { $strength })
rules-kalah = Klasik
rules-kalah-empty = Klasik, tangkap meski kosong
rules-rivals = Duel
rules-mangala = Mangala
rules-oware = Oware
rules-toguz = Toguz Kumalak
rules-avalanche = Avalanche
rules-congkak = Congklak
rules-board = Duel: { name-of-board }
forfeit-resigned = { $you ->
    [loser] Kamu menyerah, dan { $winner } menang.
    [winner] { $loser } menyerah, dan kamu menang.
   *[neither] { $loser } menyerah, dan { $winner } menang.
}
forfeit-timeout = { $you ->
    [loser] Kamu kehabisan waktu, dan { $winner } menang.
    [winner] { $loser } kehabisan waktu, dan kamu menang.
   *[neither] { $loser } kehabisan waktu, dan { $winner } menang.
}
forfeit-unexplained = { $you ->
    [winner] Menurut catatan, kamu menang.
   *[other] Menurut catatan, { $winner } menang.
}
standing = { $standing ->
    [winBy] menang selisih { $lead }
    [lossBy] kalah selisih { $lead }
    [win] menang
    [loss] kalah
    [tie] seri
    [ahead] unggul sekitar { $lead }
    [behind] tertinggal sekitar { $lead }
   *[level] imbang
}
outcome-win = Menang
outcome-tie = Seri
outcome-loss = Kalah
turn-goes-on = Giliran berlanjut, tapi tak ada langkah yang bisa menebusnya.
the-better = { $best ->
    [0] langkah yang lebih baik
   *[other] lubang { $best }
}
the-better-first = { $best ->
    [0] Langkah yang lebih baik
   *[other] Lubang { $best }
}
run-of-pits = { $sown ->
    [1] lubang { $first }
   *[other] { $sown } langkah beruntun, mulai dari lubang { $first }
}
cause-leavesSeeds = { $you ->
    [rival] Ini menyisakan { counters } di seberang lubang { $facing } milikmu yang kosong, siap ditangkap dari lubang { $pit } milikmu.
   *[other] Ini menyisakan { counters } di seberang lubang { $facing } milik { $rival } yang kosong, siap ditangkap dari lubang { $pit } miliknya.
}
cause-allowsCapture = { $you ->
    [rival] Akibatnya kamu bisa menangkap { counters } dengan { run-of-pits }.
   *[other] Akibatnya { $rival } bisa menangkap { counters } dengan { run-of-pits }.
}
cause-allowsFreeTurns = { $you ->
    [rival] Ini memberimu { $turns } giliran ekstra beruntun, mulai dari lubang { $first }.
   *[other] Ini memberi { $rival } { $turns } giliran ekstra beruntun, mulai dari lubang { $first }.
}
cause-allowsTarget = { $you ->
    [rival] Akibatnya kamu bisa mencapai { $seeds } dan menang, dengan { run-of-pits }.
   *[other] Akibatnya { $rival } bisa mencapai { $seeds } dan menang, dengan { run-of-pits }.
}
cause-runsDry = { $you ->
    [mover] Setelah ini barismu habis, sehingga { $rival } mendapat { counters } terakhir.
    [rival] Setelah ini baris { $mover } habis, sehingga kamu mendapat { counters } terakhir.
   *[neither] Setelah ini baris { $mover } habis, sehingga { $rival } mendapat { counters } terakhir.
}
cause-missesCapture = Ini melewatkan tangkapan { counters } dengan { run-of-pits }.
cause-missesFreeTurns = { $turns ->
    [1] Ini melewatkan giliran ekstra dari lubang { $first }.
   *[other] Ini melewatkan { $turns } giliran ekstra beruntun, mulai dari lubang { $first }.
}
cause-missesWin = Ini melewatkan kemenangan langsung dengan { run-of-pits }.
cause-repeats = Ini mengulang posisi, sehingga permainan selesai.
cause-allowsRepetition = { $you ->
    [rival] Akibatnya kamu bisa mengakhiri permainan lewat pengulangan, dengan { run-of-pits }.
   *[other] Akibatnya { $rival } bisa mengakhiri permainan lewat pengulangan, dengan { run-of-pits }.
}
cause-missesRepetition = Ini melewatkan peluang mengakhiri permainan lewat pengulangan, dengan { run-of-pits }.
cause-grandSlam = Ini sapu bersih, jadi tak dapat apa-apa.
cause-allowsTuzdyk = { $you ->
    [mover] Akibatnya { $rival } bisa menjadikan lubang { $pit } milikmu tuzdyk.
    [rival] Akibatnya kamu bisa menjadikan lubang { $pit } milik { $mover } tuzdyk.
   *[neither] Akibatnya { $rival } bisa menjadikan lubang { $pit } milik { $mover } tuzdyk.
}
cause-missesTuzdyk = { $you ->
    [rival] Ini melewatkan tuzdyk di lubang { $pit } milikmu, yang bisa diraih lewat { the-better }.
   *[other] Ini melewatkan tuzdyk di lubang { $pit } milik { $rival }, yang bisa diraih lewat { the-better }.
}
cause-rivalRunsOut = { $you ->
    [mover] Setelah ini baris { $rival } kosong, jadi dia mengambil { counters } terakhirmu.
    [rival] Setelah ini barismu kosong, jadi kamu mengambil { counters } terakhir milik { $mover }.
   *[neither] Setelah ini baris { $rival } kosong, jadi dia mengambil { counters } terakhir milik { $mover }.
}
cause-banksFewer = Giliran ini hanya mengumpulkan { counters }. { the-better-first } membuka giliran yang mengumpulkan { $otherwise }.
cause-greedyCapture = { $you ->
    [rival] Ini menangkap { counters }, tapi kamu jadi bisa menangkap { $lost }.
   *[other] Ini menangkap { counters }, tapi { $rival } jadi bisa menangkap { $lost }.
}
cause-ignoresThreat = { $you ->
    [rival] Lubang { $pit } milikmu mengancam menangkap. Ini tidak mencegahnya, dan kamu bisa mengambil { counters }.
   *[other] Lubang { $pit } milik { $rival } mengancam menangkap. Ini tidak mencegahnya, dan dia bisa mengambil { counters }.
}
cause-wrongOrder = Urutan giliran ekstranya keliru. Mulai dari lubang { $first } memberi { $otherwise } giliran ekstra, sedangkan ini hanya { $turns }.
cause-spoilsFreeTurn = Isi lubang { $pit } sudah pas untuk giliran ekstra, dan ini membuatnya kelebihan.
cause-feedsRival = { $you ->
    [rival] Giliran ini melepas { counters } ke barismu. { fed-otherwise }
   *[other] Giliran ini melepas { counters } ke baris { $rival }. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } menahan semuanya di sisi sendiri.
   *[other] { the-better-first } hanya melepas { $otherwise }.
}
cause-breaksHoard = { $you ->
    [rival] Kamu hampir kehabisan, dan giliran ini memberimu { counters }. { the-better-first } menahan semuanya di sisi sendiri.
   *[other] { $rival } hampir kehabisan, dan giliran ini memberinya { counters }. { the-better-first } menahan semuanya di sisi sendiri.
}
cause-emptiesRow = { $you ->
    [mover] Setelah ini barismu terlalu cepat habis, sehingga { $rival } mendapat { counters } terakhir.
    [rival] Setelah ini baris { $mover } terlalu cepat habis, sehingga kamu mendapat { counters } terakhir.
   *[neither] Setelah ini baris { $mover } terlalu cepat habis, sehingga { $rival } mendapat { counters } terakhir.
}
after-the-better = { $otherwise ->
    [0] Dengan { the-better }, jumlahnya nol.
   *[other] Dengan { the-better }, jumlahnya { $otherwise }.
}
cause-losesSeeds = { $you ->
    [rival] Dalam beberapa giliran kamu bisa menangkap { counters }. { after-the-better }
   *[other] Dalam beberapa giliran { $rival } bisa menangkap { counters }. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] { the-better-first } menghasilkan tangkapan { $otherwise } dalam beberapa giliran. Yang ini tidak sama sekali.
   *[other] { the-better-first } menghasilkan tangkapan { $otherwise } dalam beberapa giliran. Yang ini hanya { $seeds }.
}
cause-earnsFewerTurns = { $turns ->
    [0] { the-better-first } menyiapkan { $otherwise } giliran ekstra. Yang ini tidak sama sekali.
   *[other] { the-better-first } menyiapkan { $otherwise } giliran ekstra. Yang ini hanya { $turns }.
}
cause-givesFreeTurns = { $you ->
    [rival] Dalam beberapa giliran kamu bisa meraih { $turns } giliran ekstra. { after-the-better }
   *[other] Dalam beberapa giliran { $rival } bisa meraih { $turns } giliran ekstra. { after-the-better }
}
cause-letsRivalHoard = { $you ->
    [rival] Kamu jadi bisa menimbun: beberapa giliranmu berikutnya { few-counters } ke baris { $mover }. { after-the-better }
    [mover] { $rival } jadi bisa menimbun: beberapa balasan berikutnya { few-counters } ke barismu. { after-the-better }
   *[neither] { $rival } jadi bisa menimbun: beberapa balasan berikutnya { few-counters } ke baris { $mover }. { after-the-better }
}
few-counters = { $seeds ->
    [0] tidak menyebar apa pun
   *[other] hanya menyebar { counters }
}
cause-feedsLater = { $you ->
    [rival] Dengan langkah terbaik pun, { $mover } segera melepas { counters } ke barismu. { after-the-better }
    [mover] Dengan langkah terbaik pun, kamu segera melepas { counters } ke baris { $rival }. { after-the-better }
   *[neither] Dengan langkah terbaik pun, { $mover } segera melepas { counters } ke baris { $rival }. { after-the-better }
}
try-again = Coba lagi
sound-after-all = Setelah diteliti, lubang { $pit } ternyata bagus.
show-me = Tunjukkan
