south = Sud
north = Nord
rival-gone = Joueur parti
pepper-at-level = Pepper ({ name-of-level })
pepper-at-strength = Pepper (force { $strength })
rules-kalah = Classique
rules-kalah-empty = Classique, prises à vide
rules-rivals = Rivaux
rules-mangala = Mangala
rules-oware = Awalé
rules-toguz = Toguz Kumalak
rules-avalanche = Avalanche
rules-congkak = Congkak
rules-board = Rivaux : { name-of-board }

forfeit-resigned = { $you ->
    [loser] Tu as abandonné, et { $winner } a gagné.
    [winner] { $loser } a abandonné, et tu as gagné.
   *[neither] { $loser } a abandonné, et { $winner } a gagné.
}
forfeit-timeout = { $you ->
    [loser] Tu as épuisé ton temps, et { $winner } a gagné.
    [winner] { $loser } a épuisé son temps, et tu as gagné.
   *[neither] { $loser } a épuisé son temps, et { $winner } a gagné.
}
forfeit-unexplained = { $you ->
    [winner] La fiche te donne la victoire.
   *[other] La fiche donne la victoire à { $winner }.
}

# Every form begins with "un" or "une", so that a sentence can elide before it. So does best-standing.
standing = { $standing ->
    [winBy] une victoire par { $lead } d’écart
    [lossBy] une défaite par { $lead } d’écart
    [win] une victoire
    [loss] une défaite
    [tie] une égalité
    [ahead] une avance d’environ { $lead }
    [behind] un retard d’environ { $lead }
   *[level] une partie équilibrée
}
outcome-win = Gain
outcome-tie = Nulle
outcome-loss = Perte

turn-goes-on = Le tour continue, mais aucun coup suivant ne rattrape cela.
the-better = { $best ->
    [0] le meilleur coup
   *[other] le trou { $best }
}
the-better-first = { $best ->
    [0] Le meilleur coup
   *[other] Le trou { $best }
}
run-of-pits = { $sown ->
    [one] le trou { $first }
   *[other] { $sown } coups de suite, à partir du trou { $first }
}
cause-leavesSeeds = { $you ->
    [rival] Ce coup laisse { counters } face à ton trou vide { $facing } : une prise pour ton trou { $pit }.
   *[other] Ce coup laisse { counters } face au trou vide { $facing } chez { $rival } : une prise pour son trou { $pit }.
}
cause-allowsCapture = { $you ->
    [rival] Ce coup te laisse prendre { counters } avec { run-of-pits }.
   *[other] Ce coup laisse { $rival } prendre { counters } avec { run-of-pits }.
}
cause-allowsFreeTurns = { $you ->
    [rival] Ce coup t’offre { $turns } tours bonus de suite, à partir du trou { $first }.
   *[other] Ce coup offre à { $rival } { $turns } tours bonus de suite, à partir du trou { $first }.
}
cause-allowsTarget = { $you ->
    [rival] Ce coup te laisse atteindre { $seeds } et gagner, avec { run-of-pits }.
   *[other] Ce coup laisse { $rival } atteindre { $seeds } et gagner, avec { run-of-pits }.
}
cause-runsDry = { $you ->
    [mover] Ensuite, ton camp se vide, et { $rival } garde le reste : { counters }.
    [rival] Ensuite, { $mover } se retrouve à sec, et tu gardes le reste : { counters }.
   *[neither] Ensuite, { $mover } se retrouve à sec, et { $rival } garde le reste : { counters }.
}
cause-missesCapture = Ce coup manque une prise de { counters } avec { run-of-pits }.
cause-missesFreeTurns = { $turns ->
    [one] Ce coup manque un tour bonus avec le trou { $first }.
   *[other] Ce coup manque { $turns } tours bonus de suite, à partir du trou { $first }.
}
cause-missesWin = Ce coup manque une victoire immédiate avec { run-of-pits }.
cause-repeats = Ce coup répète une position, ce qui termine la partie.
cause-allowsRepetition = { $you ->
    [rival] Ce coup te laisse finir la partie par répétition, avec { run-of-pits }.
   *[other] Ce coup laisse { $rival } finir la partie par répétition, avec { run-of-pits }.
}
cause-missesRepetition = Ce coup manque l’occasion de finir la partie par répétition, avec { run-of-pits }.
cause-grandSlam = C’est un grand chelem : il ne prend rien.
cause-allowsTuzdyk = { $you ->
    [mover] Ce coup laisse { $rival } faire un tuzdyk de ton trou { $pit }.
    [rival] Ce coup te laisse faire un tuzdyk chez { $mover }, au trou { $pit }.
   *[neither] Ce coup laisse { $rival } faire un tuzdyk chez { $mover }, au trou { $pit }.
}
cause-missesTuzdyk = { $you ->
    [rival] Ce coup manque un tuzdyk dans ton trou { $pit }, auquel mène { the-better }.
   *[other] Ce coup manque un tuzdyk au trou { $pit } chez { $rival }, auquel mène { the-better }.
}
cause-rivalRunsOut = { $you ->
    [mover] Ensuite, { $rival } n’a plus rien dans son camp, et prend donc ce qui te reste : { counters }.
    [rival] Ensuite, ton camp se vide, et tu prends donc ce qui reste à { $mover } : { counters }.
   *[neither] Ensuite, { $rival } n’a plus rien dans son camp, et prend donc ce qui reste à { $mover } : { counters }.
}
cause-banksFewer = Ce tour ne rapporte que { counters }. { the-better-first } en lance un qui en rapporte { $otherwise }.
cause-greedyCapture = { $you ->
    [rival] Ce coup prend { counters }, mais te laisse en prendre { $lost }.
   *[other] Ce coup prend { counters }, mais laisse { $rival } en prendre { $lost }.
}
cause-ignoresThreat = { $you ->
    [rival] Ton trou { $pit } menaçait de capturer. Ce coup ne l’empêche pas, et tu peux prendre { counters }.
   *[other] { $rival } menaçait de capturer avec son trou { $pit }. Ce coup ne l’empêche pas, et { $rival } peut prendre { counters }.
}
cause-wrongOrder = Les tours bonus sont joués dans le mauvais ordre. Commencer par le trou { $first } en donne { $otherwise }, et ce coup seulement { $turns }.
cause-spoilsFreeTurn = Le trou { $pit } avait juste ce qu’il faut pour un tour bonus, et ce coup le remplit trop.
cause-feedsRival = { $you ->
    [rival] Ce tour envoie { counters } dans ton camp. { fed-otherwise }
   *[other] Ce tour envoie { counters } chez { $rival }. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } ne cède rien.
   *[other] { the-better-first } n’en cède que { $otherwise }.
}
cause-breaksHoard = { $you ->
    [rival] Tu étais presque à sec, et ce tour te donne { counters }. { the-better-first } ne cède rien.
   *[other] { $rival } était presque à sec, et ce tour lui donne { counters }. { the-better-first } ne cède rien.
}
cause-emptiesRow = { $you ->
    [mover] Ensuite, ton camp se vide trop tôt, et { $rival } garde le reste : { counters }.
    [rival] Ensuite, { $mover } se retrouve à sec trop tôt, et tu gardes le reste : { counters }.
   *[neither] Ensuite, { $mover } se retrouve à sec trop tôt, et { $rival } garde le reste : { counters }.
}

after-the-better = { $otherwise ->
    [0] Avec { the-better }, ce serait zéro.
   *[other] Avec { the-better }, ce serait { $otherwise }.
}
cause-losesSeeds = { $you ->
    [rival] Dans les prochains tours, tu peux prendre { counters }. { after-the-better }
   *[other] Dans les prochains tours, { $rival } peut prendre { counters }. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] { the-better-first } permet d’en capturer { $otherwise } en quelques tours. Ce coup, rien.
   *[other] { the-better-first } permet d’en capturer { $otherwise } en quelques tours. Ce coup, seulement { $seeds }.
}
cause-earnsFewerTurns = { the-better-first } prépare { $otherwise ->
    [one] { $otherwise } tour
   *[other] { $otherwise } tours
} bonus. { $turns ->
    [0] Ce coup n’en prépare aucun.
   *[other] Ce coup en prépare seulement { $turns }.
}
cause-givesFreeTurns = { $you ->
    [rival] D’ici quelques tours, tu peux obtenir { $turns } tours bonus. { after-the-better }
   *[other] D’ici quelques tours, { $rival } peut obtenir { $turns } tours bonus. { after-the-better }
}
cause-letsRivalHoard = { $you ->
    [rival] Ce coup te laisse accumuler : tes prochains tours ne sèment { few-counters } chez { $mover }. { after-the-better }
    [mover] Ce coup laisse { $rival } accumuler : ses prochaines réponses ne sèment { few-counters } dans ton camp. { after-the-better }
   *[neither] Ce coup laisse { $rival } accumuler : ses prochaines réponses ne sèment { few-counters } chez { $mover }. { after-the-better }
}
few-counters = { $seeds ->
    [0] rien
   *[other] que { counters }
}
cause-feedsLater = { $you ->
    [rival] Même en jouant au mieux, { $mover } envoie bientôt { counters } dans ton camp. { after-the-better }
    [mover] Même en jouant au mieux, tu envoies bientôt { counters } chez { $rival }. { after-the-better }
   *[neither] Même en jouant au mieux, { $mover } envoie bientôt { counters } chez { $rival }. { after-the-better }
}

try-again = Réessayer
sound-after-all = À bien y regarder, le trou { $pit } était correct.
show-me = Voir
