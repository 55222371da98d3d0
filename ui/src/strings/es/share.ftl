share = Compartir
share-link = Enlace
share-copy = Copiar enlace
share-copied = Copiado
share-copied-said = Enlace copiado.
share-failed = El sistema no pudo compartir el enlace. Cópialo.
share-qr-code = Código QR del enlace
link-open = Abrir
link-opening = Abriendo…

game = Juego
game-board = Tablero

host-record-kind = Registro de partida de Mancala
host-json-kind = Datos JSON
host-unreadable = No se pudo leer ese archivo.
host-not-copied = El sistema no permitió copiar.
