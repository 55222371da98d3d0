mode-classic = Classique
mode-classic-about = Le plus de graines
mode-classic-gist = Finis dans ton grenier pour rejouer, ou dans un trou vide de ton camp pour capturer. Qui a le plus de graines gagne.
mode-rivals = Rivaux
mode-rivals-about = Une course, six plateaux
mode-online = En ligne
mode-friend = Entre amis

mode-oware = Awalé
mode-oware-about = Ghana, Afrique de l’Ouest et Caraïbes
mode-oware-gist = Prends un trou adverse quand ta dernière graine y fait deux ou trois. Le premier à 25 gagne.
mode-toguz = Toguz Kumalak
mode-toguz-about = Kazakhstan et Kirghizistan
mode-toguz-gist = Rends pair un trou adverse pour le prendre, ou fais-y trois pour le garder. Le premier à 82 gagne.
mode-mangala = Mangala
mode-mangala-about = Turquie, en famille et en tournois scolaires
mode-mangala-gist = Rends pair un trou adverse pour le prendre. Le premier camp vide emporte le reste.
mode-avalanche = Avalanche
mode-avalanche-about = Se joue sur téléphone, par message
mode-avalanche-gist = Si tu finis sur d’autres billes, tu ramasses tout et tu sèmes encore. Il n’y a pas de prises.
mode-congkak = Congkak
mode-congkak-about = Malaisie, Indonésie ; sungka aux Philippines
mode-congkak-gist = Si tu finis sur d’autres coquillages, tu ramasses tout et tu sèmes encore. Finis dans ton trou vide pour capturer.
toguz-for-short = Toguz

to-congkak = Sungka traditionnel
to-congkak-about = Pour semer en relais, comme aux Philippines, joue au Congkak.

learn-offer = { name-of-variant } : tu débutes ?
learn-rules = Règles
avalanche-start = Départ
avalanche-even = Égal
avalanche-even-about = Quatre billes par trou. Qui commence peut gagner à coup sûr.
avalanche-deal = Tiré au sort
avalanche-deal-about = Des trous inégaux, différents à chaque partie. Personne ne peut gagner au premier tour.
from-a-deal = tirage au sort
mangala-length = Format
mangala-single = Une partie
mangala-match = Match en cinq
mangala-match-about = Une victoire vaut 1 point, une égalité ½. Chacun commence à son tour.
start-match = Commencer

level = Niveau de Pepper
seeds-a-pit = Graines par trou (Classique)
empty-captures = Prises à vide
empty-captures-about = Une dernière graine dans un trou vide de ton camp va dans ton grenier, même sans rien en face.
level-gentle-about = Elle joue souvent un trou qui lui plaît. Idéal pour commencer.
level-steady-about = Elle prévoit quatre coups et surveille les prises.
level-sharp-about = Elle prévoit une douzaine de coups et plus. Prépare un plan.
level-master-perfect = Parfaite à armes égales : elle ne laisse jamais filer une victoire ni une égalité.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Parfaite sur les plateaux résolus ; ailleurs, aussi forte qu’on peut l’être en une seconde.
   *[other] Aussi forte qu’on peut l’être en une seconde, mais pas parfaite à ce jeu.
}
level-sharp-unsolved = Elle voit loin et ne rate presque rien. Prépare un plan.
strength-more = Autres forces, et avance au départ
strength-of-twenty = Force { $strength } sur { $most }
strength-about = { $level ->
    [gentle] Elle voit les coups courts et les prises simples, et rate ce qui demande plus de calcul.
   *[other] Elle voit plus loin que Solide, mais moins que Futée.
}
match-me = Adaptée
match-me-about = Elle règle sa force entre les parties, d’après tes résultats sans annulation ni indice.
match-me-next = Ta cote à ce jeu est de { $rating } : elle jouera donc à la force { $strength }.
handicap = Avance
handicap-none = Aucune
handicap-seeds = { seeds } pour { $name }
handicap-seeds-yours = { seeds } pour toi
handicap-about = Elles passent de l’autre camp directement au grenier.
handicap-uncounted = Une telle partie ne compte ni pour tes statistiques ni pour ta cote.
board-sungka-about = Sept trous de sept. Grosses poignées et longs tours.
board-kalaha-about = Six trous de quatre. Le plateau classique, en course.
board-sprint-about = Quatre trous de trois. Une minute, et chaque perle compte.
board-pyramid-about = Des trous de un à six. Inégal, et piégeux dès le début.
board-heavy-about = Cinq trous de six. Bondé : chaque coup nourrit l’adversaire.
board-grand-about = Huit trous de six. Place aux longues chaînes et aux plans patients.
board-target = Objectif { $target }

tally-won = Gagnées
tally-tied = Nulles
tally-lost = Perdues
