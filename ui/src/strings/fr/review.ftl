review-leave = Quitter l’analyse
versus = { $south } contre { $north }
file-games = Les parties de ce fichier
file-game = Partie { $number } sur { $count }

graph = Qui avait l’avantage, coup par coup
proved = Prouvé
estimate = Estimé
review-starting = Examen de chaque coup…
review-working = Preuve… { $count } sur { $length }
review-done = Coups prouvés : { $count } sur { $length }
review-judging = Examen… { $count } sur { $length }
review-estimated = Chaque avis est une estimation
move-of = { $at ->
    [0] Avant le premier coup.
   *[other] Coup { $at } sur { $length }.
}
before-move = Avant le coup { $number }.
move-number = Coup { $number }
move-listed = { $verdict ->
    [best] Coup { $number }, { $name }, trou { $pit } : le meilleur
    [good] Coup { $number }, { $name }, trou { $pit } : bon
    [inaccuracy] Coup { $number }, { $name }, trou { $pit } : imprécision
    [mistake] Coup { $number }, { $name }, trou { $pit } : erreur
   *[blunder] Coup { $number }, { $name }, trou { $pit } : gaffe
}
step-back = Coup précédent
step-forward = Coup suivant
replay = Revoir
pause = Pause
key-step = ← →
key-step-does = En analyse, le coup précédent ou suivant
key-fault = ↑ ↓
key-fault-does = En analyse, l’erreur précédente ou suivante

turned = La partie a basculé au coup { $number }
turned-probably = Elle a sans doute basculé au coup { $number }
turned-how = { $who ->
    [you] Avec le trou { $pit }, tu passes d’{ best-standing } à { standing }.
   *[name] Avec le trou { $pit }, { $name } passe d’{ best-standing } à { standing }.
}
turned-here = La partie a basculé ici.
turned-here-probably = La partie a sans doute basculé ici.
never-turned = Aucun coup n’a changé l’issue
from-the-start = { $who ->
    [you] Dès le départ, le meilleur jeu te donnait { best-standing }.
   *[name] Dès le départ, le meilleur jeu donnait à { $name } { best-standing }.
}
no-turn-found = Aucun tournant n’a été trouvé
lesson-title = { $who ->
    [you] Ta leçon : coup { $number }
   *[name] Leçon pour { $name } : coup { $number }
}
lesson-sowed = { $lost ->
    [win] { lesson-pit }, et laissé filer la victoire.
    [tie] { lesson-pit }, et laissé filer l’égalité.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] Tu as semé le trou { $pit }
   *[name] { $name } a semé le trou { $pit }
}
remedy-escapes = Semer le trou { $best }, celui qui était menacé, aurait évité cela.
remedy-spoils = Semer le trou { $best } aurait évité cela, en grossissant { spoiled-pit }.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] ton trou { $pit }
       *[other] le trou { $pit } chez { $mover }
    }
   *[rival] { $you ->
        [rival] ton trou { $pit }
       *[other] le trou { $pit } chez { $rival }
    }
}
remedy-losesFewer = { $seeds ->
    [0] Après le trou { $best }, la meilleure réponse ne capture rien.
   *[other] Après le trou { $best }, la meilleure réponse en capture seulement { $seeds }.
}
remedy-givesFewerTurns = { $turns ->
    [0] Après le trou { $best }, la meilleure réponse n’en obtient aucun.
   *[other] Après le trou { $best }, la meilleure réponse en obtient seulement { $turns }.
}
remedy-opening = C’est dur à prévoir, alors apprends cette ouverture par cœur : il faut jouer le trou { $best }.
lesson-guide = Dans le guide
finest-move = { $who ->
    [you] Ton meilleur coup : le coup { $number }
   *[name] Meilleur coup pour { $name } : le coup { $number }
}
finest-here = { $who ->
    [you] Ton meilleur coup de la partie.
   *[name] { $name } joue ici son meilleur coup.
}
only-move = Aucun autre coup ne tenait.
tally-accuracy = Précision
tally-inaccuracy = Imprécisions
tally-mistake = Erreurs
tally-blunder = Gaffes

move-title = { $who ->
    [you] { $verdict ->
        [best] Ton trou { $pit } : meilleur coup
        [good] Ton trou { $pit } : bon coup
        [inaccuracy] Ton trou { $pit } : imprécision
        [mistake] Ton trou { $pit } : erreur
       *[blunder] Ton trou { $pit } : gaffe
    }
   *[name] { $verdict ->
        [best] { $name }, trou { $pit } : meilleur coup
        [good] { $name }, trou { $pit } : bon coup
        [inaccuracy] { $name }, trou { $pit } : imprécision
        [mistake] { $name }, trou { $pit } : erreur
       *[blunder] { $name }, trou { $pit } : gaffe
    }
}
move-best = Avec le meilleur jeu, ce coup mène à { standing }.
move-numbers = Ce coup mène à { standing } ; le trou { $best }, à { best-standing }.
move-unexplained = Le trou { $best } était plus fort, sans raison simple. Joue les variantes pour comparer.
move-keeps = C’est toujours { standing }, mais le trou { $best } semble plus fort.
line-better = Mieux : trou { $pit }
line-played = Coup joué
line-refuted = La riposte
line-step = Coup { $made } sur { $length } de cette variante.

best-standing = { $bestStanding ->
    [winBy] une victoire par { $bestLead } d’écart
    [lossBy] une défaite par { $bestLead } d’écart
    [win] une victoire
    [loss] une défaite
    [tie] une égalité
    [ahead] une avance d’environ { $bestLead }
    [behind] un retard d’environ { $bestLead }
   *[level] une partie équilibrée
}

to-game = Voir la partie
next-mistake = Erreur suivante
retry-count = Erreur { $number } sur { $count }
retry-task = Trouve un meilleur coup
retry-sowed = { $who ->
    [you] Dans la partie, tu as semé le trou { $pit }.
   *[name] Dans la partie, { $name } a semé le trou { $pit }.
}
retry-task-text = { $outcome ->
    [1] On peut gagner ici.
    [0] On peut tenir l’égalité.
    [lead] Un autre trou fait bien mieux.
   *[unsure] Un autre trou semble meilleur.
}
retry-found = C’est ça !
retry-found-text = { $outcome ->
    [1] Le trou { $tried } garde la victoire.
    [0] Le trou { $tried } tient l’égalité.
    [lead] Le trou { $tried } est un bon coup.
   *[unsure] Le trou { $tried } semble bon.
}
retry-missed = Pas celui-là
retry-missed-text = { $outcome ->
    [1] Le trou { $tried } laisse filer la victoire.
    [0] Le trou { $tried } perd.
    [lead] Le trou { $tried } cède trop.
   *[unsure] Le trou { $tried } semble faible.
}
show-why = Pourquoi ?
explore = Explorer
explore-title = { $who ->
    [you] Ce que chaque trou te rapporte
   *[name] Ce que chaque trou rapporte à { $name }
}
explore-turn = Meilleur tour entier :
explore-turn-so-far = Meilleur tour pour l’instant :
explore-pit = Trou { $pit }
explore-note = Avec le meilleur jeu ; ≈ signale une estimation. Sème pour les deux camps.
play-on = Continuer
play-on-about = { $who ->
    [you] Joue ton camp contre Pepper à partir de cette position. Cela ne compte pas dans tes statistiques.
   *[name] Joue contre Pepper avec le camp dont c’est le tour. Cela ne compte pas dans tes statistiques.
}
play-on-level = Niveau de Pepper
play-on-master = Elle joue le meilleur coup, preuve à l’appui, dès qu’elle a le temps de calculer toute la partie.
play-on-start = Jouer
play-on-says = On s’entraîne : celle-ci ne compte pas.
flip = Tourner le plateau
this-game = Fiche et options
