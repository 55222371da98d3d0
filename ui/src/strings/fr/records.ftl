-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }

open-record = Ouvrir une fiche
record = Fiche de partie
share-board = Partager en lien
record-copy = Copier
record-copied = Copiée.
record-save = Enregistrer
record-saved = Enregistrée.
record-file = Choisir un fichier
record-open = Ouvrir
record-opening = Ouverture…
record-notation = Notation
record-format = { $format ->
    [ogn] OGN
    [toguz] Notation toguz
   *[mancala] Mancala
}
record-paste = Colle une fiche ou une position
record-paste-note = Une position s’écrit ainsi : { -position }. Pour Rivaux, mets { "[Rules \"rivals\"]" } sur la ligne du dessus, et de même pour les autres jeux. L’OGN de l’awalé et la notation toguz sont aussi reconnus.
record-where = { $sowing ->
    [0] Ligne { $line }, à « { $text } » :
   *[other] Ligne { $line }, coup { $sowing }, à « { $text } » :
}
record-tooLarge = Une partie fait 1 Mo au plus.
record-empty = Il n’y a pas de partie ici.
record-newerVersion = Cette fiche demande une version plus récente de Mancala.
record-badTag = Une balise, c’est un nom et une valeur sur une ligne, comme { "[South \"Ada\"]" }.
record-tooManyTags = Une fiche a 100 balises au plus.
record-contradiction = C’est déjà indiqué, avec une autre valeur.
record-afterMoves = Les balises et la position viennent avant les coups.
record-unknownRules = Les règles doivent être kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche ou congkak, comme dans { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] Les camps doivent être égaux, de 1 à 8 trous, ou jusqu’à 9 au Toguz Kumalak.
    [seeds] Chaque nombre est entier, et il y a 127 graines au plus, ou 162 au Toguz Kumalak.
    [mover] Le camp qui joue doit être s ou n, avec un coup possible, ou - si la partie est finie.
   *[form] Une position, c’est deux camps, deux greniers et qui joue, comme dans { -position }. Mets-la seule sur une ligne, ou dans une balise Start.
}
record-openComment = Ce commentaire n’a pas d’accolade fermante.
record-notAMove = Ce n’est ni un trou ni un numéro de tour. Les commentaires vont entre accolades.
record-turnNumber = Cela se lit comme un numéro de tour, mais le prochain est le tour { $expected }.
record-numberOrPit = Cela peut être un numéro de tour ou un trou. Enlève le point, ou le tout.
record-noSuchPit = Il n’y a pas de trou { $pit } sur un plateau à { $pits ->
    [one] { $pits } trou
   *[other] { $pits } trous
} par camp.
record-emptyPit = { $side ->
    [s] Le trou { $pit } de Sud est vide.
   *[n] Le trou { $pit } de Nord est vide.
}
record-turnEnded = { $side ->
    [s] Le tour de Sud s’est terminé avec le trou { $pit }, mais la suite de coups continue.
   *[n] Le tour de Nord s’est terminé avec le trou { $pit }, mais la suite de coups continue.
}
record-gameOver = La partie est déjà finie.
record-tooManyGames = Un fichier contient 20 000 parties au plus.
record-openVariation = Cette variante n’a pas de parenthèse fermante.
record-variationOrMoves = Cela peut être une variante ou des coups joués. Mets ce passage entre accolades, ou enlève les parenthèses.
record-scoreOrMoves = Cela peut être le score ou deux autres suites de coups. Mets ce passage entre accolades, ou enlève le tiret.
record-score = Les coups donnent un score de { $south }–{ $north }.
record-fileTooLarge = Un fichier fait 16 Mo au plus.
record-tooManyMoves = Une partie a 20 000 coups au plus, et un fichier 4 000 000.
record-mustFeed = { $side ->
    [s] Sud doit nourrir Nord, et le trou { $pit } ne va pas assez loin.
   *[n] Nord doit nourrir Sud, et le trou { $pit } ne va pas assez loin.
}
record-wrongRow = { $side ->
    [s] C’est à Sud de jouer, et ses trous vont de « A » à « F », en majuscules.
   *[n] C’est à Nord de jouer, et ses trous vont de « a » à « f », en minuscules.
}
record-gain = { $seeds ->
    [0] Ce coup ne capture rien.
   *[other] Le gain est faux. Ce coup en capture { $seeds }.
}
record-landing = Le chiffre de contrôle est faux. La dernière boule du trou { $pit } tombe dans le trou { $landing }.
record-toguzDigits = Au Toguz Kumalak, soit tous les coups ont deux chiffres (départ et arrivée), soit tous n’en ont qu’un.
record-store = Le grenier est faux. Après ce coup, il en contient { $seeds }.
record-noTuzdyk = Ce coup ne fait pas de tuzdyk.
record-unmarkedTuzdyk = Ce coup fait un tuzdyk, mais n’a pas de « X ».
record-claim = Un camp a un tuzdyk au plus. Ce n’est pas le dernier trou, et les deux ont des numéros différents.

file-search = Joueur, tournoi, date ou numéro
file-matches = { $count ->
    [0] Aucune partie ne correspond.
    [one] { $count } partie
   *[other] { $count } parties
}
file-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
file-result = { $outcome ->
    [tie] Nulle
   *[other] { $name } a gagné
}
file-stores = Greniers { $s }–{ $n }
file-page = Page { $page } sur { $pages }
file-page-before = Page précédente
file-page-after = Page suivante
