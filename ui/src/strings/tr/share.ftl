share = Paylaş
share-link = Bağlantı
share-copy = Kopyala
share-copied = Kopyalandı
share-copied-said = Bağlantı kopyalandı.
share-failed = Sistem bağlantıyı paylaşamadı. Kopyalamayı dene.
share-qr-code = Bağlantının QR kodu
link-open = Aç
link-opening = Açılıyor…

game = Oyun
game-board = Tahta
