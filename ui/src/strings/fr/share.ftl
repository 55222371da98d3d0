share = Partager
share-link = Lien
share-copy = Copier
share-copied = Copié
share-copied-said = Le lien est copié.
share-failed = Le système n’a pas pu partager le lien. Copie-le plutôt.
share-qr-code = QR code du lien
link-open = Ouvrir
link-opening = Ouverture…

game = Jeu
game-board = Plateau

host-record-kind = Fiche de partie Mancala
host-json-kind = Données JSON
host-unreadable = Impossible de lire ce fichier.
host-not-copied = Le système a refusé la copie.
