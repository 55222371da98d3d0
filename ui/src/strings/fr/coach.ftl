coach = Coach
course = Le cours : { $learned } sur { $count }
course-next = Leçon suivante
course-begin = Commencer le cours
course-continue = Continuer le cours
course-done = Apprise
mistakes-practise = Travailler tes erreurs
mistakes-due = { $count ->
    [one] { $count } position t’attend
   *[other] { $count } positions t’attendent
}
mistakes-none = Analyse une de tes parties : ses erreurs reviendront ici en énigmes.
mistakes-wait-minutes = { $count ->
    [one] Ta prochaine erreur à revoir arrive dans une minute.
   *[other] Ta prochaine erreur à revoir arrive dans { $count } minutes.
}
mistakes-wait-hours = { $count ->
    [one] Ta prochaine erreur à revoir arrive dans une heure.
   *[other] Ta prochaine erreur à revoir arrive dans { $count } heures.
}
mistakes-wait-days = { $count ->
    [one] Ta prochaine erreur à revoir arrive dans un jour.
   *[other] Ta prochaine erreur à revoir arrive dans { $count } jours.
}

practice-game = { $game }.
course-position = Position { $number } sur { $count }.
course-go-on = Bien. Trouve le coup suivant.
course-learned = Leçon apprise !
mistake-title = Dans ta partie
mistakes-left = { $count ->
    [0] La dernière pour l’instant.
   *[other] Encore { $count } ensuite.
}
mistake-task = Ici, dans ta partie, tu as semé le trou { $pit }. Trouve mieux.
mistake-mended = C’est bien mieux que le trou { $pit }.
practice-answer = La réponse est le trou { $pit }. Sème-le pour voir pourquoi.
practice-right = C’est ça !
practice-checking = Pepper examine ce coup…
practice-wrong = Pas celui-là
practice-better = Il y a un meilleur coup.
practice-leads-to = Celui-ci mène à { standing }.
practice-next = Suite
practice-skip = Passer

progress = Tes progrès
progress-about = Cote, précision et erreur la plus fréquente
progress-rating = Cote ({ name-of-variant })
progress-rating-about = { $count ->
    [one] La force à laquelle tu ferais jeu égal avec Pepper. Après une seule partie, c’est très approximatif.
   *[other] La force à laquelle tu ferais jeu égal avec Pepper. Elle était de { $first } à la première de ces { $count } parties.
}
progress-no-rating = Termine une partie contre Pepper sans annuler et sans indice pour avoir une cote.
progress-accuracy = Précision
progress-accuracy-about = { $count ->
    [one] À quel point tes coups étaient proches des meilleurs, dans ta seule partie analysée.
   *[other] À quel point tes coups étaient proches des meilleurs. Sur { $count } parties analysées, la moyenne est de { $mean }.
}
progress-no-review = Analyse une de tes parties pour voir ta précision et ton erreur la plus fréquente.
progress-commonest = Ton erreur la plus fréquente
progress-times = { $games ->
    [one] { $times } fois, dans ta seule partie analysée.
   *[other] { $times } fois, dans tes { $games } dernières parties analysées.
}
progress-practise = S’entraîner
progress-lesson = Suivre la leçon
name-of-habit = { $cause ->
    [leavesSeeds] Laisser des graines face à un trou vide
    [allowsCapture] Permettre une prise
    [ignoresThreat] Ne pas voir une menace
    [greedyCapture] Une prise qui coûte plus qu’elle ne rapporte
    [losesSeeds] Perdre des graines quelques tours après
    [allowsFreeTurns] Permettre une série de tours bonus
    [givesFreeTurns] Offrir des tours bonus un peu plus tard
    [allowsTarget] Laisser l’adversaire atteindre l’objectif
    [missesWin] Manquer une victoire immédiate
    [missesCapture] Manquer une prise
    [capturesFewer] Ne pas préparer de prises
    [missesFreeTurns] Manquer des tours bonus
    [earnsFewerTurns] Ne pas préparer de tours bonus
    [wrongOrder] Des tours bonus dans le mauvais ordre
    [spoilsFreeTurn] Gâcher ton propre tour bonus
    [banksFewer] Finir un tour trop tôt
    [feedsRival] Nourrir l’adversaire
    [feedsLater] Devoir nourrir l’adversaire
    [breaksHoard] Entamer ta réserve
    [letsRivalHoard] Laisser l’adversaire accumuler
    [runsDry] Te retrouver à sec
    [emptiesRow] Te retrouver à sec trop tôt
    [rivalRunsOut] Laisser l’adversaire vider son camp avant toi
    [grandSlam] Un grand chelem qui ne prend rien
    [allowsTuzdyk] Permettre un tuzdyk
    [missesTuzdyk] Manquer un tuzdyk
    [repeats] Répéter une position
    [allowsRepetition] Permettre une répétition
   *[missesRepetition] Manquer une répétition
}
