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

host-record-kind = Mancala oyun kaydı
host-json-kind = JSON verisi
host-unreadable = Dosya okunamadı.
host-not-copied = Sistem kopyalamaya izin vermedi.
