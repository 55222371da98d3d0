## The account

account = Account
account-about = Password and your data
changePassword = Change password
changePassword-about = This also signs you out on your other devices.
password-changed = Your password was changed.
newRecoveryCode = New recovery code
newRecoveryCode-about = Your old code will stop working.
export = Export my data
export-fetching = Fetching your data…
export-saved = Your data was exported.
export-not-saved = Your data was not saved.
sign-out = Sign out
sign-out-everywhere = Sign out everywhere
sign-out-text = To come back you need your name, { $name }, and your password.
sign-out-playing = Your game and its clock will go on.
deleteAccount = Delete account
deleteAccount-about = This erases your name, ratings, friends, Dolla and looks, and resigns a running game. It cannot be undone.

## Settings

server = Server
server-about = Each server has its own accounts, ratings and Dolla.
server-use = Use this server
server-default = Use the default
consent-analytics = Share game activity
consent-analytics-about = Tells this server which games you start and finish. Privacy lists every event.
consent-advertising = Show advertising
consent-advertising-about = The operator’s own promotions, in the lobby only.
consent-untold = What you turned off is off on this device. The server will be told when this device next connects to your account.
consent-guest = As a guest you share nothing and see no advertising.

## Privacy and help

operator-name = Run by { $operator }.
operator-contact = Write to { $contact }.
operator-silent = Its operator has given no email address.
operator-unknown = Open Online from Home to learn who runs it.
privacy = Privacy
privacy-device = On this device
privacy-device-text = Your games, with your online rivals’ names, and your statistics, progress and settings; your phone’s backup may take these. Also the names and portraits of those who play here. Once you sign in, also a sign-in key and a copy of your account, which a phone’s backup leaves out, but never your password or recovery code. For each invitation, its game and a key to your seat, which a phone’s backup also leaves out. The app connects to no game server until you ask for online play or an invitation.
privacy-server = On the server
privacy-server-text = Your player name; hashes of your password, recovery code and sign-in keys; when you joined and signed in, and a count of wrong passwords under a short digest of the address they came from; your online games, ratings, achievements, boss stars, Dolla and looks; friends, blocks and reports. For an invitation, until it lapses: its games, made-up names, a hash of your seat’s key and a short digest of its maker’s address. Your age is not kept, only the date when a child is sure to be 13. Your network address is held in memory for a few hours at most, to limit abuse.
privacy-others = Who else sees it
privacy-others-text = Rivals see your name, portrait, rating and level. From age 13, players can also find you and see your record, and friends see when you are online. Whoever has an invitation’s code sees a made-up name, the moves and whether you are connected. The app uses no other service and no advertising network.
privacy-choices = Only if you agree
privacy-choices-text = Both choices in Settings start off, and are not offered under 13. Game activity is these events, stored with your account and their time: a game started (its mode) or finished (its mode, result and length), the tutorial finished, a puzzle solved, a review or the shop opened. They are erased after 90 days, or when you turn it off. Advertising is the same text for everyone.
privacy-rights = Your data
privacy-rights-text = Under Online, Account you can export or delete it. Past games and Dolla transfers then remain under a number, without your name. A rival’s app removes your name from its History when it next starts and connects, but not from a record they have saved. Ask the operator about logs, backups or anything else.
help = Help
help-story = What happened?
help-draft = The draft adds your player name and device. You can read it before you send it.
help-warning = Never include a password, a recovery code or card details. Nobody needs them to help you.
help-write = Draft an email
help-subject = Help with Mancala
help-body =
    { $who ->
        [guest] Player: a guest
       *[player] Player: { $name }
    }
    Device: { $device }

    What happened:
    { $story }

    (Never include a password, a recovery code or card details.)

## Why a request failed: `Problem` of the app crate

problem-badAddress = That is not a server address. Try one such as { "play.example.org" }.
problem-unreachable = The server cannot be reached. Check your connection and its address.
problem-untrusted = The server’s certificate cannot be trusted, so nothing was sent.
problem-insecure = That server has no encryption, so a browser will not reach it from this page. Open the server’s own address, or use the app.
problem-dropped = The connection was lost.
problem-garbled = The server’s answer could not be read. Try updating Mancala.
problem-appTooOld = Update Mancala to play on this server.
problem-serverTooOld = This server is too old for your version of Mancala.
problem-tooLarge = That is too long.
problem-tooFast = Not so fast. Try again in { $seconds } s.
problem-unavailable = The server is having trouble. Try again shortly.
problem-restarting = The server is restarting.
problem-serverFull = The server is full. Try again later.
problem-tooManyConnections = You are connected on too many devices.
problem-idle = The connection was lost.
problem-signInFirst = Please sign in.
problem-wrongCredentials = { $who ->
    [guest] The name, password or code is wrong.
   *[player] That password is wrong.
}
problem-tooManyAttempts = { $who ->
    [guest] Too many wrong passwords. Wait { $seconds } s, or use your recovery code.
   *[player] Too many wrong passwords. Wait { $seconds } s.
}
problem-sessionEnded = You have been signed out.
problem-suspended = This account is suspended.
problem-nameLength = A name has 3 to 20 characters, or from 2 in Chinese, Japanese or Korean.
problem-nameCharacters = Use letters of one alphabet and digits, with spaces, apostrophes, full stops, - or _ between them.
problem-nameTaken = That name, or one very like it, is taken.
problem-passwordLength = A password has 8 to 128 characters.
problem-passwordGuessable = That password is too easy to guess.
problem-invalidAge = An age is from 1 to 120.
problem-tooYoung = That is not open to your account.
problem-gameOver = The game is over.
problem-tooLateToAbort = The first move has been made.
problem-stillPlaying = Finish your online game first.
problem-rivalUnavailable = That player is not available now.
problem-rivalLacksGame = That player’s app is too old for this game. Until they update it, they can play only rated Rivals with a clock.
problem-tooManyInvitations = One of you has too many games with no clock. Leave one, or play with a clock.
problem-noSuchPlayer = No such player was found.
problem-thatIsYou = That is you.
problem-notFriends = You can only challenge a friend, or a player with whom you share an invitation.
problem-listFull = Your list, or theirs, is full.
problem-noSuchChallenge = That challenge is no longer open.
problem-stakeTooHigh = { $limit ->
    [0] You two cannot play for a stake today.
   *[other] The most that you two can stake today is { $limit } Dolla.
}
problem-notEnoughDolla = You do not have enough Dolla.
problem-rivalLacksDolla = That player does not have enough Dolla.
problem-alreadyClaimed = You have had today’s bonus.
problem-priceChanged = The price is now { $price } Dolla. Nothing was bought.
-refused = The server refused that.
problem-clearText = { -refused }
problem-malformed = { -refused }
problem-noSuchGame = { -refused }
problem-notYourTurn = { -refused }
problem-staleMove = { -refused }
problem-illegalMove = { -refused }
problem-notOwned = { -refused }
problem-noConsent = { -refused }
connection-back = The connection was lost, and is back.
