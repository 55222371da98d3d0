share = Enviar
share-link = Link
share-copy = Copiar link
share-copied = Copiado
share-copied-said = O link foi copiado.
share-failed = O sistema não conseguiu partilhar o link. Copie-o.
share-qr-code = Código QR do link
link-open = Abrir
link-opening = Abrindo…
game = Jogo
game-board = Tabuleiro

host-record-kind = Registro de partida de Mancala
host-json-kind = Dados JSON
host-unreadable = Não foi possível ler esse arquivo.
host-not-copied = O sistema não permitiu copiar.
