puzzles-all = Les énigmes
puzzles-solved = Résolues : { $solved } sur { $all }
puzzle-game = { $variant ->
    [oware] Awalé
    [toguz] Toguz
    [mangala] Mangala
   *[other] Classique, Rivaux
}
puzzles-rated = Énigmes pour toi
puzzle-rating = Cote { $rating }
puzzle-rating-now = Ta cote aux énigmes est de { $rating }.
puzzle-number = Énigme { $number }
puzzle-daily = Énigme du jour
daily-solve = Jouer
daily-again = Refaire
daily-done = Résolue. Une autre arrive demain.
daily-stale = C’était l’énigme d’un jour passé : elle ne compte pas pour ta série.
streak = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
streak-and-best = { streak } · record { $best }

grade-starter = Premiers pas
grade-easy = Facile
grade-medium = Moyen
grade-tricky = Corsé
grade-hard = Dur
puzzle-theme = Thème
theme-all = Tous
theme-chain = Chaînes
theme-capture = Prises
theme-defence = Défense
theme-lap = Tours
theme-race = Courses
theme-sweep = Rafles
theme-tuzdyk = Tuzdyks
theme-chain-point = Des tours bonus à la chaîne.
theme-capture-point = La prise fait la différence.
theme-defence-point = La menace est parée.
theme-lap-point = Tout le tour du plateau.
theme-race-point = La course finale.
theme-sweep-point = { $variant ->
    [oware] Son camp est à sec : les graines restantes sont à toi.
    [toguz] Elle finit en atsyrau : les boules restantes sont à toi.
   *[other] Ton camp se vide en premier : les pierres restantes sont à toi.
}
theme-tuzdyk-point = Le tuzdyk fait la différence.

puzzle-task = { $found ->
    [0] { $goal ->
        [win] Un seul coup gagne. Trouve-le.
       *[other] Un seul coup sauve l’égalité. Trouve-le.
    }
   *[other] { $left ->
        [one] Oui ! Encore un coup.
       *[other] Oui ! Encore { $left } coups.
    }
}
puzzle-solved = Résolue !
puzzle-shown = Voilà la solution.
puzzle-holds = { $goal ->
    [win] D’ici, tu gagnes en jouant au mieux.
   *[other] D’ici, tu tiens l’égalité.
}
puzzle-ended = { $goal ->
    [win] Tu gagnes.
   *[other] Tu sauves l’égalité.
}
puzzle-wrong = Pas celui-là
puzzle-says-solving = Prends ton temps. Je défends.
puzzle-says-wrong = J’ai une réponse à ça !
puzzle-says-solved = Je ne pouvais rien faire.
puzzle-next = Suite
puzzle-skip = Passer
puzzle-refuted = Avec le meilleur jeu, c’est { standing }.
