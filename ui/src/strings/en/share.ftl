## Passing a link on

share = Share
share-link = Link
share-copy = Copy link
share-copied = Copied
share-copied-said = The link is copied.
share-failed = The system could not share the link. Copy it instead.
share-qr-code = QR code of the link
link-open = Open
link-opening = Opening…

## Choosing a game

game = Game
game-board = Board

## Files and the clipboard

host-record-kind = Mancala game record
host-json-kind = JSON data
host-unreadable = That file could not be read.
host-not-copied = The system would not allow copying.
