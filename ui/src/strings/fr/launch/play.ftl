home = Menu
undo = Annuler
hint = Indice
tutorial = Tutoriel
new-game = Nouveau
mode-review = Analyse
see-lesson = Voir la leçon
other-boards = Plateaux
to-classic = Mode Classique

abandon-title = Abandonner la partie ?
abandon-text = Elle n’est pas finie, et tu ne pourras pas y revenir.
abandon-yes = Abandonner
abandon-no = Continuer

first-turn = { $who ->
    [you] À toi. Choisis un de tes trous dorés pour semer.
   *[name] { $name } commence.
}
first-goal = Mets le plus de graines dans ton grenier doré. Choisis un trou doré.
turn = { $who ->
    [you] À toi.
   *[name] À { $name } de jouer.
}
thinking = { $name } réfléchit…
game-over = La partie est finie.
sowed-pit = { $who ->
    [you] { $freeTurns ->
        [0] Tu as semé le trou { $pits }.
       *[other] Tu as semé le trou { $pits } jusqu’au grenier : tour bonus !
    }
   *[name] { $freeTurns ->
        [0] { $name } a semé le trou { $pits }.
       *[other] { $name } a semé le trou { $pits } jusqu’au grenier : tour bonus !
    }
}
sowed-pits = { $who ->
    [you] { $freeTurns ->
        [0] Tu as semé les trous { $pits }.
       *[other] Tu as semé les trous { $pits }, avec { $freeTurns ->
            [one] un tour
           *[other] { $freeTurns } tours
        } bonus.
    }
   *[name] { $freeTurns ->
        [0] { $name } a semé les trous { $pits }.
        [one] { $name } a semé les trous { $pits }, avec un tour bonus.
       *[other] { $name } a semé les trous { $pits }, avec { $freeTurns } tours bonus.
    }
}
sowed-and-captured = { $who ->
    [you] { $sown ->
        [one] Tu as semé le trou { $pits } et pris { counters } !
       *[other] Tu as semé les trous { $pits } et pris { counters } !
    }
   *[name] { $sown ->
        [one] { $name } a semé le trou { $pits } et pris { counters } !
       *[other] { $name } a semé les trous { $pits } et pris { counters } !
    }
}
banked-lone = Rien en face : la prise se limite à { counters }.
skipped = { $who ->
    [you] Tu n’as plus de { counter-plural } : tu passes ton tour.
   *[name] { $name } n’a plus de { counter-plural } et passe son tour.
}

lands-in-store = { $who ->
    [you] Le trou { $pit } finit dans ton grenier.
   *[name] Le trou { $pit } finit chez { $name }, au grenier.
}
lands-in-pit = { $who ->
    [you] Le trou { $pit } finit dans ton trou { $landing }.
   *[name] Le trou { $pit } finit chez { $name }, au trou { $landing }.
}
lands-free-turn = Tour bonus !
lands-capture = Il capture { counters } !
lands-ends = Il termine la partie.

hint-searching = Recherche d’un indice…
hint-found = { $reason ->
    [free_turn] Indice : le trou { $pit } donne un tour bonus.
    [capture] Indice : le trou { $pit } fait une prise.
   *[strongest] Indice : le trou { $pit } semble le meilleur.
}
hint-proved = { $outcome ->
    [win] Joue bien ensuite, et tu gagneras.
    [tie] Joue bien ensuite, et tu ne peux pas perdre.
   *[loss] Il te faudra un peu de chance.
}

end-row-empty = { $who ->
    [you] Ton camp est vide : la partie est finie.
   *[name] { $name } n’a plus rien dans son camp : la partie est finie.
}
end-swept = { $who ->
    [you] Le reste ({ counters }) va dans ton grenier.
   *[name] { $name } met le reste ({ counters }) dans son grenier.
}
end-target = { $who ->
    [you] { $left ->
        [0] Tu as atteint l’objectif de { $target }.
        [one] Tu as atteint l’objectif de { $target } ; il reste 1 { counter-singular } sur le plateau.
       *[other] Tu as atteint l’objectif de { $target } ; il reste { $left } { counter-plural } sur le plateau.
    }
   *[name] { $left ->
        [0] { $name } a atteint l’objectif de { $target }.
        [one] { $name } a atteint l’objectif de { $target } ; il reste 1 { counter-singular } sur le plateau.
       *[other] { $name } a atteint l’objectif de { $target } ; il reste { $left } { counter-plural } sur le plateau.
    }
}
end-board-empty = Chaque { counter-singular } est dans un grenier, et personne n’a atteint l’objectif.
end-repetition = La même position est revenue : la partie est finie.
score-win = { $who ->
    [you] Tu gagnes { $high } à { $low }.
   *[name] { $name } gagne { $high } à { $low }.
}
score-tie = Égalité, { $count } partout.
verdict-win = { $who ->
    [you] Tu gagnes !
   *[name] { $name } gagne
}
verdict-tie = Égalité

games-waiting = { $count ->
    [one] Une partie t’attend
   *[other] { $count } parties t’attendent
}

notice-restored = Tes données étaient abîmées. Elles sont mises de côté, et la dernière bonne copie les remplace.
notice-lost = Tes données étaient abîmées, sans bonne copie. Elles sont mises de côté : tu repars de zéro.
notice-newer = Tes données viennent d’un Mancala plus récent et restent intactes. Rien n’est enregistré avant la mise à jour.
notice-setAside = Mancala n’a pas pu lire { $parts }. C’est mis de côté ; tout le reste est gardé.
notice-unreadable = Tes données n’ont pas pu être lues et restent intactes : rien n’est enregistré.
notice-playersUnreadable = Cette version ne peut pas lire la liste des joueurs. Voici les parties du premier joueur.
notice-notSaved = Ta partie n’a pas pu être enregistrée, mais tu peux continuer.
notice-otherCopy = Mancala est déjà ouvert. Rien de ce qui est joué dans cette fenêtre n’est enregistré.
search-failed-download = Mancala n’a pas pu télécharger de quoi réfléchir. Vérifie ta connexion.
search-failed-crash = La réflexion de Mancala s’est interrompue. L’appareil manque peut-être de mémoire.
search-retry = Réessayer
trouble-full = Le stockage de cet appareil est plein.
trouble-forbidden = Mancala n’a pas le droit d’utiliser son dossier.
trouble-noStore = Ce navigateur ne laisse rien enregistrer à Mancala.
trouble-inTheWay = Un autre élément gêne dans le dossier de Mancala.

part-classic = ta partie de Classique
part-rivals = ta partie de Rivaux
part-oware = ta partie d’awalé
part-toguz = ta partie de Toguz Kumalak
part-mangala = ta partie de Mangala
part-avalanche = ta partie d’Avalanche
part-congkak = ta partie de Congkak
part-boss = ta partie contre un boss
part-twoPlayers = ta partie à deux
part-byMessage = une partie par message
part-tutorial = ton étape du tutoriel
part-study = la partie analysée
part-comments = les commentaires et les autres parties de la fiche analysée
part-puzzle = une énigme en cours
part-statistics = certaines de tes statistiques
part-invitations = certaines de tes parties entre amis
part-bossStars = certaines de tes étoiles de boss
part-puzzles = certains de tes progrès aux énigmes
part-practice = certains de tes exercices
part-history = la fin de ton historique
part-mode = le dernier mode ouvert
part-settings = certains de tes réglages
part-household = la liste des joueurs
part-other = un élément inconnu de tes données

error-notYourTurn = Ce n’est pas ton tour.
error-illegalMove = Ce coup est impossible.
error-noGame = Cette partie n’existe plus.
error-playingOnline = Pas d’analyse avant la fin de ta partie en ligne.
error-badInput = Ce choix n’est pas disponible.
error-notALink = Ce n’est ni un code ni un lien de partie. Un code a douze chiffres.
error-damagedLink = Ce lien est abîmé. Demande à ton ami de le renvoyer en entier.
error-newerLink = Ce lien demande une version plus récente de Mancala.
error-storage = Impossible de modifier le stockage de cet appareil. Il est peut-être plein ou en lecture seule.
error-notLoaded = Impossible de charger cette partie. Relance l’appli.
error-noSheet = Chargement impossible. Vérifie ta connexion et réessaie.
error-unknown = Ça n’a pas marché. Réessaie.
