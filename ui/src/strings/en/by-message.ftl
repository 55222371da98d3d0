## Games in which each turn is sent as a link

by-message = By message
by-message-note = Each turn is a link in your chat.
by-message-about = Make your move and send the link in any chat. Your friend opens it and answers in the same way.
by-message-start = Start
by-message-games = Your games
by-message-awaits-move = Your turn
by-message-awaits-sending = Ready to send
by-message-awaits-reply = Waiting for a reply
by-message-forget = Remove this game?
by-message-forget-about = Your friend is not told. Opening their last link brings it back.
by-message-forget-yes = Remove

by-message-friend = Friend
by-message-send-now = Now send your turn.
by-message-send-start = Your friend moves first. Send them the link.
by-message-waiting = Open your friend’s link when it comes.
by-message-ownLink = That was your own link, not your friend’s.
by-message-oldLink = That was an earlier link. This is the game now.
by-message-otherMoves = This link has other moves than your game. Both are kept.

by-message-send = Send turn
by-message-send-ending = Send the result
by-message-again = Resend
by-message-done = I have sent it
by-message-send-about = { $stage ->
    [start] Your friend opens this game. Send them the link.
    [ending] Your friend has not seen the ending yet. Send them the link.
   *[turn] The link holds the whole game. Once it is sent, your move stands.
}
# It goes in front of the link in a chat.
by-message-text = { $stage ->
    [start] Another game of Mancala? You start.
    [ending] See how our game of Mancala ended.
   *[turn] Your move in Mancala.
}
by-message-needs-app = Your friend needs the Mancala app, and pastes this under Play a friend.
by-message-too-long = This game has too many moves for a link.
by-message-reply = Open reply
by-message-reply-link = Your friend’s link
by-message-reply-about = If tapping your friend’s link does not open it here, copy the message and paste it below.

## Links to a game or a position

share-this-board = Share the board
share-this-board-note = This game or position, as a link.
share-board-about = A link holds the moves and no names. Whoever opens it can step through, explore or play on.
share-game = The whole game
share-game-text = Look at this game of Mancala.
share-position = This position
share-position-text = What would you play here?
