share = Бөлісу
share-link = Сілтеме
share-copy = Көшіріп алу
share-copied = Көшірілді
share-copied-said = Сілтеме көшірілді.
share-failed = Жүйе сілтемені бөлісе алмады. Оны көшіріп ал.
share-qr-code = Сілтеменің QR коды
link-open = Ашу
link-opening = Ашылуда…
game = Ойын
game-board = Тақта

host-record-kind = Манкала ойынының жазбасы
host-json-kind = JSON деректері
host-unreadable = Файл оқылмады.
host-not-copied = Жүйе көшіруге рұқсат бермеді.
