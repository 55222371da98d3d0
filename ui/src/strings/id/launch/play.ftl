home = Menu
undo = Urung
hint = Saran
tutorial = Tutorial
new-game = Gim baru
mode-review = Ulasan
see-lesson = Lihat pelajaran
other-boards = Papan
to-classic = Main Klasik
abandon-title = Tinggalkan permainan ini?
abandon-text = Permainan belum selesai, dan tidak bisa dilanjutkan nanti.
abandon-yes = Gim baru
abandon-no = Lanjut main
first-turn = { $who ->
    [you] Giliranmu. Pilih satu lubang emasmu untuk disebar.
   *[name] { $name } jalan duluan.
}
first-goal = Kumpulkan biji terbanyak di lumbung emasmu. Pilih lubang emas.
turn = { $who ->
    [you] Giliranmu.
   *[name] Giliran { $name }.
}
thinking = { $name } sedang berpikir…
game-over = Permainan selesai.
sowed-pit = { $who ->
    [you] Kamu
   *[name] { $name }
} menyebar { $freeTurns ->
    [0] lubang { $pits }.
   *[other] lubang { $pits } sampai lumbung: jalan lagi!
}
sowed-pits = { $who ->
    [you] Kamu
   *[name] { $name }
} menyebar lubang { $pits }{ $freeTurns ->
    [0] .
   *[other] , dengan { $freeTurns } giliran ekstra.
}
sowed-and-captured = { $who ->
    [you] Kamu menyebar lubang { $pits } dan menangkap { counters }!
   *[name] { $name } menyebar lubang { $pits } dan menangkap { counters }!
}
banked-lone = Seberangnya kosong, jadi tangkapannya hanya { counters }.
skipped = { $who ->
    [you] Kamu tak punya { counter-plural }, jadi giliranmu dilewati.
   *[name] { $name } tak punya { counter-plural }, jadi dilewati.
}
lands-in-store = { $who ->
    [you] Lubang { $pit } berakhir di lumbungmu.
   *[name] Lubang { $pit } berakhir di lumbung { $name }.
}
lands-in-pit = { $who ->
    [you] Lubang { $pit } berakhir di lubang { $landing } milikmu.
   *[name] Lubang { $pit } berakhir di lubang { $landing } milik { $name }.
}
lands-free-turn = Jalan lagi!
lands-capture = Menangkap { counters }!
lands-ends = Ini mengakhiri permainan.
hint-searching = Mencari saran…
hint-found = { $reason ->
    [free_turn] Saran: lubang { $pit } memberi giliran ekstra.
    [capture] Saran: lubang { $pit } bisa menangkap.
   *[strongest] Saran: lubang { $pit } tampak terbaik.
}
hint-proved = { $outcome ->
    [win] Lanjutkan dengan baik, kamu pasti menang.
    [tie] Lanjutkan dengan baik, kamu tak akan kalah.
   *[loss] Dari sini kamu perlu sedikit keberuntungan.
}
end-row-empty = { $who ->
    [you] Barismu kosong, jadi permainan selesai.
   *[name] Baris { $name } kosong, jadi permainan selesai.
}
end-swept = { $who ->
    [you] Sisa { counters } masuk ke lumbungmu.
   *[name] Sisa { counters } masuk ke lumbung { $name }.
}
end-target = { $who ->
    [you] Kamu
   *[name] { $name }
} mencapai target { $target }{ $left ->
    [0] .
   *[other] ; { $left } { counter-plural } tetap di papan.
}
end-board-empty = Semua { counter-singular } sudah di lumbung, dan tak ada yang mencapai target.
end-repetition = Posisi yang sama terulang, jadi permainan selesai.
score-win = { $who ->
    [you] Kamu menang, { $high } lawan { $low }.
   *[name] { $name } menang, { $high } lawan { $low }.
}
score-tie = Hasilnya seri, { $count } lawan { $count }.
verdict-win = { $who ->
    [you] Kamu menang!
   *[name] { $name } menang
}
verdict-tie = Seri
games-waiting = { $count } permainan menunggumu
notice-restored = Data simpananmu rusak dan sudah disisihkan. Kini dipakai salinan utuh yang terakhir.
notice-lost = Data simpananmu rusak, tanpa salinan utuh. Data itu disisihkan; kamu mulai dari awal.
notice-newer = Data simpananmu berasal dari Mancala versi lebih baru dan tidak diubah. Tak ada yang disimpan sampai aplikasi diperbarui.
notice-setAside = Mancala tidak bisa membaca { $parts }. Bagian itu disisihkan; sisanya aman.
notice-unreadable = Data simpananmu tidak terbaca dan tidak diubah, jadi tak ada yang disimpan.
notice-playersUnreadable = Versi ini tidak bisa membaca daftar pemain. Ini permainan milik pemain pertama.
notice-notSaved = Permainanmu gagal disimpan, tapi kamu bisa terus main.
notice-otherCopy = Mancala sudah berjalan. Permainan di jendela ini tidak disimpan.
search-failed-download = Mancala gagal mengunduh yang diperlukan untuk berpikir. Periksa koneksimu.
search-failed-crash = Mancala terhenti saat berpikir. Memori perangkat ini mungkin kurang.
search-retry = Coba lagi
trouble-full = Penyimpanan perangkat ini penuh.
trouble-forbidden = Mancala tidak diizinkan memakai foldernya.
trouble-noStore = Browser ini tidak mengizinkan Mancala menyimpan apa pun.
trouble-inTheWay = Ada hal lain yang menghalangi di folder Mancala.
part-classic = permainan Klasikmu
part-rivals = permainan Duelmu
part-oware = permainan Oware-mu
part-toguz = permainan Toguz Kumalak-mu
part-mangala = permainan Mangala-mu
part-avalanche = permainan Avalanche-mu
part-congkak = permainan Congklakmu
part-boss = permainanmu melawan bos
part-twoPlayers = permainan berduamu
part-byMessage = satu permainan lewat pesan
part-tutorial = kemajuan tutorialmu
part-study = permainan yang sedang diulas
part-comments = komentar dan permainan lain dalam catatan yang sedang diulas
part-puzzle = teka-teki yang sedang dimainkan
part-statistics = sebagian statistikmu
part-invitations = sebagian permainanmu dengan teman
part-bossStars = sebagian bintang bosmu
part-puzzles = sebagian kemajuan teka-tekimu
part-practice = sebagian latihanmu
part-history = riwayat terbarumu
part-mode = mode yang terakhir dibuka
part-settings = sebagian setelanmu
part-household = daftar pemain
part-other = entri tak dikenal dalam data simpananmu
error-notYourTurn = Belum giliranmu.
error-illegalMove = Langkah itu tidak bisa dimainkan.
error-noGame = Permainan itu sudah tidak ada.
error-playingOnline = Ulasan baru tersedia setelah permainan online-mu selesai.
error-badInput = Pilihan itu tidak tersedia.
error-notALink = Itu bukan kode atau tautan permainan. Kode terdiri dari dua belas angka.
error-damagedLink = Tautan itu rusak. Minta temanmu mengirimnya lagi secara utuh.
error-newerLink = Tautan itu perlu Mancala versi lebih baru.
error-storage = Gagal: penyimpanan perangkat ini tidak bisa diubah. Mungkin penuh atau hanya bisa dibaca.
error-notLoaded = Permainan ini gagal dimuat. Buka ulang aplikasinya.
error-noSheet = Gagal dimuat. Periksa koneksimu lalu coba lagi.
error-unknown = Tidak berhasil. Coba lagi, ya.
