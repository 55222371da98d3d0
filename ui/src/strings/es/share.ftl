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
