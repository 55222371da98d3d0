review-leave = Tutup ulasan
versus = { $south } vs { $north }
file-games = Permainan di file ini
file-game = Gim { $number } dari { $count }
graph = Siapa unggul, langkah demi langkah
proved = Terbukti
estimate = Perkiraan
review-starting = Memeriksa tiap langkah…
review-working = Membuktikan… { $count }/{ $length }
review-done = { $count } dari { $length } langkah terbukti
review-judging = Menilai… { $count } dari { $length }
review-estimated = Semua penilaian hanya perkiraan
move-of = { $at ->
    [0] Sebelum langkah pertama.
   *[other] Langkah { $at } dari { $length }.
}
before-move = Sebelum langkah { $number }.
move-number = Langkah { $number }
move-listed = Langkah { $number }, { $name }, lubang { $pit }: { $verdict ->
    [best] terbaik
    [good] bagus
    [inaccuracy] kurang tepat
    [mistake] kesalahan
   *[blunder] blunder
}
step-back = Langkah sebelumnya
step-forward = Langkah berikutnya
replay = Putar
pause = Jeda
key-step = ← →
key-step-does = Dalam ulasan, langkah sebelum atau berikutnya
key-fault = ↑ ↓
key-fault-does = Dalam ulasan, kesalahan sebelum atau berikutnya
turned = Titik baliknya di langkah { $number }
turned-probably = Titik baliknya mungkin di langkah { $number }
turned-how = { $who ->
    [you] Dengan lubang { $pit }, posisimu berubah dari { best-standing } menjadi { standing }.
   *[name] Dengan lubang { $pit }, posisi { $name } berubah dari { best-standing } menjadi { standing }.
}
turned-here = Di sinilah titik baliknya.
turned-here-probably = Mungkin di sinilah titik baliknya.
never-turned = Tak ada langkah yang mengubah hasil
from-the-start = { $who ->
    [you] Sejak awal, dengan langkah terbaik kamu { best-standing }.
   *[name] Sejak awal, dengan langkah terbaik { $name } { best-standing }.
}
no-turn-found = Titik balik tidak ditemukan
lesson-title = { $who ->
    [you] Pelajaranmu: langkah { $number }
   *[name] Pelajaran { $name }: langkah { $number }
}
lesson-sowed = { $lost ->
    [win] { lesson-pit }, dan melepas kemenangan.
    [tie] { lesson-pit }, dan melepas hasil seri.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] Kamu menyebar lubang { $pit }
   *[name] { $name } menyebar lubang { $pit }
}
remedy-escapes = Menyebar lubang { $best }, yang terancam, bisa mencegahnya.
remedy-spoils = Menyebar lubang { $best } bisa mencegahnya, karena menambah isi { spoiled-pit }.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] lubang { $pit } milikmu
       *[other] lubang { $pit } milik { $mover }
    }
   *[rival] { $you ->
        [rival] lubang { $pit } milikmu
       *[other] lubang { $pit } milik { $rival }
    }
}
remedy-losesFewer = { $seeds ->
    [0] Setelah lubang { $best }, balasan terbaik tidak menangkap apa pun.
   *[other] Setelah lubang { $best }, balasan terbaik hanya menangkap { $seeds }.
}
remedy-givesFewerTurns = { $turns ->
    [0] Setelah lubang { $best }, balasan terbaik tidak mendapat satu pun.
   *[other] Setelah lubang { $best }, balasan terbaik hanya mendapat { $turns }.
}
remedy-opening = Itu sulit diduga, jadi hafalkan pembukaan ini: langkahnya lubang { $best }.
lesson-guide = Di panduan
finest-move = { $who ->
    [you] Langkah terbaikmu: langkah { $number }
   *[name] Langkah terbaik { $name }: langkah { $number }
}
finest-here = { $who ->
    [you] Langkah terbaikmu di permainan ini.
   *[name] Langkah terbaik { $name } di permainan ini.
}
only-move = Langkah lain tak ada yang cukup.
tally-accuracy = Akurasi
tally-inaccuracy = Kurang tepat
tally-mistake = Kesalahan
tally-blunder = Blunder
move-title = { $who ->
    [you] Lubang { $pit } milikmu
   *[name] Lubang { $pit } { $name }
}: { $verdict ->
    [best] terbaik
    [good] bagus
    [inaccuracy] kurang tepat
    [mistake] kesalahan
   *[blunder] blunder
}
move-best = Dengan langkah terbaik, ini berujung { standing }.
move-numbers = Ini berujung { standing }; lubang { $best } berujung { best-standing }.
move-unexplained = Lubang { $best } lebih kuat, tanpa satu alasan sederhana. Putar kedua jalurnya untuk membandingkan.
move-keeps = Hasilnya tetap { standing }, tapi lubang { $best } tampak lebih kuat.
line-better = Baiknya: lubang { $pit }
line-played = Dimainkan
line-refuted = Balasan jitu
line-step = Sebaran { $made } dari { $length } di jalur ini.
best-standing = { $bestStanding ->
    [winBy] menang selisih { $bestLead }
    [lossBy] kalah selisih { $bestLead }
    [win] menang
    [loss] kalah
    [tie] seri
    [ahead] unggul sekitar { $bestLead }
    [behind] tertinggal sekitar { $bestLead }
   *[level] imbang
}
to-game = Ke permainan
next-mistake = Berikutnya
retry-count = Kesalahan { $number } dari { $count }
retry-task = Cari langkah lebih baik
retry-sowed = { $who ->
    [you] Waktu itu kamu menyebar lubang { $pit }.
   *[name] Waktu itu { $name } menyebar lubang { $pit }.
}
retry-task-text = { $outcome ->
    [1] Di sini bisa menang.
    [0] Di sini bisa menahan seri.
    [lead] Lubang lain jauh lebih baik.
   *[unsure] Lubang lain tampak lebih baik.
}
retry-found = Itu dia!
retry-found-text = { $outcome ->
    [1] Lubang { $tried } menjaga kemenangan.
    [0] Lubang { $tried } menahan seri.
    [lead] Lubang { $tried } langkah yang bagus.
   *[unsure] Lubang { $tried } tampak bagus.
}
retry-missed = Bukan yang itu
retry-missed-text = { $outcome ->
    [1] Lubang { $tried } melepas kemenangan.
    [0] Lubang { $tried } berujung kalah.
    [lead] Lubang { $tried } terlalu merugikan.
   *[unsure] Lubang { $tried } tampak lemah.
}
show-why = Kenapa?
explore = Jelajahi
explore-title = { $who ->
    [you] Hasil tiap lubang bagimu
   *[name] Hasil tiap lubang bagi { $name }
}
explore-turn = Giliran utuh terbaik:
explore-turn-so-far = Giliran terbaik sejauh ini:
explore-pit = Lubang { $pit }
explore-note = Dengan langkah terbaik; ≈ berarti perkiraan. Sebar untuk sisi mana saja.
play-on = Teruskan
play-on-about = { $who ->
    [you] Mainkan sisimu dari posisi ini melawan Pepper. Tidak dihitung dalam statistikmu.
   *[name] Mainkan sisi yang mendapat giliran, melawan Pepper. Tidak dihitung dalam statistikmu.
}
play-on-level = Level Pepper
play-on-master = Dia memainkan langkah yang terbukti terbaik setiap kali sempat menghitung sampai akhir.
play-on-start = Main
play-on-says = Cuma latihan: yang ini tak dihitung.
flip = Putar papan
this-game = Catatan dan opsi
