course-count-title = Compte jusqu’au bout
course-count = Une dernière graine dans ton grenier te fait rejouer. Quel trou y finit ?
course-count-point = Seule la dernière graine importe : compte jusqu’à elle avant de semer.

course-again-title = Un tour bonus en amène un autre
course-again = Prends un tour bonus, puis regarde encore. Ses graines ont pu préparer un autre trou.
course-again-point = Chaque coup change les trous devant lui. Recompte à chaque fois.

course-capture-title = Finis dans un trou vide
course-capture = Une dernière graine dans un trou vide de ton camp prend tout en face. Trouve la prise.
course-capture-point = Tes trous vides sont des armes. Cherche quel trou peut atteindre chacun.

course-lookAcross-title = Regarde en face
course-lookAcross = Ici, plusieurs trous capturent. Regarde en face, et prends le plus possible.
course-lookAcross-point = Un trou vide vaut ce qu’il y a en face.

course-nearestFirst-title = D’abord près du grenier
course-nearestFirst = Plusieurs trous ont juste ce qu’il faut. Enchaîne trois tours bonus.
course-nearestFirst-point = Commence près du grenier, et les tours bonus de derrière restent prêts.

course-plan-title = Prépare une prise
course-plan = Un tour bonus laisse son trou vide. Prends-en un, puis finis dans ce trou.
course-plan-point = Deux coups de suite, et Pepper n’a pas le temps de se défendre.

course-dodge-title = Fuis le danger
course-dodge = Pepper menace un de tes trous. Mets ses graines à l’abri.
course-dodge-point = Avant chaque coup, regarde ce qui fait face aux trous vides adverses.

course-block-title = Bouche le trou vide
course-block = Pepper menace de capturer. Mets une graine dans le trou où elle finirait.
course-block-point = Une seule graine dans un trou, et il ne peut plus capturer.

course-upset-title = Fausse son compte
course-upset = Pepper menace de capturer. Ajoute une graine au trou qu’elle veut semer.
course-upset-point = Une graine de plus, et sa dernière tombe ailleurs.

course-strikeFirst-title = Frappe d’abord
course-strikeFirst = Pepper menace de capturer. Prends justement le trou qu’elle veut semer.
course-strikeFirst-point = La meilleure défense rapporte aussi des graines.

course-bait-title = Refuse l’appât
course-bait = Tu peux capturer, mais Pepper prendrait plus. Trouve le coup qui ne lui laisse aucune prise.
course-bait-point = Avant de capturer, pense à la réponse.

course-roundTheCorner-title = Fais le grand tour
course-roundTheCorner = Un gros trou traverse le camp de Pepper et revient chez toi. Sers-t’en pour capturer.
course-roundTheCorner-point = En passant, il met une graine face à ton trou vide : il prend donc toujours quelque chose.

course-oneLap-title = Un tour tout juste
course-oneLap = Un tour de ce plateau fait 13 places. Où finit un trou de 13 graines ?
course-oneLap-point = Il finit à son point de départ, alors vide : il capture donc toujours.

course-spoil-title = Gâche ses tours bonus
course-spoil = Des trous de Pepper sont prêts pour un tour bonus. Fais-les tous déborder.
course-spoil-point = Quelques graines, ce n’est pas cher pour arrêter une série.

course-starve-title = Ne la nourris pas
course-starve = Pepper est presque à sec. Joue un coup qui ne lui donne aucune graine.
course-starve-point = Les graines qui dépassent ton grenier servent à l’adversaire.

course-wait-title = Un tour bonus peut attendre
course-wait = Vers la fin, un coup en réserve vaut plus qu’une graine. Laisse le tour bonus, et ne lui donne rien.
course-wait-point = Cette graine sera toujours là, et le coup aussi.

course-stayAlive-title = Ne reste pas à sec
course-stayAlive = Une façon de jouer vide ton camp dès ce tour, et gâche la victoire. Trouve l’autre.
course-stayAlive-point = L’autre façon usait tous tes coups en un tour. Gardes-en un en réserve.

course-squeeze-title = Laisse un mauvais choix
course-squeeze = Pepper n’a qu’un coup, et il te nourrit. Ne lui donne rien, pour l’obliger à le jouer.
course-squeeze-point = On ne peut pas passer : sans bon coup, l’adversaire doit en jouer un mauvais.

course-finish-title = Prends ses dernières graines
course-finish = Quand le camp de Pepper est vide, tu gardes tout le tien. Vide le sien maintenant.
course-finish-point = La partie s’arrête aussitôt, et tout ton camp va dans ton grenier.

course-reachTarget-title = Atteins l’objectif
course-reachTarget = À Rivaux, le premier à 25 gagne aussitôt. Arrives-y dès ce tour.
course-reachTarget-point = Avant toute chose, compte ce qu’il te manque.

course-stopTarget-title = Arrête-la à temps
course-stopTarget = Pepper peut atteindre 25 au prochain coup. Empêche-la.
course-stopTarget-point = Quand l’adversaire est à un coup de l’objectif, cela passe avant tout.

course-hoard-title = La course finale
course-hoard = Pepper mène, mais ton camp te revient à la fin. Garde tes graines jusqu’à ce qu’elle soit à sec.
course-hoard-point = Avec de petits coups dans ton camp, tu tiens plus longtemps qu’un adversaire à court.
