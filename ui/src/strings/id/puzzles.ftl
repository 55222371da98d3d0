puzzles-all = Semua teka-teki
puzzles-solved = { $solved } dari { $all } selesai
puzzle-game = { $variant ->
    [oware] Oware
    [toguz] Toguz
    [mangala] Mangala
   *[other] Klasik, Duel
}
puzzles-rated = Teka-teki untukmu
puzzle-rating = Rating { $rating }
puzzle-rating-now = Rating teka-tekimu { $rating }.
puzzle-number = Teka-teki { $number }
puzzle-daily = Teka-teki harian
daily-solve = Coba
daily-again = Lagi
daily-done = Berhasil. Besok ada yang baru.
daily-stale = Ini teka-teki hari yang lalu, jadi tidak menambah rentetanmu.
streak = { $days } hari beruntun
streak-and-best = { $days } hari beruntun · rekor { $best }
grade-starter = Pemula
grade-easy = Mudah
grade-medium = Sedang
grade-tricky = Rumit
grade-hard = Sulit
puzzle-theme = Tema
theme-all = Semua
theme-chain = Rantai
theme-capture = Tangkapan
theme-defence = Bertahan
theme-lap = Putaran
theme-race = Balapan
theme-sweep = Sapu sisa
theme-tuzdyk = Tuzdyk
theme-chain-point = Giliran ekstra berantai.
theme-capture-point = Tangkapan jadi penentu.
theme-defence-point = Ancamannya tertangkis.
theme-lap-point = Satu putaran penuh.
theme-race-point = Balapan sampai akhir.
theme-sweep-point = { $variant ->
    [oware] Barisnya kosong, dan sisa biji jadi milikmu.
    [toguz] Dia kena atsyrau, dan sisa bola jadi milikmu.
   *[other] Barismu kosong duluan, jadi sisa batu milikmu.
}
theme-tuzdyk-point = Tuzdyk jadi penentu.
puzzle-task = { $found ->
    [0] { $goal ->
        [win] Hanya satu langkah yang menang. Temukan.
       *[other] Hanya satu langkah yang bisa seri. Temukan.
    }
   *[other] Benar! Tinggal { $left } langkah.
}
puzzle-solved = Berhasil!
puzzle-shown = Itulah jawabannya.
puzzle-holds = { $goal ->
    [win] Dari sini kamu menang dengan langkah terbaik.
   *[other] Dari sini kamu bisa menahan seri.
}
puzzle-ended = { $goal ->
    [win] Kamu menang.
   *[other] Kamu berhasil seri.
}
puzzle-wrong = Bukan yang itu
puzzle-says-solving = Santai saja. Aku bertahan.
puzzle-says-wrong = Yang itu bisa kubalas!
puzzle-says-solved = Aku tak bisa apa-apa.
puzzle-next = Lanjut
puzzle-skip = Lewati
puzzle-refuted = Dengan langkah terbaik, hasilnya { standing }.
