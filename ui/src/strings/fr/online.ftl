online-welcome = Affronte d’autres joueurs, grimpe au classement et gagne des Dolla pour de nouveaux plateaux et de nouvelles perles.
online-grant = Tu commences avec { $amount } Dolla.
online-address = Serveur : { $address }
online-continue = Continuer
online-retry = Réessayer
online-return = Retour à ta partie
online-accept = Accepter
online-decline = Refuser
online-withdraw = Retirer
sign-up = Créer un compte
sign-up-generated = Un pseudo sera inventé pour toi.
sign-in = Connexion
recover = Mot de passe oublié ?
recover-submit = Changer le mot de passe
field-age = Quel âge as-tu ?
age-title = { $years ->
    [one] Tu as bien { $years } an ?
   *[other] Tu as bien { $years } ans ?
}
age-text = Vérifie ton âge maintenant : tu ne pourras plus le changer.
age-yes = Oui, continuer
age-no = Corriger
age-given = Ton âge : { $years }
field-name = Pseudo
field-newName = Pseudo
field-newName-note = Les autres le verront : n’utilise pas ton vrai nom. Laisse vide pour en recevoir un inventé.
field-password = Mot de passe
field-newPassword = Nouveau mot de passe
field-newPassword-note = Au moins 8 caractères.
field-recoveryCode = Code de secours
field-friend = Ajouter un ami par pseudo
field-server = Adresse du serveur
field-server-note = Par exemple { "play.example.org" }. Une adresse qui commence par { "ws://" } n’est pas chiffrée.
code-title = Note bien ce code
code-about = Le code de secours est ton seul moyen de revenir si tu oublies ton mot de passe. Il ne sera plus affiché.
code-copy = Copier
code-copied = Copié.
code-saved = C’est noté
code-unsaved = Ton code de secours ne peut plus être affiché. Si tu n’as pas noté le dernier, crées-en un nouveau : c’est ton seul moyen de revenir si tu oublies ton mot de passe.
clear-title = Non chiffré
clear-text = N’importe qui sur le réseau pourrait lire ton mot de passe en route vers { $address }. Ne continue que sur un réseau de confiance, avec un mot de passe que tu n’utilises nulle part ailleurs.
clear-yes = Envoyer quand même

lobby = Salon
dolla = { $amount } Dolla
bonus-claim = Bonus du jour +{ $amount }
bonus-claimed = Tu as reçu { $amount } Dolla.
bonus-wait = Prochain bonus : { $hours } h
promotion = Publicité
banner-playing = Ta partie en ligne continue.
banner-over = Ta partie en ligne est finie.
banner-code = Il te faut peut-être un nouveau code de secours.
banner-see = Voir
quick-match = Partie rapide
quick-match-about = Choisis un plateau. La partie est classée, sans mise, en { time-control } par coup.
quick-match-game = La partie est classée, sans mise, en { time-control } par coup.
search-start = Chercher
search-title = Recherche d’un adversaire sur le plateau { name-of-board }
search-title-game = Recherche d’un adversaire ({ name-of-variant })
search-range = { $range ->
    [0] Toutes les cotes
   *[other] Ta cote, à { $range } près
}
search-nobody = Personne d’autre ne cherche sur ce plateau pour l’instant. Tu peux attendre, ou jouer contre l’ordinateur.
search-nobody-game = Personne d’autre ne cherche à ce jeu pour l’instant. Tu peux attendre, ou jouer contre l’ordinateur.
search-other = Rejoindre un joueur ({ name-of-board })
search-other-game = Rejoindre un joueur ({ name-of-variant })
search-boss = Défier un boss
search-pepper = Défier Pepper

profile = Profil
profile-of = Profil : { $name }
name-of-tier = { $tier ->
    [pebble] Galet
    [shell] Cauri
    [coral] Corail
    [pearl] Perle
   *[crown] Couronne
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = Tu passes au rang { name-of-tier } !
rank-provisional-about = Le « ? » disparaît après quelques parties de plus.
player-level = Niveau { $level }
experience = { $experience } sur { $nextLevelAt } XP
achievements = Succès
achievement-earned = Obtenu
achievement = { $name ->
    [firstWin] Première victoire
    [hatTrick] Triplé
    [explorer] Grand voyage
    [bigCapture] Grosse prise
    [chain] Chaîne
    [upset] Exploit
   *[veteran] Vétéran
}
achievement-about = { $name ->
    [firstWin] Gagne une partie.
    [hatTrick] Gagne trois parties de suite.
    [explorer] Gagne sur les six plateaux de Rivaux.
    [bigCapture] Capture dix perles d’un coup à Rivaux.
    [chain] Enchaîne trois tours bonus à Rivaux.
    [upset] Bats un joueur coté 200 de plus que toi.
   *[veteran] Termine cinquante parties.
}
leaderboard = Classement
leaderboard-about = Les meilleurs
leaderboard-empty = Personne n’a encore terminé de partie.
leaderboard-tiers = Galet en dessous de 1400, puis Cauri, Corail dès 1600, Perle dès 1800 et Couronne dès 2000. Tu y figures après une partie classée jouée jusqu’au bout.

friends = Amis
friends-about = { $asking ->
    [0] { $present } en ligne
    [one] Une demande
   *[other] { $asking } demandes
}
friends-yours = Tes amis
friends-none = Personne pour l’instant. Demande son pseudo à un ami.
friends-incoming = Demandes
friends-outgoing = Envoyées
friends-blocked = Bloqués
friend-add = Ajouter
friend-added = Demande d’ami envoyée à { $name }.
friend-made = { $name } fait maintenant partie de tes amis.
friend-already = { $name } fait déjà partie de tes amis.
friend-asked = Demande envoyée
friend-status = { $status ->
    [online] En ligne
    [playing] En partie
   *[offline] Hors ligne
}
addFriend = Ajouter en ami
removeFriend = Retirer des amis
removeFriend-title = Retirer { $name } ?
removeFriend-text = Tu pourras refaire une demande d’ami.
block = Bloquer
block-title = Bloquer { $name } ?
block-text = Cette personne n’en saura rien. Tu ne tomberas plus contre elle, et elle ne pourra ni te trouver, ni te défier, ni t’envoyer de réactions.
unblock = Débloquer
blocked = Joueurs bloqués
blocked-about = Lever un blocage
blocked-none = Tu n’as bloqué personne.
report = Signaler
report-title = Signaler { $name }
report-about = Dis à l’opérateur du serveur ce qui ne va pas.
report-reason = { $reason ->
    [name] Pseudo choquant
    [cheating] Triche
    [stalling] Laisse filer le chrono
   *[harassment] Harcèlement
}
report-sent = Ton signalement a été envoyé.
challenge = Défier
challenge-title = Une partie avec { $name }
challenge-clock = Temps, plus ajout par coup
no-clock = Sans chrono
challenge-rated = Classée
challenge-rated-about = Une partie non classée n’a ni mise ni récompense.
challenge-unranked = Ce jeu ne peut être ni classé ni joué pour des Dolla.
challenge-needs-clock = Une partie sans chrono ne peut être ni classée ni jouée pour des Dolla.
challenge-stake = Mise (tu as { $amount } Dolla)
challenge-send = Envoyer
challenge-incoming = { $name } te défie.
challenge-outgoing = On attend { $name }…
challenge-accept = { $stake ->
    [0] Accepter
   *[other] Miser { $stake } Dolla
}
time-control = { $clock ->
    [blitz] 2 min + 2 s
    [standard] 5 min + 3 s
   *[relaxed] 15 min + 10 s
}
stake-option = { $stake ->
    [0] Rien
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] Classée, sans mise.
   *[other] Classée. Chacun mise { $stake } Dolla, et qui gagne en remporte { $pot }. En cas d’égalité ou d’annulation, les mises sont rendues.
}
stake-terms-unrated = { $stake ->
    [0] Non classée, sans mise.
   *[other] Non classée. Chacun mise { $stake } Dolla, et qui gagne en remporte { $pot }. En cas d’égalité ou d’annulation, les mises sont rendues.
}
stake-terms-no-clock = Non classée, sans mise. Tu peux laisser la partie et la reprendre des jours plus tard.
challenge-may-not-count = Les parties entre deux mêmes joueurs peuvent cesser de compter pour la cote. Vous le saurez tous les deux avant le début de celle-ci.
unrated = Non classée
unrated-why = { $unrated ->
    [sameRival] Elle ne comptera pas, car l’un de vous a souvent battu l’autre ces derniers temps.
    [newRival] Elle ne comptera pas, car l’un de vous a une cote élevée et l’autre débute à ce jeu.
   *[unknown] Elle ne comptera pour aucune des deux cotes.
}
worth-no-early-win = Une victoire en début de partie, par abandon ou au temps, ne comptera pas pour ta cote.
worth-no-reward = Aujourd’hui, le serveur ne donnera pas de Dolla pour une victoire.

offers = Offres
offers-none = Aucune offre en cours.
news-declined = { $offer ->
    [rematch] { $name } a refusé la revanche.
   *[challenge] { $name } a refusé ton défi.
}
news-withdrawn = { $offer ->
    [rematch] { $name } a retiré son offre de revanche.
   *[challenge] { $name } a retiré son défi.
}
news-lapsed = { $offer ->
    [rematch] L’offre de revanche avec { $name } a expiré.
   *[challenge] Le défi avec { $name } a expiré.
}
news-gone = { $offer ->
    [rematch] { $name } n’est plus là : pas de revanche.
   *[challenge] { $name } n’est plus libre : le défi est annulé.
}
news-unknown = { $offer ->
    [rematch] L’offre de revanche avec { $name } ne tient plus.
   *[challenge] Le défi avec { $name } ne tient plus.
}
news-searchLost = Ta recherche d’adversaire a été coupée. Relance-la dans « Partie rapide ».
news-accountDeleted = Ton compte a été supprimé.

rival-deleted = Joueur supprimé
presence = { $presence ->
    [away] Hors ligne
   *[left] A quitté
}
first-move-in = Début d’ici { $seconds } s
pot = Pot { $pot }
online-score = Gagné { $wins }, perdu { $losses }
clock-of = { $side ->
    [s] Ton temps
   *[n] Temps de l’adversaire
}
clock-low = Il te reste peu de temps.
status-reconnecting = Reconnexion… Tes coups sont gardés. Les chronos tournent peut-être.
status-outage = Le serveur a un souci et a arrêté les chronos.
status-unrated = Cette partie n’est pas classée : elle ne comptera pas.
status-away = { $name } est hors ligne, et peut revenir.
abort = Annuler
resign = Abandon
resign-title = Abandonner cette partie ?
resign-text = { $stake ->
    [0] Cela compte comme une défaite.
   *[other] Cela compte comme une défaite, et tu perds ta mise de { $stake } Dolla.
}
react = Réagir
reaction = { $reaction ->
    [hello] Salut !
    [niceMove] Joli coup !
    [wow] Waouh !
    [oops] Oups !
    [thanks] Merci !
   *[goodGame] Belle partie !
}
online-verdict = { $outcome ->
    [win] Tu gagnes !
    [loss] { $name } gagne
   *[other] Annulée
}
online-aborted = La partie a été annulée. Rien n’est gagné ni perdu.
online-resigned = { $who ->
    [you] Tu as abandonné.
   *[name] { $name } a abandonné.
}
online-timeout = { $who ->
    [you] Ton temps est écoulé.
   *[name] { $name } a épuisé son temps.
}
reward = { $kind ->
    [rating] Cote { $change }
    [dolla] { $change } Dolla
   *[experience] { $change } XP
}
online-series = { $leader ->
    [you] Tu mènes { $high } à { $low }.
    [name] { $name } mène { $high } à { $low }.
   *[nobody] Égalité, { $high } à { $low }.
}
rematch-accept = Oui, revanche !
rematch-wanted = { $name } veut une revanche.
rematch-taken-back = Ton offre de revanche a été retirée quand tu as quitté la partie.
rematch-unrated = Une revanche ne serait pas classée.
rematch-waiting = Revanche proposée à { $name }…

shop = Boutique
shop-about = Plateaux, perles, portraits
shop-looks = Simple décor : le jeu ne change pas
shop-earning = Gagne { $daily } par jour et { $win } par victoire. Les Dolla ne sont jamais vendus.
look-slot = { $slot ->
    [board] Plateaux
    [pearls] Perles
   *[portrait] Portraits
}
look-about = { $slot ->
    [board] Ton plateau en modes Classique et Rivaux, même hors ligne.
    [pearls] Ce que tu sèmes en modes Classique et Rivaux, même hors ligne.
   *[portrait] Ton image en ligne, que voient les autres joueurs.
}
name-of-look = { $look ->
    [walnut] Noyer
    [marble] Marbre
    [jade] Jade
    [midnight] Minuit
    [amber] Ambre
    [obsidian] Obsidienne
    [rose] Quartz rose
    [glass] Verre
    [fox] Renard
    [owl] Hibou
    [turtle] Tortue
    [crane] Grue
   *[standard] Standard
}
look-worn = Choisi
look-wear = Choisir
buy = Acheter : { $price } Dolla
buy-terms = Tu paies une fois et tu le gardes aussi longtemps que ce compte. Il n’est ni remboursable ni échangeable, et ne donne aucun avantage.
buy-leaves = Il t’en restera { $amount }.
buy-short = Il t’en manque { $amount }.
buy-owned = Le décor { name-of-look } est à toi.
buy-done = Le décor { name-of-look } est à toi, et déjà en place.
