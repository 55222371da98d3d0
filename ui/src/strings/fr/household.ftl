household-title = Joueurs et sauvegardes
players = Joueurs
players-title = Qui joue ?
players-about = Chaque joueur a ses parties, ses progrès, ses réglages et sa connexion.
players-nameless = Joueur { $place }
players-present = En train de jouer
players-chip = { $name } : changer de joueur
players-add = Nouveau joueur
players-edit = Modifier { $name }
players-new-title = Nouveau joueur
players-edit-title = Modifier le joueur
players-name = Nom
players-portrait = Portrait
players-join = Ajouter
players-save = Valider
players-bad-name = Écris un nom de 1 à { $limit } lettres.
players-remove = Retirer
players-remove-title = Retirer { $name } ?
players-remove-text = Ses parties, son historique, ses statistiques, ses étoiles et ses réglages seront effacés de cet appareil, avec sa connexion et ses places dans les parties entre amis. Un compte en ligne est conservé. C’est définitif.
players-online-title = Quitter ta partie en ligne ?
players-online-text = Ton chrono continue, et tu perdras si tu ne reviens pas à temps.
players-online-yes = Changer de joueur

backup-kind = Sauvegarde Mancala
backup-make = Sauvegarder
backup-restore = Restaurer
backup-restoring = Restauration…
backup-about = Une sauvegarde est un fichier avec l’ensemble des parties, progrès et réglages d’ici, mais sans connexion au compte. Restaurée sur n’importe quel appareil, elle s’ajoute à ce qui s’y trouve.
backup-made = Ta sauvegarde est prête. Garde le fichier en lieu sûr.
backup-made-in-part = Ta sauvegarde est prête, mais les données gardées ici pour { $names } sont abîmées. Elle ne contient que ce qui a pu être lu : garde aussi tes anciennes sauvegardes.
restored-title = Sauvegarde restaurée
restored-new = Nouveau joueur ajouté.
restored-damaged = Certaines données gardées ici pour ce joueur étaient abîmées, et ont été mises de côté.
restored-games = { $games ->
    [0] À jour, aucune partie terminée à ajouter.
    [one] Une partie terminée a été ajoutée.
   *[other] { $games } parties terminées ont été ajoutées.
}
restored-left-out = { $games ->
    [one] Une partie (ou un match) en cours n’a pas été reprise, car une autre se joue à sa place. Termine celle-ci ou recommences-en une, puis restaure de nouveau pour la récupérer.
   *[other] { $games } parties ou matchs en cours n’ont pas été repris, car d’autres se jouent à leur place. Termine ceux-ci ou repars de zéro, puis restaure de nouveau pour les récupérer.
}
restored-about = Les étoiles, les énigmes et les leçons ont aussi été fusionnées. Une sauvegarde ne contient pas ta connexion : connecte-toi pour voir tes parties en ligne et tes invitations.
restored-done = OK

household-nameTaken = Un autre joueur porte déjà ce nom.
household-tooManyPlayers = Un appareil accueille { $limit } joueurs, pas plus.
household-noPlayer = Ce joueur n’est plus là.
household-lastPlayer = Impossible de retirer le seul joueur.
household-unreadable = Certaines données de cet appareil demandent une version plus récente de Mancala, ou sont illisibles.
household-notABackup = Ce fichier n’est pas une sauvegarde Mancala.
household-damagedBackup = Cette sauvegarde est abîmée ou incomplète : rien n’a été restauré. Essaie une autre copie.
household-newerBackup = Cette sauvegarde vient d’une version plus récente de Mancala. Fais la mise à jour, puis réessaie.
household-backupTooLarge = C’est trop gros : une sauvegarde fait { $megabytes } Mo au plus.
