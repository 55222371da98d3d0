friend-about = Envoie un lien ou montre un code. Ton ami n’a pas besoin de compte.
friend-change-game = Changer de jeu ou de règles
friend-choose-game = Choisir le jeu
friend-invite-one = Inviter un ami
friend-field = Tu as un code ou un lien ?
friend-other-ways = Sans serveur
friend-games-waiting = On t’attend
friend-games = Tes parties
friend-pair = { $south } et { $north }
friend-wins = { $near } à { $far }
friend-standing = { $standing ->
    [yourTurn] À toi
    [asked] Demande
    [ended] Voir le résultat
    [theirTurn] À son tour
    [noFriendYet] Personne encore
    [over] Terminée
    [watching] Tu regardes
   *[closed] Fermée
}

friend-failed = { $attempt ->
    [invite] L’invitation n’a pas été créée
   *[join] Impossible de rejoindre
}
friend-server = Serveur : { $host }
friend-choose-server = Choisir un serveur
friend-retry = Réessayer
friend-needs-link = Un code seul demande un serveur, et aucun n’est choisi. Colle plutôt le lien entier.
friend-problem-noServer = Aucun serveur n’est choisi. Choisis-en un, ou joue sans.
friend-problem-unreachable = Le serveur est injoignable. Lui ou toi êtes peut-être hors ligne.
friend-problem-untrusted = Le certificat du serveur n’est pas fiable : rien n’a été envoyé.
friend-problem-insecure = Ce serveur n’est pas chiffré : un navigateur ne peut pas le joindre depuis cette page. Ouvre l’adresse du serveur lui-même, ou utilise l’appli.
friend-problem-dropped = La connexion a été perdue.
friend-problem-garbled = La réponse du serveur est illisible. Essaie de mettre Mancala à jour.
friend-problem-serverTooOld = Ce serveur est trop ancien pour les invitations. Demande à son opérateur de le mettre à jour.
friend-problem-appTooOld = Mets Mancala à jour pour jouer sur ce serveur.
friend-problem-busy = Le serveur est occupé. Réessaie dans un moment.
friend-problem-tooFast = Trop d’essais. Attends un peu, puis réessaie.
friend-problem-wrongCode = Aucune partie n’a ce code. Vérifie-le avec ton ami.
friend-problem-full = Cette partie est complète : il n’y a plus de place, ni pour jouer ni pour regarder.
friend-problem-lapsed = Cette partie a expiré, car personne n’a joué depuis trop longtemps. Il faut une nouvelle invitation.
friend-problem-withdrawn = Cette invitation a été retirée. Il en faut une nouvelle pour jouer.
friend-problem-lacksGame = Ce jeu demande une version plus récente de Mancala, ici ou sur le serveur.
friend-problem-tooMany = Tu as le maximum de parties permis sur ce serveur. Quittes-en une d’abord.
friend-problem-notStored = Cet appareil n’a pas pu enregistrer la clé de ta place. Son stockage est peut-être plein.
friend-problem-refused = Le serveur a refusé.

friend-invitation = { $role ->
    [host] Inviter deux amis
   *[other] Inviter un ami
}
friend-invitation-about = { $role ->
    [host] Les deux premiers à la scanner ou à l’ouvrir prennent les places.
   *[other] Le premier à la scanner ou à l’ouvrir prend l’autre place.
}
friend-code = Fais scanner, ou dicte le code
friend-share = Viens jouer au Mancala avec moi !
friend-app-only = Ce serveur n’a pas de version pour navigateur : ton ami doit avoir l’appli Mancala et coller le lien dans « Entre amis ».
see-board = Voir le plateau
friend-begin = Commencer
friend-inviting = Création de ton invitation…
friend-joining = Connexion à la partie…
friend-waiting = { $role ->
    [host] On attend deux amis…
   *[other] On attend ton ami…
}
friend-first-seated = { $name } a pris place. Il manque un joueur…

friend-free-seat = Place libre
friend-seats-taken = Tu regardes : les places sont prises
friend-presence = { $presence ->
    [left] A quitté
   *[other] Pas là
}
friend-invite = Inviter
friend-take-back = Reprendre
friend-withdraw = Retirer
friend-allow = D’accord
friend-accept = Accepter
friend-decline = Refuser
friend-move-first = À toi. Tu peux jouer avant l’arrivée de ton ami.
friend-joined = Ton ami joue sous le nom « { $name } », et commence.
friend-latecomer = Les deux places sont prises : tu regardes.
friend-away = { $name } n’est pas là, et pourra jouer plus tard.
friend-connecting = Connexion…
friend-reconnecting = { $role ->
    [player] Reconnexion… Tes coups sont gardés.
   *[other] Reconnexion…
}
friend-take-back-asked = { $side ->
    [s] Tu as demandé à { $name } de te laisser reprendre ton coup.
   *[n] { $name } demande à reprendre un coup.
}
friend-rematch-asked = { $side ->
    [s] Revanche proposée à { $name }…
   *[n] { $name } veut une revanche.
}
friend-declined = { $declined ->
    [takeBack] { $name } a dit non : ton coup est maintenu.
   *[rematch] { $name } a refusé la revanche.
}

friend-resigned = { $who ->
    [you] Tu as abandonné.
   *[name] { $name } a abandonné.
}
friend-left = { $name } a quitté la partie : pas de revanche.
friend-called-off = Annulée
friend-given-up = La partie a été abandonnée avant le premier coup.
friend-closed = Partie fermée
friend-leads = { $who ->
    [you] Tu mènes { $high } à { $low }.
   *[name] { $name } mène { $high } à { $low }.
}
friend-level = Égalité, { $high } partout.
friend-ties = { $ties ->
    [one] { $ties } partie nulle.
   *[other] { $ties } parties nulles.
}
friend-challenge = Jouer avec chrono ou pour la cote

friend-details = Cette partie
friend-you-are = { $name } (toi)
friend-game-number = Partie { $game }
friend-terms = Il n’y a ni chrono ni cote.
friend-lapses = Si personne ne joue, elle expire le { $day }.
friend-let-watch = Inviter à regarder
friend-share-watch = Viens voir cette partie de Mancala !
friend-resign = Abandon
friend-resign-title = Abandonner cette partie ?
friend-resign-text = Cela compte comme une victoire pour ton ami. Une revanche reste possible.
friend-call-off-text = Personne n’a joué, donc personne ne gagne. Une revanche reste possible.
friend-remove = Retirer
friend-stop-watching = Ne plus regarder
friend-leave = { $cost ->
    [invitation] Retirer
   *[other] Quitter
}
friend-leave-title = { $cost ->
    [invitation] Retirer l’invitation ?
   *[other] Quitter pour de bon ?
}
friend-leave-text = { $cost ->
    [invitation] Son lien et son code ne marcheront plus.
    [game] Tu abandonnes cette partie et tu perds ta place. Pour continuer plus tard, ferme simplement l’appli : la partie t’attendra.
   *[series] Tu perds ta place et le score de la série. Les parties terminées restent dans ton historique.
}
