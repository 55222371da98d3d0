online-welcome = Lawan pemain lain, naik peringkat, dan kumpulkan Dolla untuk papan dan mutiara baru.
online-grant = Kamu mulai dengan { $amount } Dolla.
online-address = Server: { $address }
online-continue = Lanjutkan
online-retry = Coba lagi
online-return = Kembali ke permainan
online-accept = Terima
online-decline = Tolak
online-withdraw = Batalkan
sign-up = Buat akun
sign-up-generated = Nama pemain akan dibuatkan untukmu.
sign-in = Masuk
recover = Lupa sandi?
recover-submit = Pasang sandi baru
field-age = Berapa umurmu?
age-title = Umurmu { $years } tahun?
age-text = Periksa umurmu sekarang, karena nanti tidak bisa diubah.
age-yes = Ya, lanjutkan
age-no = Ubah
age-given = Umurmu: { $years }
field-name = Nama pemain
field-newName = Nama pemain
field-newName-note = Orang lain akan melihatnya, jadi jangan pakai nama asli. Kosongkan agar dibuatkan.
field-password = Sandi
field-newPassword = Sandi baru
field-newPassword-note = Minimal 8 karakter.
field-recoveryCode = Kode pemulihan
field-friend = Tambah teman lewat nama
field-server = Alamat server
field-server-note = Misalnya { "play.example.org" }. Alamat yang diawali { "ws://" } tidak terenkripsi.
code-title = Catat kode ini
code-about = Kode pemulihan adalah satu-satunya cara masuk jika kamu lupa sandi. Kode ini tidak akan ditampilkan lagi.
code-copy = Salin
code-copied = Disalin.
code-saved = Sudah kusimpan
code-unsaved = Kode pemulihanmu tidak bisa ditampilkan lagi. Jika yang terakhir belum kamu catat, buat yang baru: itulah satu-satunya cara masuk jika kamu lupa sandi.
clear-title = Tidak terenkripsi
clear-text = Siapa pun di jaringan ini bisa membaca sandimu saat dikirim ke { $address }. Lanjutkan hanya di jaringan tepercaya, dengan sandi yang tidak kamu pakai di tempat lain.
clear-yes = Tetap kirim
lobby = Lobi
dolla = { $amount } Dolla
bonus-claim = Bonus harian +{ $amount }
bonus-claimed = Kamu dapat { $amount } Dolla.
bonus-wait = Bonus lagi dalam { $hours } jam
promotion = Iklan
banner-playing = Permainan online-mu masih berjalan.
banner-over = Permainan online-mu selesai.
banner-code = Mungkin kamu perlu kode pemulihan baru.
banner-see = Lihat
quick-match = Main cepat
quick-match-about = Pilih papan. Permainan memakai rating, dengan waktu { time-control } per sebaran, tanpa taruhan.
quick-match-game = Permainan memakai rating, dengan waktu { time-control } per sebaran, tanpa taruhan.
search-start = Cari lawan
search-title = Mencari lawan di papan { name-of-board }
search-title-game = Mencari lawan main { name-of-variant }
search-range = { $range ->
    [0] Rating apa saja
   *[other] Selisih rating hingga { $range }
}
search-nobody = Belum ada orang lain yang mencari lawan di papan ini. Kamu bisa menunggu, atau melawan komputer.
search-nobody-game = Belum ada orang lain yang mencari permainan ini. Kamu bisa menunggu, atau melawan komputer.
search-other = Lawan pemain di papan { name-of-board }
search-other-game = Lawan pemain { name-of-variant }
search-boss = Lawan bos
search-pepper = Lawan Pepper
profile = Profil
profile-of = Profil { $name }
name-of-tier = { $tier ->
    [pebble] Kerikil
    [shell] Kerang
    [coral] Koral
    [pearl] Mutiara
   *[crown] Mahkota
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = Naik ke { name-of-tier }!
rank-provisional-about = Tanda ? hilang setelah beberapa permainan lagi.
player-level = Level { $level }
experience = { $experience } dari { $nextLevelAt } XP
achievements = Prestasi
achievement-earned = Diraih
achievement = { $name ->
    [firstWin] Menang perdana
    [hatTrick] Hat-trick
    [explorer] Penjelajah
    [bigCapture] Panen besar
    [chain] Rantai
    [upset] Kejutan
   *[veteran] Veteran
}
achievement-about = { $name ->
    [firstWin] Menang satu kali.
    [hatTrick] Menang tiga kali beruntun.
    [explorer] Menang di keenam papan Duel.
    [bigCapture] Tangkap sepuluh mutiara sekaligus di Duel.
    [chain] Raih tiga giliran ekstra beruntun di Duel.
    [upset] Kalahkan pemain yang ratingnya 200 lebih tinggi.
   *[veteran] Selesaikan lima puluh permainan.
}
leaderboard = Peringkat
leaderboard-about = Papan peringkat
leaderboard-empty = Belum ada yang menyelesaikan permainan.
leaderboard-tiers = Kerikil di bawah 1400, lalu Kerang, Koral mulai 1600, Mutiara mulai 1800, dan Mahkota mulai 2000. Kamu tercantum setelah menuntaskan satu permainan dengan rating.
friends = Teman
friends-about = { $asking ->
    [0] { $present } online
   *[other] { $asking } permintaan baru
}
friends-yours = Temanmu
friends-none = Belum ada. Tanyakan nama pemain temanmu.
friends-incoming = Permintaan
friends-outgoing = Terkirim
friends-blocked = Diblokir
friend-add = Tambah
friend-added = Kamu mengajak { $name } berteman.
friend-made = Kamu dan { $name } kini berteman.
friend-already = { $name } sudah jadi temanmu.
friend-asked = Sudah diajak
friend-status = { $status ->
    [online] Online
    [playing] Sedang main
   *[offline] Offline
}
addFriend = Tambah teman
removeFriend = Hapus teman
removeFriend-title = Hapus { $name }?
removeFriend-text = Kamu bisa mengajaknya berteman lagi.
block = Blokir
block-title = Blokir { $name }?
block-text = Dia tidak diberi tahu. Kalian tidak akan dipasangkan, dan dia tidak bisa mencari, menantang, atau mengirimimu reaksi.
unblock = Buka blokir
blocked = Pemain diblokir
blocked-about = Buka blokir
blocked-none = Kamu tidak memblokir siapa pun.
report = Laporkan
report-title = Tentang { $name }
report-about = Beri tahu pengelola server apa masalahnya.
report-reason = { $reason ->
    [name] Nama tidak pantas
    [cheating] Curang
    [stalling] Mengulur waktu
   *[harassment] Perundungan
}
report-sent = Laporanmu terkirim.
challenge = Tantang
challenge-title = Main dengan { $name }
challenge-clock = Waktu, plus tambahan per sebaran
no-clock = Tanpa jam
challenge-rated = Pakai rating
challenge-rated-about = Permainan tanpa rating tidak punya taruhan atau hadiah.
challenge-unranked = Permainan ini tidak bisa memakai rating atau taruhan Dolla.
challenge-needs-clock = Permainan tanpa jam tidak bisa memakai rating atau taruhan Dolla.
challenge-stake = Taruhan, dari { $amount } Dolla-mu
challenge-send = Kirim
challenge-incoming = { $name } menantangmu.
challenge-outgoing = Menunggu { $name }…
challenge-accept = { $stake ->
    [0] Terima
   *[other] Pasang { $stake } Dolla
}
time-control = { $clock ->
    [blitz] 2 mnt + 2 dtk
    [standard] 5 mnt + 3 dtk
   *[relaxed] 15 mnt + 10 dtk
}
stake-option = { $stake ->
    [0] Tanpa
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] Pakai rating, tanpa taruhan.
   *[other] Pakai rating. Masing-masing memasang { $stake } Dolla dan pemenang mendapat { $pot }. Jika seri atau batal, keduanya dikembalikan.
}
stake-terms-unrated = { $stake ->
    [0] Tanpa rating, tanpa taruhan.
   *[other] Tanpa rating. Masing-masing memasang { $stake } Dolla dan pemenang mendapat { $pot }. Jika seri atau batal, keduanya dikembalikan.
}
stake-terms-no-clock = Tanpa rating, tanpa taruhan. Permainan bisa ditinggal dan dilanjutkan beberapa hari kemudian.
challenge-may-not-count = Permainan antara dua pemain yang sama bisa berhenti dihitung untuk rating. Kalian berdua akan diberi tahu sebelum yang ini dimulai.
unrated = Tanpa rating
unrated-why = { $unrated ->
    [sameRival] Tidak akan dihitung, karena belakangan salah satu dari kalian sering mengalahkan yang lain.
    [newRival] Tidak akan dihitung, karena yang satu ratingnya tinggi dan yang lain masih baru di permainan ini.
   *[unknown] Tidak akan dihitung untuk rating kalian berdua.
}
worth-no-early-win = Menang karena lawan menyerah atau kehabisan waktu di awal tidak dihitung untuk ratingmu.
worth-no-reward = Hari ini kemenangan tidak mendapat Dolla dari server.
offers = Ajakan
offers-none = Tidak ada ajakan.
news-declined = { $offer ->
    [rematch] { $name } menolak tanding ulang.
   *[challenge] { $name } menolak tantanganmu.
}
news-withdrawn = { $offer ->
    [rematch] { $name } membatalkan ajakan tanding ulang.
   *[challenge] { $name } membatalkan tantangan.
}
news-lapsed = { $offer ->
    [rematch] Ajakan tanding ulang dengan { $name } kedaluwarsa.
   *[challenge] Tantangan dengan { $name } kedaluwarsa.
}
news-gone = { $offer ->
    [rematch] { $name } sudah pergi, jadi tak ada tanding ulang.
   *[challenge] { $name } tidak bisa main lagi, jadi tantangan batal.
}
news-unknown = { $offer ->
    [rematch] Ajakan tanding ulang dengan { $name } sudah tidak berlaku.
   *[challenge] Tantangan dengan { $name } sudah tidak berlaku.
}
news-searchLost = Pencarian lawanmu terputus. Mulai lagi di Main cepat.
news-accountDeleted = Akunmu sudah dihapus.
rival-deleted = Pemain terhapus
presence = { $presence ->
    [away] Terputus
   *[left] Pergi
}
first-move-in = Mulai dalam { $seconds } dtk
pot = Total { $pot }
online-score = Menang { $wins }, kalah { $losses }
clock-of = { $side ->
    [s] Waktumu
   *[n] Waktu lawanmu
}
clock-low = Waktumu hampir habis.
status-reconnecting = Menyambung ulang… Langkahmu tersimpan. Jam mungkin tetap berjalan.
status-outage = Server sedang bermasalah, dan menghentikan jam.
status-unrated = Permainan ini tanpa rating: tidak dihitung.
status-away = { $name } terputus, dan mungkin kembali.
abort = Batal
resign = Menyerah
resign-title = Menyerah sekarang?
resign-text = { $stake ->
    [0] Ini dihitung kalah.
   *[other] Ini dihitung kalah, dan taruhanmu sebesar { $stake } Dolla hilang.
}
react = Reaksi
reaction = { $reaction ->
    [hello] Halo!
    [niceMove] Mantap!
    [wow] Wah!
    [oops] Aduh!
    [thanks] Makasih!
   *[goodGame] Seru, ya!
}
online-verdict = { $outcome ->
    [win] Kamu menang!
    [loss] { $name } menang
   *[other] Dibatalkan
}
online-aborted = Permainan dibatalkan. Tak ada yang didapat atau hilang.
online-resigned = { $who ->
    [you] Kamu menyerah.
   *[name] { $name } menyerah.
}
online-timeout = { $who ->
    [you] Kamu kehabisan waktu.
   *[name] { $name } kehabisan waktu.
}
reward = { $kind ->
    [rating] { $change } rating
    [dolla] { $change } Dolla
   *[experience] { $change } XP
}
online-series = { $leader ->
    [you] Kamu unggul, { $high } lawan { $low }.
    [name] { $name } unggul, { $high } lawan { $low }.
   *[nobody] Skor imbang, { $high } lawan { $low }.
}
rematch-accept = Ya, main lagi
rematch-wanted = { $name } mengajak tanding ulang.
rematch-taken-back = Ajakan tanding ulangmu batal saat kamu meninggalkan permainan.
rematch-unrated = Tanding ulang akan tanpa rating.
rematch-waiting = Menunggu { $name } menerima tanding ulang…
shop = Toko
shop-about = Papan, mutiara, potret
shop-looks = Hanya tampilan: mainnya sama
shop-earning = Dapat { $daily } per hari dan { $win } tiap menang. Dolla tidak pernah dijual.
look-slot = { $slot ->
    [board] Papan
    [pearls] Mutiara
   *[portrait] Potret
}
look-about = { $slot ->
    [board] Papanmu di Klasik dan Duel, juga saat offline.
    [pearls] Yang kamu sebar di Klasik dan Duel, juga saat offline.
   *[portrait] Gambarmu saat online, yang dilihat pemain lain.
}
name-of-look = { $look ->
    [walnut] Kenari
    [marble] Marmer
    [jade] Giok
    [midnight] Malam
    [amber] Ambar
    [obsidian] Obsidian
    [rose] Kuarsa mawar
    [glass] Kaca
    [fox] Rubah
    [owl] Burung hantu
    [turtle] Penyu
    [crane] Bangau
   *[standard] Standar
}
look-worn = Dipakai
look-wear = Pakai
buy = Beli { $price } Dolla
buy-terms = Bayar sekali, jadi milikmu selama akun ini ada. Tidak bisa dikembalikan atau ditukar, dan tidak memberi keunggulan.
buy-leaves = Sisanya nanti { $amount }.
buy-short = Kamu perlu { $amount } lagi.
buy-owned = { name-of-look } sudah jadi milikmu.
buy-done = { name-of-look } jadi milikmu, dan sudah dipakai.
