history-empty = Chaque partie terminée est gardée ici, prête à être analysée.
history-no-match = Aucune partie ne correspond.
history-more = Plus anciennes
history-unreadable = { $count ->
    [one] Une partie, abîmée ou d’une version plus récente, n’est pas affichée.
   *[other] { $count } parties, abîmées ou d’une version plus récente, ne sont pas affichées.
}
filter-mode = Mode
filter-mode-any = Tout mode
filter-level = Niveau de Pepper
filter-level-any = Tout niveau
filter-outcome = Résultat
filter-outcome-any = Tout résultat
played-classic = Classique
played-rivals = Rivaux
played-oware = Awalé
played-toguz = Toguz Kumalak
played-mangala = Mangala
played-avalanche = Avalanche
played-congkak = Congkak
played-boss = Duel de boss
played-friend = Entre amis
played-online = En ligne
played-twoPlayers = À deux
played-win = Gagnée
played-tie = Nulle
played-loss = Perdue
cut-short-resigned = par abandon
cut-short-timeout = au temps
delete = Effacer
delete-title = Effacer cette partie ?
delete-text = Elle quitte ton historique pour de bon. Tes statistiques ne changent pas.
