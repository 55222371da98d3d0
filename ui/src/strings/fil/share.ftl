share = Ibahagi
share-link = Link
share-copy = Kopyahin
share-copied = Nakopya
share-copied-said = Nakopya ang link.
share-failed = Hindi maibahagi ng system ang link. Kopyahin na lang ito.
share-qr-code = QR code ng link
link-open = Buksan
link-opening = Binubuksan…

game = Laro
game-board = Board

host-record-kind = Rekord ng laro sa Mancala
host-json-kind = JSON data
host-unreadable = Hindi mabasa ang file.
host-not-copied = Hindi pinayagan ng system ang pagkopya.
