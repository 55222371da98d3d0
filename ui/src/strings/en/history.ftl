history-empty = Every game you finish is kept here, ready to review.
history-no-match = No game matches.
history-more = Earlier games
history-unreadable = { $count ->
    [one] One game is damaged or from a newer version, and is not listed.
   *[other] { $count } games are damaged or from a newer version, and are not listed.
}
filter-mode = Mode
filter-mode-any = All modes
filter-level = Pepper’s level
filter-level-any = All rivals
filter-outcome = Result
filter-outcome-any = All results
played-classic = Classic
played-rivals = Rivals
played-oware = Oware
played-toguz = Toguz Kumalak
played-mangala = Mangala
played-avalanche = Avalanche
played-congkak = Congkak
played-boss = Boss Battle
played-friend = With a friend
played-online = Online
played-twoPlayers = Two players
played-win = Won
played-tie = Tied
played-loss = Lost
cut-short-resigned = by resignation
cut-short-timeout = on time
delete = Delete
delete-title = Delete this game?
delete-text = It leaves your history for good. Your statistics stay as they are.
