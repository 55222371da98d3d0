share = Отправить
share-link = Ссылка
share-copy = Копировать
share-copied = Готово
share-copied-said = Ссылка скопирована.
share-failed = Системе не удалось отправить ссылку. Скопируйте её.
share-qr-code = QR-код ссылки
link-open = Открыть
link-opening = Открываем…
game = Игра
game-board = Доска

host-record-kind = Запись партии в манкалу
host-json-kind = Данные JSON
host-unreadable = Не удалось прочитать файл.
host-not-copied = Система не разрешила копирование.
