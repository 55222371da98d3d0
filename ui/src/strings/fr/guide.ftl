guide-chapter = Chapitre
guide-next = Suite : { name-of-chapter }
guide-rival = Rival
guide-sow = Semer
guide-play = Voir
guide-replay = Revoir
guide-games = Règles des autres jeux
guide-whole = Tout le guide
guide-rest = Commandes, niveaux et Classique

name-of-chapter = { $chapter ->
    [rules] Règles
    [playing] Jouer
    [rivals] Rivaux
    [strategy] Stratégie
   *[mistakes] Erreurs
}

guide-set-up-title = Le plateau et le but
guide-set-up = Les trous dorés et le grenier doré sont à toi ; les bleus sont à ton adversaire. Les petits numéros qui apparaissent sur le bord comptent les trous de chacun en allant vers son grenier. Qui a le plus de graines au grenier à la fin gagne.
guide-sowing-title = Semer
guide-sowing = À ton tour, ramasse toutes les graines d’un de tes trous. Elles tombent une à une, dans le sens inverse des aiguilles d’une montre : dans ton camp, dans ton grenier, puis dans le camp adverse.
guide-laps-title = Le tour du plateau
guide-laps = Une grosse poignée revient jusque chez toi. Elle saute le grenier adverse, mais pas son trou de départ.
guide-free-turns-title = Les tours bonus
guide-free-turns = Si ta dernière graine tombe dans ton grenier, tu rejoues, autant de fois que tu y arrives.
guide-captures-title = Les prises
guide-captures = Si ta dernière graine tombe dans un trou vide de ton camp, elle va dans ton grenier avec toutes les graines d’en face. Ton tour est alors fini.
guide-capture-rules-title = S’il n’y a rien en face
guide-capture-rules = Avec la règle habituelle, il n’y a pas de prise et la graine reste. Avec « Prises à vide », à choisir en début de partie, elle va seule dans ton grenier.
guide-ending-title = La fin
guide-ending = En mode Classique, la partie s’arrête dès qu’un camp est vide, même en pleine série de tours bonus. Chacun ramasse les graines qui restent dans son camp. À greniers égaux, la partie est nulle.

guide-touch-title = Au doigt et à la souris
guide-touch = Touche un de tes trous, ou clique dessus, pour le semer. Pour voir où tombera sa dernière graine, laisse le pointeur dessus ou fais un appui long ; relâcher après un appui long ne sème rien.
guide-keys-title = Au clavier
guide-keys = Les chiffres sèment tes trous, comptés en allant vers ton grenier. Les flèches passent de l’un à l’autre, et Entrée ou Espace sème. U annule, H donne un indice, et B fait lire tout le plateau au lecteur d’écran.
guide-levels-title = Pepper est-elle forte ?
guide-levels = Choisis son niveau en début de partie, ou une force parmi vingt : Douce vaut 5, Solide 13, Futée 19 et Experte 20. Avec « Adaptée », elle trouve ta force toute seule. Ici, un débutant est un joueur qui saisit chaque tour bonus et chaque prise en vue, sans jamais prévoir la suite.
guide-level-gentle = Saisit les tours bonus et les prises qu’elle remarque, mais joue souvent un trou qui lui plaît. Un débutant gagne environ trois parties sur quatre.
guide-level-steady = Prévoit quatre coups et surveille tes prises. Elle bat un débutant la plupart du temps.
guide-level-sharp = Prévoit une douzaine de coups ou plus. Un débutant ne gagne presque jamais.
guide-level-master = Joue le tout meilleur coup dès qu’elle peut calculer la partie jusqu’au bout.

guide-race-title = La course à l’objectif
guide-race = À Rivaux, on sème comme en mode Classique, mais avec des perles. Le premier grenier qui en a plus de la moitié gagne aussitôt, et l’anneau autour de chaque grenier montre où il en est.
guide-lone-pearl-title = Tout trou vide capture
guide-lone-pearl = Une dernière perle dans un trou vide de ton camp va toujours dans ton grenier, même sans rien en face.
guide-skip-title = Pas de perles, pas de tour
guide-skip = Un camp vide n’arrête pas la partie. Qui n’a plus de perles passe son tour jusqu’à ce qu’on en sème dans son camp.
guide-tie-title = L’égalité
guide-tie = Si toutes les perles sont dans les greniers et que personne n’a atteint l’objectif, la partie est nulle.
guide-boards-title = Les six plateaux
guide-boards = Tous les six suivent ces mêmes règles. Sungka et Kalaha empruntent le nom de jeux traditionnels dont les règles varient selon les régions et diffèrent des nôtres : au sungka traditionnel, par exemple, on sème en relais. Pour y jouer ainsi, choisis Congkak.

guide-count-title = Compte jusqu’à la dernière graine
guide-count = Seule la dernière graine donne un tour bonus ou une prise : cherche où elle tombe avant de jouer.
guide-nearest-first-title = Joue d’abord les tours bonus près du grenier
guide-nearest-first = Un coup ne change que les trous situés devant lui. Commence près du grenier, et les tours bonus de derrière restent prêts.
guide-look-across-title = Regarde en face
guide-look-across = Un trou vide de ton camp vaut ce qu’il y a en face. Repère les trous adverses les plus pleins, puis regarde ce qui leur fait face.
guide-plan-title = Prépare une prise
guide-plan = Un tour bonus vide un trou et te laisse la main : tu peux y finir avant que l’adversaire réponde.
guide-reply-title = Pense à la réponse
guide-reply = Les trous vides de l’adversaire menacent ceux qui leur font face. Avant de jouer, compte si ses graines peuvent y arriver.
guide-hoard-title = Accumule en fin de partie
guide-hoard = En mode Classique, les graines qui restent dans ton camp sont à toi à la fin. Joue de petits coups qui les gardent chez toi pendant que l’adversaire s’épuise.
guide-grow-title = Laisse grossir un trou
guide-grow = Un trou qui fait tout juste un tour complet finit à son point de départ, et capture toujours. Avec une graine de plus, jamais.
guide-bad-choices-title = Laisse de mauvais choix
guide-bad-choices = Personne n’a le droit de passer. Quand l’adversaire a peu de trous à jouer, un coup tranquille peut l’obliger à en jouer un qui t’arrange.
guide-watch-target-title = Surveille l’objectif
guide-watch-target = À Rivaux, calcule combien de perles il manque à chacun. Menacer d’atteindre l’objectif compte plus que toute prise qui n’y suffit pas.
guide-practise-title = Apprends avec Annuler et Indice
guide-practise = Quand Pepper te surprend, annule et cherche ce qui t’a échappé. Choisis un coup avant de demander un indice, puis compare les deux.

guide-feeding-title = Nourrir l’adversaire
guide-feeding = Les graines qui dépassent ton grenier servent à l’adversaire. Un gros trou près du grenier lui cède presque tout.
guide-spoiling-title = Gâcher un tour bonus
guide-spoiling = Une graine de plus dans un trou qui avait juste ce qu’il faut, et il dépasse le grenier.
guide-emptying-title = Vider ton camp trop tôt
guide-emptying = En mode Classique, un camp vide arrête la partie, et l’adversaire garde tout ce qui est de son côté.
guide-skipped-store-title = Oublier quel grenier on saute
guide-skipped-store = Compte ton grenier, jamais celui de l’adversaire.

example-set-up = Avec 4 graines dans chacun des 12 trous, il y en a 48 en tout : 25 suffisent pour gagner.
example-sowing = Le trou 5 a 4 graines. Elles tombent dans ton trou 6, ton grenier, puis les trous 1 et 2 adverses.
example-lap = Le trou 6 a 10 graines. Elles sautent le grenier adverse, qui reste à 7, et la dernière tombe dans ton trou 3.
example-free-turn = Le trou 3 finit dans ton grenier : tu rejoues et sèmes le trou 6.
example-capture = Le trou 2 finit dans ton trou 4, qui était vide. Avec les 6 graines d’en face, il en capture 7.
example-nothing-across = Règle habituelle : le trou 2 finit dans ton trou 4, et la graine y reste.
example-empty-captures = Avec « Prises à vide », le même coup en capture 1.
example-ending = Le trou 6 vide ton camp. L’adversaire garde les 4 graines restantes, et tu gagnes 26 à 22.
example-target = L’objectif est de 25. Le trou 1 capture 4 perles et gagne, alors qu’il en reste 8 sur le plateau.
example-lone-pearl = Le trou 1 finit dans ton trou 2. Rien en face : il capture 1 perle.
example-skip = Le trou 2 capture les dernières perles adverses : tu rejoues. Le trou 4 nourrit l’adversaire, qui retrouve son tour.
example-tie = La dernière perle porte le score à 12 partout, sous l’objectif de 13.
example-count = Le trou 2 est à 5 places de ton grenier et a 5 graines : tour bonus.
example-nearest-first = Les trous 6, 5, 6, 4, 6 donnent 5 tours bonus de suite.
example-look-across = Le trou 1 capturerait 2 graines. Le trou 3 finit face à un trou plus plein, et en capture 9.
example-plan = Le trou 6 donne un tour bonus et reste vide. Le trou 4 y finit ensuite et capture 8 graines.
example-reply = Tu sèmes le trou 1, et le trou 3 adverse capture 10 graines. Semer d’abord ton trou 3 n’aurait laissé aucune prise.
example-hoard = Le trou 6 céderait 3 graines. Le trou 2 les garde toutes, l’adversaire s’épuise, et tu gagnes 28 à 20.
example-one-lap = Un tour de ce plateau fait 13 places. Le trou 3 a 13 graines, et en capture 7.
example-over-a-lap = Avec 14 graines, le même trou finit dans ton trou 4 et ne capture rien.
example-bad-choices = Après ton trou 1, l’adversaire ne peut jouer que le trou 6. Cela t’apporte 4 graines, et tu gagnes 26 à 22.
example-watch-target = Il manque 3 perles à l’adversaire. Ton trou 5 en capture 2, mais son trou 4 en capture 5 et gagne. Semer le trou 2 l’aurait empêché.
example-feeding = L’adversaire n’a plus qu’une graine. Le trou 6 en met 1 au grenier et lui en cède 6.
example-spoiling = Ce camp pourrait donner 5 tours bonus. Le trou 4 en donne 1, et n’en laisse aucun autre.
example-emptying = Le trou 6 puis le trou 4 vident ton camp, et tu perds 22 à 26. Commencer par le trou 4 gagne contre toute défense.
example-skipped-store = Si tu comptes le grenier adverse, le trou 6 semble finir dans ton trou 2, vide. En fait, il finit dans ton trou 3 et ne capture rien.
