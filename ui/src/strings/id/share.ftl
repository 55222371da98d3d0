share = Bagikan
share-link = Tautan
share-copy = Salin tautan
share-copied = Disalin
share-copied-said = Tautan sudah disalin.
share-failed = Sistem gagal membagikan tautan. Salin saja.
share-qr-code = Kode QR tautan
link-open = Buka
link-opening = Membuka…
game = Gim
game-board = Papan

host-record-kind = Catatan permainan Mancala
host-json-kind = Data JSON
host-unreadable = File itu tidak bisa dibaca.
host-not-copied = Sistem tidak mengizinkan penyalinan.
