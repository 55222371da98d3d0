## The sheet "Play a friend"

friend-about = Send a link or show a code. Your friend needs no account.
friend-change-game = Change game or rules
friend-choose-game = Choose the game
friend-invite-one = Invite a friend
friend-field = Have a code or link?
friend-other-ways = Without a server
friend-games-waiting = Waiting for you
friend-games = Your games
friend-pair = { $south } and { $north }
friend-wins = { $near } to { $far }
friend-standing = { $standing ->
    [yourTurn] Your turn
    [asked] Asks you
    [ended] See the result
    [theirTurn] Their turn
    [noFriendYet] Not joined yet
    [over] Finished
    [watching] Watching
   *[closed] Closed
}

## `FriendProblem` of the app crate

friend-failed = { $attempt ->
    [invite] No invitation was made
   *[join] You could not join
}
friend-server = Server: { $host }
friend-choose-server = Choose server
friend-retry = Try again
friend-needs-link = A code alone needs a server, and none is set. Paste the whole link instead.
friend-problem-noServer = No server is set. Choose one, or play without one.
friend-problem-unreachable = The server cannot be reached. You or it may be offline.
friend-problem-untrusted = The server’s certificate cannot be trusted, so nothing was sent.
friend-problem-insecure = That server has no encryption, so a browser will not reach it from this page. Open the server’s own address, or use the app.
friend-problem-dropped = The connection was lost.
friend-problem-garbled = The server’s answer could not be read. Try updating Mancala.
friend-problem-serverTooOld = This server is too old for invitations. Ask its operator to update it.
friend-problem-appTooOld = Update Mancala to play on this server.
friend-problem-busy = The server is busy. Try again shortly.
friend-problem-tooFast = That was too many tries. Wait a little, then try again.
friend-problem-wrongCode = That code is wrong: no game has it. Check it with your friend.
friend-problem-full = That game is full: both seats are taken, and so is every place to watch.
friend-problem-lapsed = That game has lapsed, since nobody played for too long. It takes a new invitation.
friend-problem-withdrawn = That invitation was withdrawn. It takes a new one to play.
friend-problem-lacksGame = That game needs a newer version of Mancala, here or on the server.
friend-problem-tooMany = You have as many games as this server allows. Leave one first.
friend-problem-notStored = This device could not store the key to your seat. Its storage may be full.
friend-problem-refused = The server refused that.

## The invitation. $role is "host" for one who invites two others and watches.

friend-invitation = { $role ->
    [host] Invite two friends
   *[other] Invite a friend
}
friend-invitation-about = { $role ->
    [host] The first two to scan or open it take the seats.
   *[other] The first to scan or open it takes the other seat.
}
friend-code = Scan it, or say the code
friend-share = Play Mancala with me!
friend-app-only = This server has no browser version, so your friend needs the Mancala app. They paste the link into Play a friend.
see-board = See the board
friend-begin = Move first
friend-inviting = Making your invitation…
friend-joining = Joining the game…
friend-waiting = { $role ->
    [host] Waiting for two friends…
   *[other] Waiting for your friend…
}
friend-first-seated = { $name } has a seat. Waiting for one more…

## Round the board

friend-free-seat = Free seat
friend-seats-taken = Watching: both seats are taken
friend-presence = { $presence ->
    [left] Has left
   *[other] Away
}
friend-invite = Invite
friend-take-back = Take back
friend-withdraw = Withdraw
friend-allow = Allow
friend-accept = Accept
friend-decline = Decline
friend-move-first = Your turn. You can move before your friend comes.
friend-joined = Your friend plays as { $name }, and moves first.
friend-latecomer = Both seats are taken, so you are watching.
friend-away = { $name } is away, and can move later.
friend-connecting = Connecting…
friend-reconnecting = { $role ->
    [player] Reconnecting… Your moves are kept.
   *[other] Reconnecting…
}
# $side is "s" if the player asked.
friend-take-back-asked = { $side ->
    [s] You asked { $name } to let you take your move back.
   *[n] { $name } asks to take a move back.
}
friend-rematch-asked = { $side ->
    [s] Waiting for { $name } to accept a rematch…
   *[n] { $name } wants a rematch.
}
friend-declined = { $declined ->
    [takeBack] { $name } said no, so your move stands.
   *[rematch] { $name } declined the rematch.
}

## The result and the running score

friend-resigned = { $who ->
    [you] You resigned.
   *[name] { $name } resigned.
}
friend-left = { $name } has left, so there is no rematch.
friend-called-off = Called off
friend-given-up = The game was given up before its first move.
friend-closed = Game closed
friend-leads = { $who ->
    [you] You lead, { $high } to { $low }.
   *[name] { $name } leads, { $high } to { $low }.
}
friend-level = The score is level, { $high } to { $high }.
friend-ties = { $ties ->
    [one] One game was tied.
   *[other] { $ties } games were tied.
}
friend-challenge = Play with a clock or for rating

## The sheet "This game"

friend-details = This game
friend-you-are = { $name } (you)
friend-game-number = Game { $game }
friend-terms = There is no clock and no rating.
friend-lapses = If nobody plays, it lapses on { $day }.
friend-let-watch = Let others watch
friend-share-watch = Watch this game of Mancala!
friend-resign = Resign
friend-resign-title = Resign this game?
friend-resign-text = It counts as a win for your friend. You can still play a rematch.
friend-call-off-text = Nobody has moved, so nobody wins. You can still play a rematch.
friend-remove = Remove
friend-stop-watching = Stop watching
# $cost is what is given up: an invitation that nobody has taken, a game in play, or only the score.
friend-leave = { $cost ->
    [invitation] Withdraw
   *[other] Leave
}
friend-leave-title = { $cost ->
    [invitation] Withdraw the invitation?
   *[other] Leave for good?
}
friend-leave-text = { $cost ->
    [invitation] Its link and its code will stop working.
    [game] You resign this game and give up your seat. To go on later, just close the app: the game waits.
   *[series] You give up your seat and the running score. Finished games stay in your history.
}
