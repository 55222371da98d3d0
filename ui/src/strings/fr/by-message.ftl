by-message = Par message
by-message-note = Chaque tour est un lien à envoyer.
by-message-about = Joue ton coup et envoie le lien par n’importe quelle messagerie. Ton ami l’ouvre et répond de la même façon.
by-message-start = Jouer
by-message-games = Tes parties
by-message-awaits-move = À toi
by-message-awaits-sending = À envoyer
by-message-awaits-reply = Réponse attendue
by-message-forget = Retirer cette partie ?
by-message-forget-about = Ton ami n’en saura rien. Ouvre son dernier lien pour la retrouver.
by-message-forget-yes = Retirer

by-message-friend = Ami
by-message-send-now = Maintenant, envoie ton tour.
by-message-send-start = Ton ami commence. Envoie-lui le lien.
by-message-waiting = Ouvre le lien de ton ami quand il arrive.
by-message-ownLink = C’était ton propre lien, pas celui de ton ami.
by-message-oldLink = C’était un ancien lien. Voici où en est la partie.
by-message-otherMoves = Ce lien n’a pas les mêmes coups que ta partie. Les deux sont gardés.

by-message-send = Envoyer
by-message-send-ending = Envoyer le résultat
by-message-again = Renvoyer
by-message-done = C’est envoyé
by-message-send-about = { $stage ->
    [start] Ton ami commence cette partie. Envoie-lui le lien.
    [ending] Ton ami n’a pas encore vu la fin. Envoie-lui le lien.
   *[turn] Le lien contient toute la partie. Une fois envoyé, ton coup est définitif.
}
by-message-text = { $stage ->
    [start] Une autre partie de Mancala ? Tu commences.
    [ending] Regarde comment a fini notre partie de Mancala.
   *[turn] À toi de jouer au Mancala.
}
by-message-needs-app = Ton ami doit avoir l’appli Mancala et coller ceci dans « Entre amis ».
by-message-too-long = Cette partie a trop de coups pour un lien.
by-message-reply = Sa réponse
by-message-reply-link = Le lien de ton ami
by-message-reply-about = Si le lien de ton ami ne s’ouvre pas ici quand tu le touches, copie le message et colle-le ci-dessous.

share-this-board = Partager le plateau
share-this-board-note = Cette partie ou cette position, en lien.
share-board-about = Un lien contient les coups, sans aucun nom. En l’ouvrant, on peut les revoir, explorer ou continuer la partie.
share-game = Toute la partie
share-game-text = Regarde cette partie de Mancala.
share-position = Cette position
share-position-text = Que jouerais-tu ici ?
