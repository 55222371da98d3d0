## The way in

online-welcome = Play against people, climb the leaderboard and earn Dolla for new boards and pearls.
online-grant = You start with { $amount } Dolla.
online-address = Server: { $address }
online-continue = Continue
online-retry = Try again
online-return = Back to your game
online-accept = Accept
online-decline = Decline
online-withdraw = Withdraw
sign-up = Create account
sign-up-generated = A player name will be made up for you.
sign-in = Sign in
recover = Forgot your password?
recover-submit = Set new password
field-age = How old are you?
age-title = { $years ->
    [one] Are you { $years } year old?
   *[other] Are you { $years } years old?
}
age-text = Check your age now, since it cannot be changed later.
age-yes = Yes, continue
age-no = Change it
age-given = Your age: { $years }
field-name = Player name
field-newName = Player name
field-newName-note = Others will see it, so do not use your real name. Leave it empty to have one made up.
field-password = Password
field-newPassword = New password
field-newPassword-note = At least 8 characters.
field-recoveryCode = Recovery code
field-friend = Add a friend by name
field-server = Server address
field-server-note = Such as { "play.example.org" }. An address that begins with { "ws://" } is not encrypted.
code-title = Write this down
code-about = The recovery code is your only way back in if you forget your password. It will not be shown again.
code-copy = Copy
code-copied = Copied.
code-saved = I have saved it
code-unsaved = Your recovery code cannot be shown again. Unless you wrote the latest one down, make a new one: it is your only way back in if you forget your password.
clear-title = Not encrypted
clear-text = Anyone on the network could read your password on its way to { $address }. Go on only on a network you trust, with a password you use nowhere else.
clear-yes = Send anyway

## The lobby

lobby = Lobby
dolla = { $amount } Dolla
bonus-claim = Daily bonus +{ $amount }
bonus-claimed = You got { $amount } Dolla.
bonus-wait = Next bonus in { $hours } h
promotion = Advertisement
banner-playing = Your online game is still running.
banner-over = Your online game is over.
banner-code = You may need a new recovery code.
banner-see = See it
quick-match = Quick match
quick-match-about = Choose a board. The game is rated, with { time-control } a sowing and no stake.
quick-match-game = The game is rated, with { time-control } a sowing and no stake.
search-start = Find a rival
search-title = Looking for a rival on { name-of-board }
search-title-game = Looking for a rival at { name-of-variant }
search-range = { $range ->
    [0] Any rating
   *[other] Within { $range } of your rating
}
search-nobody = Nobody else is looking on this board just now. You can keep waiting, or play the computer.
search-nobody-game = Nobody else is looking for this game just now. You can keep waiting, or play the computer.
search-other = Join a player on { name-of-board }
search-other-game = Join a player at { name-of-variant }
search-boss = Play a boss
search-pepper = Play Pepper

## Players

profile = Profile
profile-of = Profile of { $name }
name-of-tier = { $tier ->
    [pebble] Pebble
    [shell] Shell
    [coral] Coral
    [pearl] Pearl
   *[crown] Crown
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = Promoted to { name-of-tier }!
rank-provisional-about = The ? goes after a few more games.
player-level = Level { $level }
experience = { $experience } of { $nextLevelAt } XP
achievements = Achievements
achievement-earned = Earned
achievement = { $name ->
    [firstWin] First win
    [hatTrick] Hat trick
    [explorer] Explorer
    [bigCapture] Big capture
    [chain] Chain
    [upset] Upset
   *[veteran] Veteran
}
achievement-about = { $name ->
    [firstWin] Win a game.
    [hatTrick] Win three games in a row.
    [explorer] Win on all six boards of Rivals.
    [bigCapture] Capture ten pearls at once in Rivals.
    [chain] Earn three free turns in a row in Rivals.
    [upset] Beat a player rated 200 higher.
   *[veteran] Finish fifty games.
}
leaderboard = Ranking
leaderboard-about = The leaderboard
leaderboard-empty = Nobody has finished a game yet.
leaderboard-tiers = Pebble is below 1400, then Shell, Coral from 1600, Pearl from 1800 and Crown from 2000. You are listed once you have played a rated game out.

## Friends

friends = Friends
friends-about = { $asking ->
    [0] { $present } online
    [one] A new request
   *[other] { $asking } new requests
}
friends-yours = Your friends
friends-none = None yet. Ask a friend for their player name.
friends-incoming = Requests
friends-outgoing = Asked
friends-blocked = Blocked
friend-add = Add
friend-added = You asked { $name } to be friends.
friend-made = You and { $name } are now friends.
friend-already = { $name } is already your friend.
friend-asked = Request sent
friend-status = { $status ->
    [online] Online
    [playing] In a game
   *[offline] Offline
}
addFriend = Add friend
removeFriend = Remove friend
removeFriend-title = Remove { $name }?
removeFriend-text = You can ask to be friends again.
block = Block
block-title = Block { $name }?
block-text = They will not be told. You will not be matched, and they cannot find, challenge or react to you.
unblock = Unblock
blocked = Blocked players
blocked-about = Undo a block
blocked-none = You have blocked nobody.
report = Report
report-title = About { $name }
report-about = Tell the server’s operator what is wrong.
report-reason = { $reason ->
    [name] An offensive name
    [cheating] Cheating
    [stalling] Letting the clock run
   *[harassment] Harassment
}
report-sent = Your report was sent.
challenge = Challenge
challenge-title = A game with { $name }
challenge-clock = Time, plus extra a sowing
no-clock = No clock
challenge-rated = Rated
challenge-rated-about = An unrated game has no stake or reward.
challenge-unranked = This game cannot be rated or played for Dolla.
challenge-needs-clock = A game with no clock cannot be rated or played for Dolla.
challenge-stake = Stake, of your { $amount } Dolla
challenge-send = Send
challenge-incoming = { $name } challenges you.
challenge-outgoing = Waiting for { $name }…
challenge-accept = { $stake ->
    [0] Accept
   *[other] Stake { $stake } Dolla
}
time-control = { $clock ->
    [blitz] 2 min + 2 s
    [standard] 5 min + 3 s
   *[relaxed] 15 min + 10 s
}
stake-option = { $stake ->
    [0] None
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] Rated, with no stake.
   *[other] Rated. You each stake { $stake } Dolla and the winner takes { $pot }. A tie or an abort refunds both.
}
stake-terms-unrated = { $stake ->
    [0] Unrated, with no stake.
   *[other] Unrated. You each stake { $stake } Dolla and the winner takes { $pot }. A tie or an abort refunds both.
}
stake-terms-no-clock = Unrated, with no stake. You can leave the game and take it up days later.
challenge-may-not-count = Games between the same two players can stop counting for ratings. You will both be told before this one starts.
unrated = Unrated
unrated-why = { $unrated ->
    [sameRival] It will not count, since one of you has beaten the other often lately.
    [newRival] It will not count, since one of you is rated highly and the other is new to this game.
   *[unknown] It will not count for either rating.
}
worth-no-early-win = A win by an early resignation or timeout will not count for your rating.
worth-no-reward = A win will bring no Dolla from the server today.

## Offers, and `News` of the app crate

offers = Offers
offers-none = No offer is open.
news-declined = { $offer ->
    [rematch] { $name } declined the rematch.
   *[challenge] { $name } declined your challenge.
}
news-withdrawn = { $offer ->
    [rematch] { $name } withdrew the offer of a rematch.
   *[challenge] { $name } withdrew the challenge.
}
news-lapsed = { $offer ->
    [rematch] The offer of a rematch with { $name } has lapsed.
   *[challenge] The challenge with { $name } has lapsed.
}
news-gone = { $offer ->
    [rematch] { $name } has left, so there is no rematch.
   *[challenge] { $name } is no longer free, so the challenge is off.
}
news-unknown = { $offer ->
    [rematch] The offer of a rematch with { $name } is no longer open.
   *[challenge] The challenge with { $name } is no longer open.
}
news-searchLost = Your search for a rival was cut off. Start it again in Quick match.
news-accountDeleted = Your account was deleted.

## The game

rival-deleted = Deleted player
presence = { $presence ->
    [away] Disconnected
   *[left] Has left
}
first-move-in = Start in { $seconds } s
pot = Pot { $pot }
# The games that the player has won and lost in a run of rematches.
online-score = Won { $wins }, lost { $losses }
clock-of = { $side ->
    [s] Your time
   *[n] Your rival’s time
}
clock-low = Your time is running out.
status-reconnecting = Reconnecting… Your moves are kept. The clocks may be running.
status-outage = The server is having trouble, and has stopped the clocks.
status-unrated = This game is unrated: it will not count.
status-away = { $name } is disconnected, and may come back.
abort = Abort
resign = Resign
resign-title = Resign this game?
resign-text = { $stake ->
    [0] It counts as a loss.
   *[other] It counts as a loss, and you lose your stake of { $stake } Dolla.
}
react = React
reaction = { $reaction ->
    [hello] Hello!
    [niceMove] Nice move!
    [wow] Wow!
    [oops] Oops!
    [thanks] Thanks!
   *[goodGame] Good game!
}
online-verdict = { $outcome ->
    [win] You win!
    [loss] { $name } wins
   *[other] Called off
}
online-aborted = The game was aborted. Nothing is won or lost.
online-resigned = { $who ->
    [you] You resigned.
   *[name] { $name } resigned.
}
online-timeout = { $who ->
    [you] You ran out of time.
   *[name] { $name } ran out of time.
}
# $change is a number with its sign.
reward = { $kind ->
    [rating] { $change } rating
    [dolla] { $change } Dolla
   *[experience] { $change } XP
}
online-series = { $leader ->
    [you] You lead, { $high } to { $low }.
    [name] { $name } leads, { $high } to { $low }.
   *[nobody] The score is level, { $high } to { $low }.
}
rematch-accept = Accept rematch
rematch-wanted = { $name } wants a rematch.
rematch-taken-back = Your offer of a rematch was withdrawn when you left the game.
rematch-unrated = A rematch would be unrated.
rematch-waiting = Waiting for { $name } to accept a rematch…

## The shop

shop = Shop
shop-about = Boards, pearls, portraits
shop-looks = Looks only: play is the same
shop-earning = Earn { $daily } a day and { $win } a win. Dolla is never sold.
look-slot = { $slot ->
    [board] Boards
    [pearls] Pearls
   *[portrait] Portraits
}
look-about = { $slot ->
    [board] Your board in Classic and Rivals, offline too.
    [pearls] What you sow in Classic and Rivals, offline too.
   *[portrait] Your picture online, which other players see.
}
name-of-look = { $look ->
    [walnut] Walnut
    [marble] Marble
    [jade] Jade
    [midnight] Midnight
    [amber] Amber
    [obsidian] Obsidian
    [rose] Rose quartz
    [glass] Glass
    [fox] Fox
    [owl] Owl
    [turtle] Turtle
    [crane] Crane
   *[standard] Standard
}
look-worn = In use
look-wear = Use
buy = Buy for { $price } Dolla
buy-terms = You pay once and keep it as long as this account. It cannot be refunded or traded, and gives no advantage.
buy-leaves = You will have { $amount } left.
buy-short = You need { $amount } more.
buy-owned = { name-of-look } is yours.
buy-done = { name-of-look } is yours, and in use.
