coach = Pelatih
course = Kursus: { $learned } dari { $count } tuntas
course-next = Materi berikut
course-begin = Mulai kursus
course-continue = Lanjutkan kursus
course-done = Tuntas
mistakes-practise = Belajar dari kesalahan
mistakes-due = { $count } posisi menunggu
mistakes-none = Ulas permainanmu, dan kesalahannya muncul di sini sebagai teka-teki.
mistakes-wait-minutes = Kesalahan berikutnya muncul lagi dalam { $count } menit.
mistakes-wait-hours = Kesalahan berikutnya muncul lagi dalam { $count } jam.
mistakes-wait-days = Kesalahan berikutnya muncul lagi dalam { $count } hari.
practice-game = { $game }.
course-position = Posisi { $number } dari { $count }.
course-go-on = Bagus. Cari langkah berikutnya.
course-learned = Pelajaran tuntas!
mistake-title = Dari permainanmu
mistakes-left = { $count ->
    [0] Terakhir untuk saat ini.
   *[other] { $count } lagi setelah ini.
}
mistake-task = Waktu itu kamu menyebar lubang { $pit } di sini. Cari langkah yang lebih baik.
mistake-mended = Itu jauh lebih baik daripada lubang { $pit }.
practice-answer = Jawabannya lubang { $pit }. Sebar, dan lihat sebabnya.
practice-right = Itu dia!
practice-checking = Pepper sedang memeriksa langkah itu…
practice-wrong = Bukan yang itu
practice-better = Ada langkah yang lebih baik.
practice-leads-to = Yang ini berujung { standing }.
practice-next = Lanjut
practice-skip = Lewati
progress = Kemajuanmu
progress-about = Rating, akurasi, dan kesalahan terseringmu
progress-rating = Rating di { name-of-variant }
progress-rating-about = { $count ->
    [1] Kekuatan Pepper yang bisa kamu imbangi. Setelah satu permainan, ini baru perkiraan kasar.
   *[other] Kekuatan Pepper yang bisa kamu imbangi. Pada yang pertama dari { $count } permainan ini, nilainya { $first }.
}
progress-no-rating = Selesaikan permainan melawan Pepper tanpa urung atau saran untuk mendapat rating.
progress-accuracy = Akurasi
progress-accuracy-about = { $count ->
    [1] Seberapa dekat langkahmu dengan yang terbaik, dalam satu permainan yang sudah kamu ulas.
   *[other] Seberapa dekat langkahmu dengan yang terbaik. Dari { $count } permainan yang diulas, rata-ratanya { $mean }.
}
progress-no-review = Ulas permainanmu untuk melihat akurasi dan kesalahan terseringmu.
progress-commonest = Kesalahan terseringmu
progress-times = { $games ->
    [1] { $times } kali, dalam satu permainan yang kamu ulas.
   *[other] { $times } kali, dalam { $games } permainan terakhir yang kamu ulas.
}
progress-practise = Latih ini
progress-lesson = Ikuti pelajaran
name-of-habit = { $cause ->
    [leavesSeeds] Menyisakan biji di seberang lubang kosong
    [allowsCapture] Membiarkan tangkapan
    [ignoresThreat] Tidak melihat ancaman
    [greedyCapture] Tangkapan yang malah merugikan
    [losesSeeds] Kehilangan biji beberapa giliran kemudian
    [allowsFreeTurns] Membiarkan giliran ekstra beruntun
    [givesFreeTurns] Memberi giliran ekstra tak lama kemudian
    [allowsTarget] Membiarkan lawan mencapai target
    [missesWin] Melewatkan kemenangan langsung
    [missesCapture] Melewatkan tangkapan
    [capturesFewer] Tidak menyiapkan tangkapan
    [missesFreeTurns] Melewatkan giliran ekstra
    [earnsFewerTurns] Tidak menyiapkan giliran ekstra
    [wrongOrder] Salah urutan giliran ekstra
    [spoilsFreeTurn] Merusak giliran ekstra sendiri
    [banksFewer] Terlalu cepat mengakhiri giliran
    [feedsRival] Memberi lawan biji
    [feedsLater] Terpaksa memberi lawan biji
    [breaksHoard] Membongkar timbunan sendiri
    [letsRivalHoard] Membiarkan lawan menimbun
    [runsDry] Kehabisan biji
    [emptiesRow] Terlalu cepat kehabisan
    [rivalRunsOut] Membiarkan lawan habis duluan
    [grandSlam] Sapu bersih tanpa hasil
    [allowsTuzdyk] Membiarkan tuzdyk
    [missesTuzdyk] Melewatkan tuzdyk
    [repeats] Mengulang posisi
    [allowsRepetition] Membiarkan pengulangan
   *[missesRepetition] Melewatkan pengulangan
}
