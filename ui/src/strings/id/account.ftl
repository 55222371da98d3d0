account = Akun
account-about = Sandi dan datamu
changePassword = Ubah sandi
changePassword-about = Kamu juga akan keluar dari akun di perangkat lain.
password-changed = Sandimu sudah diubah.
newRecoveryCode = Kode pemulihan baru
newRecoveryCode-about = Kode lamamu tidak akan berlaku lagi.
export = Ekspor dataku
export-fetching = Mengambil datamu…
export-saved = Datamu sudah diekspor.
export-not-saved = Datamu tidak tersimpan.
sign-out = Keluar
sign-out-everywhere = Keluar di semua tempat
sign-out-text = Untuk masuk lagi, kamu perlu namamu, { $name }, dan sandimu.
sign-out-playing = Permainanmu dan jamnya tetap berjalan.
deleteAccount = Hapus akun
deleteAccount-about = Nama, rating, teman, Dolla, dan tampilanmu dihapus, dan kamu menyerah di permainan yang sedang berjalan. Ini tidak bisa dibatalkan.
server = Server
server-about = Tiap server punya akun, rating, dan Dolla sendiri.
server-use = Pakai server ini
server-default = Pakai bawaan
consent-analytics = Bagikan aktivitas main
consent-analytics-about = Memberi tahu server ini permainan yang kamu mulai dan selesaikan. Semua peristiwanya tercantum di Privasi.
consent-advertising = Tampilkan iklan
consent-advertising-about = Promosi dari pengelola sendiri, hanya di lobi.
consent-untold = Yang kamu matikan sudah mati di perangkat ini. Server akan diberi tahu saat perangkat ini tersambung lagi ke akunmu.
consent-guest = Sebagai tamu, kamu tidak membagikan apa pun dan tidak melihat iklan.
operator-name = Dikelola oleh { $operator }.
operator-contact = Hubungi { $contact }.
operator-silent = Pengelolanya tidak memberi alamat email.
operator-unknown = Buka Online dari Menu untuk melihat siapa pengelolanya.
privacy = Privasi
privacy-device = Di perangkat ini
privacy-device-text = Permainanmu, beserta nama lawan online-mu, juga statistik, kemajuan, dan setelanmu; semua ini bisa ikut dalam cadangan ponselmu. Juga nama dan potret orang-orang yang bermain di sini. Setelah kamu masuk, ada juga kunci masuk dan salinan akunmu, yang tidak ikut dalam cadangan ponsel, tetapi sandi dan kode pemulihanmu tidak pernah disimpan. Untuk tiap undangan, permainannya dan kunci kursimu, yang juga tidak ikut dalam cadangan ponsel. Aplikasi tidak tersambung ke server permainan mana pun sampai kamu meminta main online atau undangan.
privacy-server = Di server
privacy-server-text = Nama pemainmu; hash sandi, kode pemulihan, dan kunci masukmu; waktu kamu bergabung dan masuk, serta jumlah sandi salah yang dicatat dengan sidik singkat alamat asalnya; permainan online, rating, prestasi, bintang bos, Dolla, dan tampilanmu; teman, blokir, dan laporan. Untuk undangan, sampai kedaluwarsa: permainannya, nama samaran, hash kunci kursimu, dan sidik singkat alamat pembuatnya. Umurmu tidak disimpan, hanya tanggal saat seorang anak pasti sudah 13 tahun. Alamat jaringanmu disimpan di memori paling lama beberapa jam, untuk membatasi penyalahgunaan.
privacy-others = Siapa lagi yang melihat
privacy-others-text = Lawan melihat nama, potret, rating, dan levelmu. Mulai umur 13 tahun, pemain lain juga bisa mencarimu dan melihat rekam hasilmu, dan teman melihat kapan kamu online. Siapa pun yang punya kode undangan melihat nama samaran, langkah-langkahnya, dan apakah kamu tersambung. Aplikasi tidak memakai layanan lain atau jaringan iklan.
privacy-choices = Hanya jika kamu setuju
privacy-choices-text = Kedua pilihan di Setelan awalnya mati, dan tidak ditawarkan di bawah 13 tahun. Aktivitas main adalah peristiwa berikut, yang disimpan bersama akunmu dan waktunya: permainan dimulai (modenya) atau selesai (mode, hasil, dan lamanya), tutorial selesai, teka-teki terpecahkan, ulasan atau toko dibuka. Semuanya dihapus setelah 90 hari, atau saat kamu mematikannya. Teks iklan sama untuk semua orang.
privacy-rights = Datamu
privacy-rights-text = Di Online, Akun, kamu bisa mengekspor atau menghapusnya. Permainan lama dan transfer Dolla lalu tetap tercatat dengan nomor, tanpa namamu. Aplikasi lawan menghapus namamu dari Riwayatnya saat dibuka dan tersambung lagi, tetapi tidak dari catatan yang sudah dia simpan. Tanyakan kepada pengelola soal log, cadangan, atau hal lain.
help = Bantuan
help-story = Apa yang terjadi?
help-draft = Draf ini memuat nama pemain dan perangkatmu. Kamu bisa membacanya sebelum mengirim.
help-warning = Jangan pernah sertakan sandi, kode pemulihan, atau data kartu. Tak ada yang memerlukannya untuk membantumu.
help-write = Buat draf email
help-subject = Bantuan Mancala
help-body =
    { $who ->
        [guest] Pemain: tamu
       *[player] Pemain: { $name }
    }
    Perangkat: { $device }

    Yang terjadi:
    { $story }

    (Jangan pernah sertakan sandi, kode pemulihan, atau data kartu.)
problem-badAddress = Itu bukan alamat server. Coba yang seperti { "play.example.org" }.
problem-unreachable = Server tidak bisa dihubungi. Periksa koneksimu dan alamatnya.
problem-untrusted = Sertifikat server tidak tepercaya, jadi tak ada yang dikirim.
problem-insecure = Server itu tanpa enkripsi, jadi browser tidak mau menghubunginya dari halaman ini. Buka alamat server itu sendiri, atau pakai aplikasinya.
problem-dropped = Koneksi terputus.
problem-garbled = Jawaban server tidak terbaca. Coba perbarui Mancala.
problem-appTooOld = Perbarui Mancala untuk main di server ini.
problem-serverTooOld = Server ini terlalu lama untuk versi Mancala-mu.
problem-tooLarge = Itu terlalu panjang.
problem-tooFast = Pelan-pelan. Coba lagi dalam { $seconds } dtk.
problem-unavailable = Server sedang bermasalah. Coba sebentar lagi.
problem-restarting = Server sedang dimulai ulang.
problem-serverFull = Server penuh. Coba lagi nanti.
problem-tooManyConnections = Kamu tersambung di terlalu banyak perangkat.
problem-idle = Koneksi terputus.
problem-signInFirst = Silakan masuk dulu.
problem-wrongCredentials = { $who ->
    [guest] Nama, sandi, atau kodenya salah.
   *[player] Sandi itu salah.
}
problem-tooManyAttempts = { $who ->
    [guest] Terlalu sering salah sandi. Tunggu { $seconds } dtk, atau pakai kode pemulihanmu.
   *[player] Terlalu sering salah sandi. Tunggu { $seconds } dtk.
}
problem-sessionEnded = Kamu telah dikeluarkan dari akun.
problem-suspended = Akun ini ditangguhkan.
problem-nameLength = Nama terdiri dari 3 sampai 20 karakter, atau mulai 2 dalam aksara Tionghoa, Jepang, atau Korea.
problem-nameCharacters = Pakai huruf dari satu abjad dan angka, dengan spasi, apostrof, titik, - atau _ di antaranya.
problem-nameTaken = Nama itu, atau yang sangat mirip, sudah dipakai.
problem-passwordLength = Sandi terdiri dari 8 sampai 128 karakter.
problem-passwordGuessable = Sandi itu terlalu mudah ditebak.
problem-invalidAge = Umur harus dari 1 sampai 120.
problem-tooYoung = Itu tidak tersedia untuk akunmu.
problem-gameOver = Permainan sudah selesai.
problem-tooLateToAbort = Langkah pertama sudah dimainkan.
problem-stillPlaying = Selesaikan dulu permainan online-mu.
problem-rivalUnavailable = Pemain itu sedang tidak bisa diajak main.
problem-rivalLacksGame = Aplikasi pemain itu terlalu lama untuk permainan ini. Sebelum diperbarui, dia hanya bisa main Duel dengan rating dan jam.
problem-tooManyInvitations = Salah satu dari kalian punya terlalu banyak permainan tanpa jam. Tinggalkan satu, atau main dengan jam.
problem-noSuchPlayer = Pemain itu tidak ditemukan.
problem-thatIsYou = Itu kamu sendiri.
problem-notFriends = Kamu hanya bisa menantang teman, atau pemain yang satu undangan denganmu.
problem-listFull = Daftarmu, atau daftarnya, sudah penuh.
problem-noSuchChallenge = Tantangan itu sudah tidak berlaku.
problem-stakeTooHigh = { $limit ->
    [0] Hari ini kalian berdua tidak bisa main dengan taruhan.
   *[other] Taruhan kalian berdua hari ini paling banyak { $limit } Dolla.
}
problem-notEnoughDolla = Dolla-mu tidak cukup.
problem-rivalLacksDolla = Dolla pemain itu tidak cukup.
problem-alreadyClaimed = Bonus hari ini sudah kamu ambil.
problem-priceChanged = Harganya kini { $price } Dolla. Tak ada yang dibeli.
-refused = Server menolaknya.
problem-clearText = { -refused }
problem-malformed = { -refused }
problem-noSuchGame = { -refused }
problem-notYourTurn = { -refused }
problem-staleMove = { -refused }
problem-illegalMove = { -refused }
problem-notOwned = { -refused }
problem-noConsent = { -refused }
connection-back = Koneksi sempat terputus, dan sudah pulih.
