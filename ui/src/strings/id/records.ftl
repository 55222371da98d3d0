-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }
open-record = Buka catatan
record = Catatan gim
share-board = Bagikan tautan
record-copy = Salin
record-copied = Disalin.
record-save = Simpan
record-saved = Disimpan.
record-file = Pilih file
record-open = Buka
record-opening = Membuka…
record-notation = Notasi
record-format = { $format ->
    [ogn] OGN
    [toguz] Notasi Toguz
   *[mancala] Mancala
}
record-paste = Tempel catatan atau posisi
record-paste-note = Posisi ditulis seperti { -position }. Untuk Duel, tulis { "[Rules \"rivals\"]" } di baris atasnya, begitu pula untuk permainan lain. OGN Oware dan notasi Toguz juga bisa dibaca.
record-where = { $sowing ->
    [0] Baris { $line }, pada “{ $text }”:
   *[other] Baris { $line }, langkah { $sowing }, pada “{ $text }”:
}
record-tooLarge = Satu permainan maksimal 1 MB.
record-empty = Tidak ada permainan di sini.
record-newerVersion = Catatan ini perlu Mancala versi lebih baru.
record-badTag = Tag berisi nama dan nilai dalam satu baris, seperti { "[South \"Ada\"]" }.
record-tooManyTags = Satu catatan maksimal 100 tag.
record-contradiction = Ini sudah ditulis, dengan nilai lain.
record-afterMoves = Tag dan posisi ditulis sebelum langkahnya.
record-unknownRules = Aturannya harus kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche, atau congkak, seperti { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] Kedua baris harus sama panjang, 1 sampai 8 lubang, atau sampai 9 di Toguz Kumalak.
    [seeds] Tiap jumlah harus bilangan bulat, dengan paling banyak 127 biji, atau 162 di Toguz Kumalak.
    [mover] Giliran harus s atau n, yang masih bisa jalan, atau - jika permainan selesai.
   *[form] Posisi terdiri dari dua baris, dua lumbung, dan giliran, seperti { -position }. Tulis di baris tersendiri, atau dalam tag Start.
}
record-openComment = Komentar ini tanpa kurung kurawal penutup.
record-notAMove = Ini bukan lubang atau nomor giliran. Komentar ditulis dalam kurung kurawal.
record-turnNumber = Ini terbaca sebagai nomor giliran, padahal berikutnya giliran { $expected }.
record-numberOrPit = Ini bisa berarti nomor giliran atau lubang. Hapus titiknya, atau semuanya.
record-noSuchPit = Tidak ada lubang { $pit } di papan dengan { $pits } lubang per sisi.
record-emptyPit = { $side ->
    [s] Lubang { $pit } Selatan kosong.
   *[n] Lubang { $pit } Utara kosong.
}
record-turnEnded = { $side ->
    [s] Giliran Selatan berakhir dengan lubang { $pit }, tapi deret langkahnya berlanjut.
   *[n] Giliran Utara berakhir dengan lubang { $pit }, tapi deret langkahnya berlanjut.
}
record-gameOver = Permainan sudah selesai.
record-tooManyGames = Satu file maksimal 20.000 permainan.
record-openVariation = Variasi ini tanpa kurung penutup.
record-variationOrMoves = Ini bisa berarti variasi atau langkah yang dimainkan. Tulis dalam kurung kurawal, atau hapus kurungnya.
record-scoreOrMoves = Ini bisa berarti skor atau dua deret langkah lagi. Tulis dalam kurung kurawal, atau hapus tanda hubungnya.
record-score = Langkah-langkahnya menghasilkan skor { $south }–{ $north }.
record-fileTooLarge = Satu file maksimal 16 MB.
record-tooManyMoves = Satu permainan maksimal 20.000 langkah, dan satu file 4.000.000.
record-mustFeed = { $side ->
    [s] Selatan harus memberi Utara biji, dan lubang { $pit } tidak sampai.
   *[n] Utara harus memberi Selatan biji, dan lubang { $pit } tidak sampai.
}
record-wrongRow = { $side ->
    [s] Ini giliran Selatan, dan lubangnya “A” sampai “F”, dengan huruf besar.
   *[n] Ini giliran Utara, dan lubangnya “a” sampai “f”, dengan huruf kecil.
}
record-gain = { $seeds ->
    [0] Langkah ini tidak menangkap apa pun.
   *[other] Perolehannya salah. Langkah ini menangkap { $seeds }.
}
record-landing = Angka pemeriksanya salah. Bola terakhir dari lubang { $pit } jatuh di lubang { $landing }.
record-toguzDigits = Di Toguz Kumalak semua langkah ditulis dua angka, lubang asal dan lubang akhir, atau semuanya satu angka.
record-store = Isi lumbungnya salah. Setelah langkah ini isinya { $seeds }.
record-noTuzdyk = Langkah ini tidak membuat tuzdyk.
record-unmarkedTuzdyk = Langkah ini membuat tuzdyk, tapi tanpa “X”.
record-claim = Satu baris paling banyak punya satu tuzdyk. Letaknya bukan di lubang terakhir, dan nomor keduanya berbeda.
file-search = Cari pemain, acara, tanggal, atau nomor
file-matches = { $count ->
    [0] Tak ada yang cocok.
   *[other] { $count } gim
}
file-moves = { $count } langkah
file-result = { $outcome ->
    [tie] Seri
   *[other] { $name } menang
}
file-stores = Lumbung { $s }–{ $n }
file-page = Hal. { $page } dari { $pages }
file-page-before = Halaman sebelumnya
file-page-after = Halaman berikutnya
