by-message = Lewat pesan
by-message-note = Tiap giliran jadi tautan di chat.
by-message-about = Mainkan langkahmu, lalu kirim tautannya lewat chat apa saja. Temanmu membukanya dan membalas dengan cara yang sama.
by-message-start = Mulai
by-message-games = Permainanmu
by-message-awaits-move = Giliranmu
by-message-awaits-sending = Siap dikirim
by-message-awaits-reply = Menunggu balasan
by-message-forget = Hapus permainan ini?
by-message-forget-about = Temanmu tidak diberi tahu. Buka tautan terakhirnya untuk mengembalikan permainan.
by-message-forget-yes = Hapus
by-message-friend = Teman
by-message-send-now = Sekarang kirim giliranmu.
by-message-send-start = Temanmu jalan duluan. Kirimi dia tautannya.
by-message-waiting = Buka tautan temanmu begitu tiba.
by-message-ownLink = Itu tautanmu sendiri, bukan dari temanmu.
by-message-oldLink = Itu tautan lama. Inilah permainannya sekarang.
by-message-otherMoves = Langkah di tautan ini berbeda dari permainanmu. Keduanya disimpan.
by-message-send = Kirim
by-message-send-ending = Kirim hasil
by-message-again = Kirim lagi
by-message-done = Sudah kukirim
by-message-send-about = { $stage ->
    [start] Temanmu yang memulai permainan ini. Kirimi dia tautannya.
    [ending] Temanmu belum melihat akhirnya. Kirimi dia tautannya.
   *[turn] Tautan ini memuat seluruh permainan. Setelah dikirim, langkahmu tak bisa diubah.
}
by-message-text = { $stage ->
    [start] Main Mancala lagi, yuk? Kamu duluan.
    [ending] Lihat akhir permainan Mancala kita.
   *[turn] Giliranmu di Mancala.
}
by-message-needs-app = Temanmu perlu aplikasi Mancala, lalu menempel ini di Lawan teman.
by-message-too-long = Langkah permainan ini terlalu banyak untuk satu tautan.
by-message-reply = Buka balasan
by-message-reply-link = Tautan temanmu
by-message-reply-about = Jika tautan temanmu tidak terbuka di sini saat diketuk, salin pesannya dan tempel di bawah.
share-this-board = Bagikan papan
share-this-board-note = Permainan atau posisi ini, sebagai tautan.
share-board-about = Tautan memuat langkah, tanpa nama. Siapa pun yang membukanya bisa menelusuri, menjelajah, atau lanjut main.
share-game = Seluruh permainan
share-game-text = Lihat permainan Mancala ini.
share-position = Posisi ini
share-position-text = Di sini kamu pilih langkah apa?
