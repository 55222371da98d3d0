account = Compte
account-about = Mot de passe et données
changePassword = Changer le mot de passe
changePassword-about = Cela te déconnecte aussi de tes autres appareils.
password-changed = Ton mot de passe a été changé.
newRecoveryCode = Nouveau code de secours
newRecoveryCode-about = Ton ancien code ne marchera plus.
export = Exporter mes données
export-fetching = Récupération de tes données…
export-saved = Tes données ont été exportées.
export-not-saved = Tes données n’ont pas été enregistrées.
sign-out = Déconnexion
sign-out-everywhere = Déconnexion partout
sign-out-text = Pour revenir, il te faudra ton pseudo, { $name }, et ton mot de passe.
sign-out-playing = Ta partie et son chrono continueront.
deleteAccount = Supprimer le compte
deleteAccount-about = Cela efface ton pseudo, tes cotes, tes amis, tes Dolla et tes décors, et te fait abandonner toute partie en cours. C’est définitif.

server = Serveur
server-about = Chaque serveur a ses propres comptes, cotes et Dolla.
server-use = Utiliser ce serveur
server-default = Serveur par défaut
consent-analytics = Partager mon activité
consent-analytics-about = Indique à ce serveur les parties que tu commences et termines. La page Vie privée liste chaque événement.
consent-advertising = Afficher la publicité
consent-advertising-about = Les promotions de l’opérateur lui-même, dans le salon seulement.
consent-untold = Ce que tu as désactivé l’est déjà sur cet appareil. Le serveur le saura à la prochaine connexion de cet appareil à ton compte.
consent-guest = Sans compte, tu ne partages rien et ne vois aucune publicité.

operator-name = Géré par { $operator }.
operator-contact = Écris à { $contact }.
operator-silent = Son opérateur n’a pas donné d’adresse e-mail.
operator-unknown = Ouvre « En ligne » depuis le menu pour savoir qui le gère.
privacy = Vie privée
privacy-device = Sur cet appareil
privacy-device-text = Tes parties, avec les pseudos de tes adversaires en ligne, ainsi que tes statistiques, tes progrès et tes réglages ; la sauvegarde de ton téléphone peut les inclure. S’y ajoutent les noms et les portraits de ceux qui jouent ici. Après connexion, il y a aussi une clé de connexion et une copie de ton compte, exclues de la sauvegarde du téléphone, mais jamais ton mot de passe ni ton code de secours. Pour chaque invitation, sa partie et une clé pour ta place, exclues elles aussi de la sauvegarde du téléphone. L’appli ne contacte aucun serveur de jeu tant que tu ne demandes pas le jeu en ligne ou une invitation.
privacy-server = Sur le serveur
privacy-server-text = Ton pseudo ; les empreintes de ton mot de passe, de ton code de secours et de tes clés de connexion ; tes dates d’inscription et de connexion, et le nombre de mots de passe erronés, lié à une courte empreinte de l’adresse d’où ils venaient ; tes parties en ligne, cotes, succès, étoiles de boss, Dolla et décors ; tes amis, blocages et signalements. Pour une invitation, jusqu’à son expiration : ses parties, les noms inventés, une empreinte de la clé de ta place et une courte empreinte de l’adresse de la personne qui l’a créée. Ton âge n’est pas conservé, seulement la date à laquelle un enfant aura 13 ans à coup sûr. Ton adresse réseau reste en mémoire quelques heures au plus, pour limiter les abus.
privacy-others = Ce que voient les autres
privacy-others-text = Tes adversaires voient ton pseudo, ton portrait, ta cote et ton niveau. À partir de 13 ans, les joueurs peuvent aussi te trouver et voir tes résultats, et tes amis voient quand tu es en ligne. Quiconque a le code d’une invitation voit un nom inventé, les coups, et si tu es en ligne. L’appli n’utilise aucun autre service ni aucune régie publicitaire.
privacy-choices = Seulement avec ton accord
privacy-choices-text = Les deux choix des Réglages sont désactivés au départ, et ne sont pas proposés avant 13 ans. L’activité, ce sont ces événements, enregistrés avec ton compte et leur heure : partie commencée (son mode) ou terminée (son mode, son résultat et sa durée), tutoriel terminé, énigme résolue, analyse ou boutique ouverte. Ils sont effacés au bout de 90 jours, ou quand tu désactives ce choix. La publicité est le même texte pour tout le monde.
privacy-rights = Tes données
privacy-rights-text = Dans « En ligne », puis « Compte », tu peux les exporter ou les supprimer. Les parties passées et les transferts de Dolla restent alors sous un numéro, sans ton pseudo. L’appli d’un adversaire retire ton pseudo de son historique dès qu’elle redémarre et se connecte, mais pas d’une fiche qu’il a enregistrée. Pour les journaux, les sauvegardes ou toute autre question, écris à l’opérateur.
help = Aide
help-story = Que s’est-il passé ?
help-draft = Le brouillon ajoute ton pseudo et ton appareil. Tu peux le relire avant de l’envoyer.
help-warning = Ne donne jamais de mot de passe, de code de secours ni de données de carte bancaire. Personne n’en a besoin pour t’aider.
help-write = Écrire un e-mail
help-subject = Aide pour Mancala
help-body =
    { $who ->
        [guest] Joueur : sans compte
       *[player] Joueur : { $name }
    }
    Appareil : { $device }

    Ce qui s’est passé :
    { $story }

    (Ne donne jamais de mot de passe, de code de secours ni de données de carte bancaire.)

problem-badAddress = Ce n’est pas une adresse de serveur. En voici un exemple : { "play.example.org" }.
problem-unreachable = Le serveur est injoignable. Vérifie ta connexion et son adresse.
problem-untrusted = Le certificat du serveur n’est pas fiable : rien n’a été envoyé.
problem-insecure = Ce serveur n’est pas chiffré : un navigateur ne peut pas le joindre depuis cette page. Ouvre l’adresse du serveur lui-même, ou utilise l’appli.
problem-dropped = La connexion a été perdue.
problem-garbled = La réponse du serveur est illisible. Essaie de mettre Mancala à jour.
problem-appTooOld = Mets Mancala à jour pour jouer sur ce serveur.
problem-serverTooOld = Ce serveur est trop ancien pour ta version de Mancala.
problem-tooLarge = C’est trop long.
problem-tooFast = Pas si vite ! Réessaie dans { $seconds } s.
problem-unavailable = Le serveur a un souci. Réessaie dans un moment.
problem-restarting = Le serveur redémarre.
problem-serverFull = Le serveur est plein. Réessaie plus tard.
problem-tooManyConnections = Ton compte est connecté sur trop d’appareils.
problem-idle = La connexion a été perdue.
problem-signInFirst = Connecte-toi d’abord.
problem-wrongCredentials = { $who ->
    [guest] Le pseudo, le mot de passe ou le code est incorrect.
   *[player] Ce mot de passe est incorrect.
}
problem-tooManyAttempts = { $who ->
    [guest] Trop de mots de passe incorrects. Attends { $seconds } s, ou utilise ton code de secours.
   *[player] Trop de mots de passe incorrects. Attends { $seconds } s.
}
problem-sessionEnded = Ton compte a été déconnecté.
problem-suspended = Ce compte est suspendu.
problem-nameLength = Un pseudo a de 3 à 20 caractères (2 suffisent en chinois, japonais ou coréen).
problem-nameCharacters = Utilise les lettres d’un seul alphabet et des chiffres, avec entre eux des espaces, apostrophes, points, - ou _.
problem-nameTaken = Ce pseudo, ou un autre très proche, est déjà pris.
problem-passwordLength = Un mot de passe a de 8 à 128 caractères.
problem-passwordGuessable = Ce mot de passe est trop facile à deviner.
problem-invalidAge = L’âge doit être compris entre 1 et 120.
problem-tooYoung = Ton compte n’y a pas accès.
problem-gameOver = La partie est finie.
problem-tooLateToAbort = Le premier coup a déjà été joué.
problem-stillPlaying = Termine d’abord ta partie en ligne.
problem-rivalUnavailable = Cette personne n’est pas disponible pour l’instant.
problem-rivalLacksGame = Son appli est trop ancienne pour ce jeu. Sans mise à jour, cette personne ne peut jouer qu’à Rivaux, en partie classée avec chrono.
problem-tooManyInvitations = L’un de vous a trop de parties sans chrono. Quittez-en une, ou jouez avec un chrono.
problem-noSuchPlayer = Ce joueur est introuvable.
problem-thatIsYou = C’est toi !
problem-notFriends = Tu ne peux défier qu’un ami, ou quelqu’un avec qui tu partages une invitation.
problem-listFull = Ta liste, ou la sienne, est pleine.
problem-noSuchChallenge = Ce défi n’est plus ouvert.
problem-stakeTooHigh = { $limit ->
    [0] Vous ne pouvez pas miser l’un contre l’autre aujourd’hui.
   *[other] Aujourd’hui, vous pouvez miser au plus { $limit } Dolla l’un contre l’autre.
}
problem-notEnoughDolla = Tu n’as pas assez de Dolla.
problem-rivalLacksDolla = Cette personne n’a pas assez de Dolla.
problem-alreadyClaimed = Tu as déjà eu ton bonus du jour.
problem-priceChanged = Le prix est passé à { $price } Dolla. Rien n’a été acheté.
-refused = Le serveur a refusé.
problem-clearText = { -refused }
problem-malformed = { -refused }
problem-noSuchGame = { -refused }
problem-notYourTurn = { -refused }
problem-staleMove = { -refused }
problem-illegalMove = { -refused }
problem-notOwned = { -refused }
problem-noConsent = { -refused }
connection-back = La connexion a été perdue, puis rétablie.
