friend-about = Kirim tautan atau tunjukkan kode. Temanmu tak perlu akun.
friend-change-game = Ganti gim atau aturan
friend-choose-game = Pilih permainan
friend-invite-one = Undang teman
friend-field = Punya kode atau tautan?
friend-other-ways = Tanpa server
friend-games-waiting = Menunggumu
friend-games = Permainanmu
friend-pair = { $south } dan { $north }
friend-wins = { $near }–{ $far }
friend-standing = { $standing ->
    [yourTurn] Giliranmu
    [asked] Meminta
    [ended] Lihat hasil
    [theirTurn] Gilirannya
    [noFriendYet] Belum bergabung
    [over] Selesai
    [watching] Menonton
   *[closed] Ditutup
}
friend-failed = { $attempt ->
    [invite] Undangan gagal dibuat
   *[join] Kamu gagal bergabung
}
friend-server = Server: { $host }
friend-choose-server = Pilih server
friend-retry = Coba lagi
friend-needs-link = Kode saja perlu server, dan belum ada yang dipilih. Tempel seluruh tautannya.
friend-problem-noServer = Server belum dipilih. Pilih satu, atau main tanpa server.
friend-problem-unreachable = Server tidak bisa dihubungi. Mungkin kamu atau servernya offline.
friend-problem-untrusted = Sertifikat server tidak tepercaya, jadi tak ada yang dikirim.
friend-problem-insecure = Server itu tanpa enkripsi, jadi browser tidak mau menghubunginya dari halaman ini. Buka alamat server itu sendiri, atau pakai aplikasinya.
friend-problem-dropped = Koneksi terputus.
friend-problem-garbled = Jawaban server tidak terbaca. Coba perbarui Mancala.
friend-problem-serverTooOld = Server ini terlalu lama untuk undangan. Minta pengelolanya memperbarui.
friend-problem-appTooOld = Perbarui Mancala untuk main di server ini.
friend-problem-busy = Server sedang sibuk. Coba sebentar lagi.
friend-problem-tooFast = Terlalu sering mencoba. Tunggu sebentar, lalu coba lagi.
friend-problem-wrongCode = Kode itu salah: tak ada permainannya. Tanyakan lagi kepada temanmu.
friend-problem-full = Permainan itu penuh: kedua kursi dan semua tempat menonton sudah terisi.
friend-problem-lapsed = Permainan itu kedaluwarsa karena lama tak dimainkan. Perlu undangan baru.
friend-problem-withdrawn = Undangan itu dibatalkan. Perlu undangan baru untuk main.
friend-problem-lacksGame = Permainan itu perlu Mancala versi lebih baru, di sini atau di server.
friend-problem-tooMany = Jumlah permainanmu sudah mencapai batas server ini. Tinggalkan satu dulu.
friend-problem-notStored = Perangkat ini gagal menyimpan kunci kursimu. Penyimpanannya mungkin penuh.
friend-problem-refused = Server menolaknya.
friend-invitation = { $role ->
    [host] Undang dua teman
   *[other] Undang teman
}
friend-invitation-about = { $role ->
    [host] Dua orang pertama yang memindai atau membukanya mendapat kursi.
   *[other] Orang pertama yang memindai atau membukanya mendapat kursi satunya.
}
friend-code = Pindai, atau sebut kodenya
friend-share = Ayo main Mancala denganku!
friend-app-only = Server ini tidak punya versi browser, jadi temanmu perlu aplikasi Mancala. Tautannya ditempel di Lawan teman.
see-board = Lihat papan
friend-begin = Jalan duluan
friend-inviting = Membuat undanganmu…
friend-joining = Sedang bergabung…
friend-waiting = { $role ->
    [host] Menunggu dua teman…
   *[other] Menunggu temanmu…
}
friend-first-seated = { $name } sudah duduk. Menunggu satu lagi…
friend-free-seat = Kursi kosong
friend-seats-taken = Menonton: kedua kursi terisi
friend-presence = { $presence ->
    [left] Keluar
   *[other] Pergi
}
friend-invite = Undang
friend-take-back = Urungkan
friend-withdraw = Batalkan
friend-allow = Boleh
friend-accept = Terima
friend-decline = Tolak
friend-move-first = Giliranmu. Kamu boleh jalan sebelum temanmu datang.
friend-joined = Temanmu main sebagai { $name }, dan jalan duluan.
friend-latecomer = Kedua kursi terisi, jadi kamu menonton.
friend-away = { $name } sedang pergi, dan bisa jalan nanti.
friend-connecting = Menyambung…
friend-reconnecting = { $role ->
    [player] Menyambung ulang… Langkahmu tersimpan.
   *[other] Menyambung ulang…
}
friend-take-back-asked = { $side ->
    [s] Kamu meminta izin { $name } untuk mengurungkan langkah.
   *[n] { $name } minta mengurungkan langkah.
}
friend-rematch-asked = { $side ->
    [s] Menunggu { $name } menerima tanding ulang…
   *[n] { $name } mengajak tanding ulang.
}
friend-declined = { $declined ->
    [takeBack] { $name } menolak, jadi langkahmu tetap.
   *[rematch] { $name } menolak tanding ulang.
}
friend-resigned = { $who ->
    [you] Kamu menyerah.
   *[name] { $name } menyerah.
}
friend-left = { $name } sudah keluar, jadi tak ada tanding ulang.
friend-called-off = Dibatalkan
friend-given-up = Permainan ditinggalkan sebelum langkah pertama.
friend-closed = Gim ditutup
friend-leads = { $who ->
    [you] Kamu unggul, { $high } lawan { $low }.
   *[name] { $name } unggul, { $high } lawan { $low }.
}
friend-level = Skor imbang, { $high } lawan { $high }.
friend-ties = { $ties } permainan berakhir seri.
friend-challenge = Main dengan jam atau rating
friend-details = Gim ini
friend-you-are = { $name } (kamu)
friend-game-number = Gim { $game }
friend-terms = Tanpa jam dan tanpa rating.
friend-lapses = Jika tak dimainkan, kedaluwarsa pada { $day }.
friend-let-watch = Ajak menonton
friend-share-watch = Tonton permainan Mancala ini!
friend-resign = Menyerah
friend-resign-title = Menyerah sekarang?
friend-resign-text = Temanmu dihitung menang. Kalian masih bisa tanding ulang.
friend-call-off-text = Belum ada yang jalan, jadi tak ada yang menang. Kalian masih bisa tanding ulang.
friend-remove = Hapus
friend-stop-watching = Berhenti menonton
friend-leave = { $cost ->
    [invitation] Batalkan
   *[other] Keluar
}
friend-leave-title = { $cost ->
    [invitation] Batalkan undangan?
   *[other] Keluar selamanya?
}
friend-leave-text = { $cost ->
    [invitation] Tautan dan kodenya tidak akan berlaku lagi.
    [game] Kamu menyerah dan melepas kursimu. Untuk lanjut nanti, cukup tutup aplikasi: permainan akan menunggu.
   *[series] Kamu melepas kursi dan skor sejauh ini. Permainan yang selesai tetap ada di riwayatmu.
}
